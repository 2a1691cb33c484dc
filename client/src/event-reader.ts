import type { WireResult } from './errors.ts';

/** What a stream of server-sent events holds. `id` is the subscription's place in the request. */
export type StreamEvent =
  | { readonly type: 'next'; readonly id: string; readonly payload: WireResult }
  | { readonly type: 'complete'; readonly id: string }
  | { readonly type: 'closed'; readonly code: number };

/** Turns the text of a stream, cut anywhere, into its events. The server puts each one's data on one line. */
export class EventReader {
  private unfinishedLine = '';
  private type = '';

  *read(text: string): Generator<StreamEvent> {
    const [first = '', ...others] = text.split('\n');
    const lines = [this.unfinishedLine + first, ...others];
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) {
      const code = /^: closed (\d+)/.exec(line)?.[1];
      if (code) yield { type: 'closed', code: Number(code) };
      else if (line.startsWith('event:')) this.type = line.slice('event:'.length).trim();
      else if (line.startsWith('data:'))
        yield { ...JSON.parse(line.slice('data:'.length)), type: this.type } as StreamEvent;
    }
  }
}
