import { chosenHeader, describeColumns, type FileColumn } from '../../../files/columns.ts';
import { unreadable } from '../../../files/file.ts';
import type { TabularFile } from '../../../files/read-table.ts';
import { cellAt, type Row } from '../../../files/table.ts';
import { badInput } from '../../../support/refusal.ts';
import { isTotal, quoted } from '../cells.ts';
import { type DateOrder, isDate, readDates } from '../dates.ts';
import { type Contents, NOTHING } from '../play.ts';
import { decimalMarkOf } from '../scores.ts';
import { readHeading } from './headings.ts';
import { findHeader, LayoutGuess } from './layout.ts';
import { readPointsGrid } from './points-grid.ts';
import { readColumnPerPlayer, readRowPerGame } from './row-per-game.ts';
import { readRowPerPlayer } from './row-per-player.ts';
import { type ColumnRole, columnsWith, ROLES_OF, type Sheet, type SheetLayout } from './sheet.ts';

/** The organiser's corrections. What is left out is worked out. Rows and columns count from 1. */
export interface SheetChoices {
  readonly layout?: SheetLayout | null;
  /** 0 for none. */
  readonly headerRow?: number | null;
  readonly columns?: readonly { readonly number: number; readonly role: ColumnRole }[] | null;
}

export interface SheetOptions extends Pick<Sheet, 'title' | 'isMember' | 'kindOf'> {
  readonly timeZone: string;
  readonly dateOrder?: DateOrder | null;
  readonly reading?: SheetChoices | null;
}

export interface SheetReading {
  readonly layout: SheetLayout;
  readonly headerRow: number | null;
  readonly columns: readonly (FileColumn & { readonly role: ColumnRole })[];
  readonly roles: readonly ColumnRole[];
}

/** What the organiser must settle before anything can be read, and the input that does so. */
export interface Question {
  readonly field: 'reading' | 'kind' | 'dateOrder';
  readonly text: string;
}

export interface ReadSheet extends Contents {
  readonly reading: SheetReading;
  readonly question: Question | null;
}

const READERS: Readonly<Record<SheetLayout, readonly [(sheet: Sheet) => Contents, string]>> = {
  ROW_PER_PLAYER: [readRowPerPlayer, 'a row for each player'],
  ROW_PER_GAME: [readRowPerGame, 'a row for each game'],
  COLUMN_PER_PLAYER: [readColumnPerPlayer, 'a column for each player'],
  POINTS_GRID: [readPointsGrid, 'points for each night'],
};

/** Several columns may have these roles. Of any other, the one that the organiser chose is the only one. */
function mayRepeat(layout: SheetLayout, role: ColumnRole): boolean {
  const ofSeats = layout === 'ROW_PER_GAME' ? ['NAME', 'WINNER', 'PLACE', 'SCORE', 'TEAM'] : [];
  return ['FINISHER', 'PLAYER_SCORE', 'PLAYER_PLACE', 'NIGHT', 'IGNORED', ...ofSeats].includes(
    role,
  );
}

/** The guess, unless it has no use for a role that the organiser chose. */
function layoutFor({ columns }: SheetChoices, guessed: SheetLayout): SheetLayout {
  const fits = (layout: SheetLayout): boolean =>
    (columns ?? []).every(({ role }) => role === 'IGNORED' || ROLES_OF[layout].includes(role));
  return [guessed, ...(Object.keys(ROLES_OF) as SheetLayout[])].find(fits) ?? guessed;
}

function chosenRoles(
  layout: SheetLayout,
  guessed: ColumnRole[],
  { columns }: SheetChoices,
): ColumnRole[] {
  let roles = guessed;
  for (const { number, role } of columns ?? []) {
    if (number < 1 || number > roles.length)
      throw badInput('columns', `A column must be from 1 to ${roles.length}.`);
    if (role !== 'IGNORED' && !ROLES_OF[layout].includes(role))
      throw badInput('columns', `A sheet with ${READERS[layout][1]} has no ${role} column.`);
    if (!mayRepeat(layout, role)) roles = roles.map((old) => (old === role ? 'IGNORED' : old));
    roles[number - 1] = role;
  }
  return roles;
}

/** The column that a layout cannot do without, and the sheet lacks. */
function missingColumn(layout: SheetLayout, roles: readonly ColumnRole[]): string | null {
  const has = (...wanted: ColumnRole[]): boolean => wanted.some((role) => roles.includes(role));
  if (layout === 'POINTS_GRID') {
    if (has('NIGHT')) return has('NAME') ? null : 'name column';
    return has('DATE') && has('PLAYER_SCORE') ? null : 'column headed by a date';
  }
  if (!has('DATE')) return 'date column';
  if (layout === 'COLUMN_PER_PLAYER')
    return has('PLAYER_SCORE', 'PLAYER_PLACE') ? null : 'column headed by a player’s name';
  if (!has('NAME', 'FINISHER'))
    return has('WINNER') ? 'column for the other players' : 'name column';
  return has('PLACE', 'SCORE', 'WINNER', 'FINISHER')
    ? null
    : 'place column, and none for scores or the winner';
}

function describeLack(missing: string, header: Row | undefined, isChosen: boolean): string {
  if (!header) {
    return isChosen
      ? `Say which is the ${missing}.`
      : 'The file has no header row with known headings, such as date, game, name and place.';
  }
  const yearless = header.cells.find((cell) => /\d/.test(cell) && isDate(`${cell} 2028`));
  return yearless && /date/.test(missing)
    ? `The dates in row ${header.number}, such as ${quoted(yearless)}, need a year.`
    : `The header in row ${header.number} has no ${missing}.`;
}

/** Long exports repeat their header on each page. */
function repeats(header: Row, row: Row): boolean {
  return (
    header.cells.length > 0 && header.cells.every((cell, index) => cell === cellAt(row, index))
  );
}

/** With a column for each player, a wrong guess still gives results, so it must be pointed out. */
function doubtsAbout(
  { layout, columns }: SheetReading,
  headings: readonly string[],
  choices: SheetChoices,
): string[] {
  if (layout !== 'COLUMN_PER_PLAYER') return [];
  const chosen = new Set(choices.columns?.map(({ number }) => number));
  const guessed = columns.filter(({ number, example }) => example !== null && !chosen.has(number));
  const placed = guessed.find(({ role }) => role === 'PLAYER_PLACE');
  const unknown = guessed.filter(({ number, role }) => {
    const heading = headings[number - 1] ?? '';
    return role === 'IGNORED' && heading !== '' && !readHeading(heading) && !isTotal(heading);
  });
  // A player may be called Dia or Tag, which are also words for a date.
  const namesakes = guessed.filter(({ number, role, example }) => {
    const meaning = readHeading(headings[number - 1] ?? '')?.meaning ?? 'other';
    const isOfGame = ['other', 'time', 'names', 'score'].includes(meaning);
    return role === 'IGNORED' && !isOfGame && /^-?\d+$/.test(example ?? '');
  });
  return [
    ...namesakes.map(
      ({ label }) => `Column ${label} was left out. If that is a player, change the column.`,
    ),
    ...(placed
      ? [
          `The numbers were taken for places, as in column ${placed.label}. If they are scores, change those columns.`,
        ]
      : []),
    ...(unknown.length > 0
      ? [
          `Not taken for players, as they hold words: ${unknown.map(({ label }) => label).join(', ')}.`,
        ]
      : []),
  ];
}

export function readSheet(table: TabularFile, options: SheetOptions): ReadSheet {
  const choices = options.reading ?? {};
  const { rows } = table;
  const header =
    choices.headerRow == null ? findHeader(rows) : chosenHeader(rows, choices.headerRow);
  const body = header
    ? rows.filter((row) => row.number > header.number && !repeats(header, row))
    : rows;
  const headings = header?.cells ?? [];
  const guess = new LayoutGuess(headings, body, options.title !== null);
  const layout = choices.layout ?? layoutFor(choices, guess.layout());
  const roles = chosenRoles(layout, guess.roles(layout), choices);
  const columns = describeColumns(headings, body).map((column, index) => ({
    ...column,
    role: roles[index] ?? 'IGNORED',
  }));
  const reading = { layout, headerRow: header?.number ?? null, columns, roles: ROLES_OF[layout] };
  const asking = (field: Question['field'], text: string): ReadSheet => ({
    ...NOTHING,
    notes: table.notes,
    reading,
    question: { field, text },
  });

  const missing = missingColumn(layout, roles);
  if (missing)
    return asking('reading', describeLack(missing, header, Boolean(choices.columns?.length)));
  if (layout !== 'POINTS_GRID' && !roles.includes('GAME') && options.title === null)
    return asking('kind', 'The file has no game column. Say which game these results are from.');
  const cellsWith = (...wanted: ColumnRole[]): string[] =>
    columnsWith({ roles }, ...wanted).flatMap((column) => body.map((row) => cellAt(row, column)));
  const nights = columnsWith({ roles }, 'NIGHT').map((column) => headings[column] ?? '');
  const dates = readDates([...nights, ...cellsWith('DATE')], options);
  if (dates.question) return asking('dateOrder', dates.question);

  const [read, described] = READERS[layout];
  const decimalMark = decimalMarkOf(cellsWith('SCORE', 'PLAYER_SCORE', 'NIGHT'), table.separator);
  const contents = read({ ...options, headings, body, roles, dates, decimalMark });
  if (contents.plays.length + contents.points.length + contents.problems.length === 0) {
    const text = 'The file has a header, but no row with a player.';
    if (body.length === 0) throw unreadable(text);
    return asking('reading', text);
  }
  const leftOut = headings.filter((cell, index) => cell !== '' && roles[index] === 'IGNORED');
  return {
    ...contents,
    reading,
    question: null,
    notes: [
      ...table.notes,
      header ? `The header is in row ${header.number}.` : 'There is no header row.',
      `The sheet has ${described}.`,
      ...(leftOut.length > 0 ? [`Columns left out: ${leftOut.map(quoted).join(', ')}.`] : []),
      ...contents.notes,
      ...dates.notes,
    ],
    warnings: [...doubtsAbout(reading, headings, choices), ...contents.warnings],
  };
}
