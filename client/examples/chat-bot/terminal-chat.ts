import { randomUUID } from 'node:crypto';
import { createInterface, type Interface } from 'node:readline';
import type { Chat, Incoming, Place } from './chat.ts';

/** A chat to try the bot in. "Mia: !join" is said in its one channel, and "Mia> !write ..." in private. */
export class TerminalChat implements Chat {
  readonly messages = this.readLines();
  private readonly shown = new Map<string, string>();
  private input: Interface | undefined;

  post(place: Place, text: string): Promise<string> {
    const id = randomUUID();
    this.show(id, 'user' in place ? `(to ${place.user}) ${text}` : text);
    return Promise.resolve(id);
  }

  /** Only a real terminal can take a line back. */
  remove(_place: Place, messageId: string): Promise<void> {
    if (this.shown.delete(messageId) && process.stdout.isTTY) {
      console.clear();
      console.log([...this.shown.values()].slice(-process.stdout.rows).join('\n'));
      this.input?.prompt(true);
    }
    return Promise.resolve();
  }

  private show(id: string, text: string): void {
    this.shown.set(id, text);
    console.log(text);
  }

  private async *readLines(): AsyncIterable<Incoming> {
    this.input = createInterface({ input: process.stdin, output: process.stdout, prompt: '' });
    for await (const line of this.input) {
      const [, name, mark, text = ''] = /^([^:>]+)([:>])(.*)$/.exec(line) ?? [];
      if (!name) {
        console.log('Start with a name, as in "Mia: !help". "Mia> ..." is a private message.');
        continue;
      }
      const id = randomUUID();
      this.shown.set(id, line);
      const place = mark === '>' ? { user: name } : { channel: 'terminal' };
      yield { id, place, user: { id: name, name }, text };
    }
  }
}
