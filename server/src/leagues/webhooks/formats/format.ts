import type { News } from '../events.ts';

/** How one kind of receiver wants its messages. */
export interface Format {
  /** Whether a pasted address is this kind's. */
  recognises(url: URL): boolean;
  bodyOf(news: News): object;
  /** Where to post, if not to the very address that was pasted. */
  targetOf?(pasted: URL): URL;
  /** The least time between two messages. */
  readonly gapMs: number;
  /** How many results it hears of one by one in ten minutes. The rest are summed up. */
  readonly resultsInBurst: number;
  /** Statuses that say that the address will never work again. */
  readonly goneStatuses: readonly number[];
  /** Statuses that say that this message will never be taken. */
  readonly refusalStatuses: readonly number[];
}

/** No escape stops a chat from drawing @everyone as a mention, but a zero-width space does. */
export function breakMentions(text: string): string {
  return text.replaceAll('@', '@\u200B');
}

/** As many whole lines as fit, and then a count of the rest. */
export function fitLines(lines: readonly string[], maxLength: number): string {
  for (let count = lines.length; ; count--) {
    const rest = count < lines.length ? [`… and ${lines.length - count} more`] : [];
    const text = [...lines.slice(0, count), ...rest].join('\n');
    if (text.length <= maxLength || count === 0) return text;
  }
}
