const SAMPLES_KEPT = 5;

/** The server's time, whatever this device's clock says. */
export class ServerClock {
  private offsets: number[] = [];

  /** Takes the `serverTime` of a message that has just arrived. */
  observe(serverTime: string): void {
    this.offsets = [Date.parse(serverTime) - Date.now(), ...this.offsets].slice(0, SAMPLES_KEPT);
  }

  /** After a sleep this device's clock may have been set, so only the newest sample should count. */
  restart(serverTime: string): void {
    this.offsets = [];
    this.observe(serverTime);
  }

  now(): number {
    // A delay on the way only ever makes an offset too small, so the largest is the truest.
    return Date.now() + (this.offsets.length > 0 ? Math.max(...this.offsets) : 0);
  }
}
