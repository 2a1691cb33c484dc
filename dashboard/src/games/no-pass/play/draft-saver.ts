import type { PhraseInput } from '@/api/sdk.ts';

type Draft = readonly PhraseInput[];

/** The least time from one save to the next, while someone types. */
const GAP_MS = 250;

/** Keeps the server's copy of a draft up to date: one request at a time, so that the newest wins. */
export class DraftSaver {
  private unsaved: Draft | null = null;
  private request: Promise<unknown> = Promise.resolve();
  private isBusy = false;

  constructor(private readonly save: (draft: Draft) => Promise<unknown>) {}

  keep(draft: Draft): void {
    this.unsaved = draft;
    if (!this.isBusy) void this.drain();
  }

  /** A draft that reached the server after the card itself would count as a change to it. */
  async finish(): Promise<void> {
    this.unsaved = null;
    await this.request;
  }

  private async drain(): Promise<void> {
    this.isBusy = true;
    while (this.unsaved) {
      // The SDK has already tried again. The phone still has the draft, for when it reconnects.
      this.request = this.save(this.unsaved).catch(() => undefined);
      this.unsaved = null;
      await this.request;
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    this.isBusy = false;
  }
}
