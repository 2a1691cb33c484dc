import type { Change } from './changes.ts';
import { blankRow, type Cell, type Color, COLORS, type Row } from './rows.ts';

/** Pasted text that waits to be read by the server, which reads it as it does an import. */
export interface Paste {
  readonly id: string;
  readonly text: string;
  /** Where it was pasted. The id is null for the very top. */
  readonly at: { readonly id: string | null; readonly color: Color };
  /** Whether it starts in that row, if the row is empty, or else below it. */
  readonly mayFill: boolean;
  /** Why it cannot become cards. It stays until the user discards it. */
  readonly problem?: string;
}

export interface PasteReading {
  readonly cards: readonly Readonly<Record<Color, string | null>>[];
  /** The colours that the text has a column for. */
  readonly colors: readonly Color[];
  readonly skipped: readonly { readonly row: number; readonly reason: string }[];
  /** Sentences on what else was left out, such as a header. */
  readonly notes: readonly string[];
}

/** Anything else is a few words, which go in at the caret. A spreadsheet doubles a cell's quotes. */
export function needsReading(text: string): boolean {
  return /[\t\r\n]|^".*"".*"$/.test(text.trim());
}

/**
 * Fills empty cells from the paste's place down, and from the first one with text inserts cards
 * instead. `last` is the cell that it ends in.
 */
export function pasteChanges(
  rows: readonly Row[],
  { at, mayFill }: Pick<Paste, 'at' | 'mayFill'>,
  reading: Pick<PasteReading, 'cards' | 'colors'>,
): { changes: Change[]; last: Cell | null } {
  // A lone column is read as blue unless its heading says otherwise, and goes where it was pasted.
  const isLone = !reading.colors.includes('purple');
  const colors = isLone ? [at.color] : COLORS.filter((color) => reading.colors.includes(color));
  let index = rows.findIndex((row) => row.id === at.id);
  let afterId = at.id;
  let isFilling = mayFill && index >= 0;
  const changes = reading.cards.flatMap((card): Change[] => {
    const texts = colors.map((color) => ({ color, to: card[isLone ? 'blue' : color] ?? '' }));
    const target = rows[index++];
    isFilling &&= target !== undefined && colors.every((color) => target[color] === '');
    if (isFilling && target) {
      afterId = target.id;
      return texts.map((text) => ({ type: 'text', id: target.id, from: '', ...text }));
    }
    const row = texts.reduce((sum, { color, to }) => ({ ...sum, [color]: to }), blankRow());
    const change = { type: 'insert', row, afterId } as const;
    afterId = row.id;
    return [change];
  });
  const last = changes.length > 0 && afterId ? { id: afterId, color: colors[0] ?? 'blue' } : null;
  return { changes, last };
}
