import { unreadable } from '../../files/file.ts';
import { columnLetters, HEADER_SEARCH_ROWS, type Row } from '../../files/table.ts';
import { foldText } from '../../support/text.ts';

const HEADINGS = {
  date: [
    'date',
    'day',
    'night',
    'played',
    'playedon',
    'playedat',
    'dateplayed',
    'gamedate',
    'when',
  ],
  time: ['time'],
  result: ['result', 'resultno', 'match', 'matchno', 'gameno', 'gamenumber'],
  round: ['round', 'roundno', 'roundnumber', 'rd'],
  table: ['table', 'tableno', 'tablenumber'],
  game: ['game', 'kind', 'gamekind', 'gamename', 'gametype'],
  name: ['name', 'player', 'playername', 'member', 'membername', 'who'],
  place: ['place', 'position', 'pos', 'rank', 'placing', 'finish'],
  winner: ['winner', 'won', 'win'],
} as const;

export type ColumnName = keyof typeof HEADINGS;
export type Columns = Readonly<Record<ColumnName, number | null>>;

export interface Header {
  readonly row: Row;
  readonly columns: Columns;
  readonly notes: readonly string[];
}

/** "Played on (dd/mm)" becomes playedon, and "Game #" gameno. */
function keyOf(heading: string): string {
  return foldText(heading.slice(0, 100))
    .replace(/\([^()]*\)/g, '')
    .replace(/(?<=\w ?)#/, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function columnsOf(cells: readonly string[]): Columns {
  const keys = cells.map(keyOf);
  const entries = Object.entries(HEADINGS).map(([name, headings]) => [
    name,
    headings.map((heading) => keys.indexOf(heading)).find((index) => index >= 0) ?? null,
  ]);
  return Object.fromEntries(entries) as Columns;
}

export function isHeader(cells: readonly string[]): boolean {
  const { date, name, place, winner } = columnsOf(cells);
  return name !== null && (date ?? place ?? winner) !== null;
}

/** Long exports repeat their header on each page. */
export function repeats(header: Header, row: Row): boolean {
  return header.row.cells.every((cell, index) => cell === (row.cells[index] ?? ''));
}

export function findHeader(rows: readonly Row[]): Header {
  const row = rows.slice(0, HEADER_SEARCH_ROWS).find(({ cells }) => isHeader(cells));
  if (!row) {
    throw unreadable(
      'The file has no header row. It needs the columns date, name and place, and may have round, table and game.',
    );
  }
  const columns = columnsOf(row.cells);
  const missing =
    columns.date === null ? 'date' : (columns.place ?? columns.winner) === null ? 'place' : null;
  if (missing) throw unreadable(`The header in row ${row.number} has no ${missing} column.`);

  const used = new Set(Object.values(columns));
  const keys = row.cells.map(keyOf);
  const twice = keys.findIndex(
    (key, index) => keys.indexOf(key) < index && used.has(keys.indexOf(key)),
  );
  if (twice >= 0) {
    throw unreadable(
      `Column ${columnLetters(twice)} repeats the heading "${row.cells[twice]}". Each player needs a row of their own.`,
    );
  }
  const leftOut = row.cells.filter((cell, index) => cell !== '' && !used.has(index));
  const notes = [`The header is in row ${row.number}.`];
  if (leftOut.length > 0) {
    notes.push(`Columns left out: ${leftOut.map((cell) => `"${cell.slice(0, 40)}"`).join(', ')}.`);
  }
  return { row, columns, notes };
}
