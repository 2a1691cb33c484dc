import type { Change } from './changes.ts';
import { blankRow, type Cell, COLORS, type Row } from './rows.ts';

// A spreadsheet puts quotation marks around a cell only when it holds a line break, tab or quote.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/** The lines and cells of text copied from a spreadsheet or a list, without a Blue/Purple header. */
export function splitPasted(text: string): string[][] {
  const lines: string[][] = [[]];
  for (const [, quoted, plain = '', end] of text.replace(/\r\n?/g, '\n').matchAll(CELL)) {
    const wasEscaped = quoted !== undefined && /["\t\n]/.test(quoted);
    const cell = wasEscaped
      ? quoted.replaceAll('""', '"')
      : quoted === undefined
        ? plain
        : `"${quoted}"`;
    lines.at(-1)?.push(cell.trim());
    if (end === '') break;
    if (end === '\n') lines.push([]);
  }
  const isHeader = (cells: string[], index: number): boolean =>
    index === 0 && /^blue purple$/i.test(cells.join(' '));
  return lines.filter((cells, index) => cells.some(Boolean) && !isHeader(cells, index));
}

/** Fills empty cells from `start` down, and from the first one with text inserts cards instead. */
export function pasteChanges(
  rows: readonly Row[],
  start: Cell,
  lines: readonly string[][],
): Change[] {
  const colors = lines.some((cells) => cells.length > 1) ? COLORS : [start.color];
  const found = rows.findIndex((row) => row.id === start.id);
  let index = found === -1 ? rows.length : found;
  let afterId = (rows[index] ?? rows.at(-1))?.id ?? null;
  let isFilling = true;
  return lines.flatMap((cells, line): Change[] => {
    const texts = colors.map((color, column) => ({ color, text: cells[column] ?? '' }));
    const target = rows[index++];
    isFilling &&= target !== undefined && colors.every((color) => target[color] === '');
    if (isFilling && target) {
      afterId = target.id;
      return texts.map(({ color, text }) => ({
        type: 'text',
        id: target.id,
        color,
        from: '',
        to: text,
      }));
    }
    const fresh = line === 0 && found === -1 ? { ...blankRow(), id: start.id } : blankRow();
    const row = texts.reduce((sum, { color, text }) => ({ ...sum, [color]: text }), fresh);
    const change = { type: 'insert', row, afterId } as const;
    afterId = row.id;
    return [change];
  });
}
