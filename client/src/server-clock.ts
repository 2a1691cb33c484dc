const SAMPLES_KEPT = 5;
/** This device's clock may be set at any time, so old samples are not to be trusted. */
const SAMPLE_LIFE_MS = 30_000;

/** The server's time, whatever this device's clock says. */
export class ServerClock {
  private samples: { readonly at: number; readonly offset: number }[] = [];

  /** Takes the `serverTime` of a message that has just arrived. */
  observe(serverTime: string): void {
    const at = Date.now();
    const recent = this.samples.filter((sample) => Math.abs(at - sample.at) < SAMPLE_LIFE_MS);
    this.samples = [{ at, offset: Date.parse(serverTime) - at }, ...recent].slice(0, SAMPLES_KEPT);
  }

  now(): number {
    // A delay on the way only ever makes an offset too small, so the largest is the truest.
    const offsets = this.samples.map((sample) => sample.offset);
    return Date.now() + (offsets.length > 0 ? Math.max(...offsets) : 0);
  }
}
