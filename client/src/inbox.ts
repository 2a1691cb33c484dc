/** What has arrived and has not been read yet, for one reader. */
export class Inbox<Item> {
  private items: Item[] = [];
  private ending: { readonly error?: Error } | undefined;
  private wake = (): void => undefined;

  put(item: Item): void {
    if (this.ending) return;
    this.items.push(item);
    this.wake();
  }

  /** Ends once `source` does, and with its error if it fails. */
  endWith(source: Promise<void>): void {
    const end = (error?: Error): void => {
      this.ending = { error };
      this.wake();
    };
    source.then(() => end(), end);
  }

  /** Waits for something to arrive. False at the end. */
  async hasMore(): Promise<boolean> {
    while (this.items.length === 0 && !this.ending) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    if (this.items.length === 0 && this.ending?.error) throw this.ending.error;
    return this.items.length > 0;
  }

  takeAll(): Item[] {
    return this.items.splice(0);
  }
}
