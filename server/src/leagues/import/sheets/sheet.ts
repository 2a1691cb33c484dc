import { cellAt, type Row } from '../../../files/table.ts';
import { Fault, isBlank, readCount, tidyName } from '../cells.ts';
import { type FileDates, notADate, readTime } from '../dates.ts';
import type { Occasion } from '../play.ts';
import type { DecimalMark } from '../scores.ts';

export type SheetLayout = 'ROW_PER_PLAYER' | 'ROW_PER_GAME' | 'COLUMN_PER_PLAYER' | 'POINTS_GRID';

export type ColumnRole =
  | OccasionRole
  | 'NAME'
  | 'PLACE'
  | 'SCORE'
  | 'WINNER'
  | 'TEAM'
  | 'FINISHER'
  | 'PLAYER_SCORE'
  | 'PLAYER_PLACE'
  | 'NIGHT'
  | 'IGNORED';

const OCCASION_ROLES = ['DATE', 'TIME', 'RESULT', 'ROUND', 'TABLE', 'GAME'] as const;
type OccasionRole = (typeof OCCASION_ROLES)[number];
export type OccasionCells = Readonly<Record<OccasionRole, string>>;

/** The roles that each layout has a use for. */
export const ROLES_OF: Readonly<Record<SheetLayout, readonly ColumnRole[]>> = {
  ROW_PER_PLAYER: [...OCCASION_ROLES, 'NAME', 'PLACE', 'SCORE', 'WINNER', 'TEAM'],
  ROW_PER_GAME: [...OCCASION_ROLES, 'FINISHER', 'WINNER', 'NAME', 'PLACE', 'SCORE', 'TEAM'],
  COLUMN_PER_PLAYER: [...OCCASION_ROLES, 'PLAYER_SCORE', 'PLAYER_PLACE', 'WINNER'],
  POINTS_GRID: ['NAME', 'NIGHT', 'DATE', 'PLAYER_SCORE'],
};

/** A table whose columns have their roles. */
export interface Sheet {
  readonly headings: readonly string[];
  readonly body: readonly Row[];
  readonly roles: readonly ColumnRole[];
  readonly dates: FileDates;
  readonly decimalMark: DecimalMark;
  /** For rows that name no game. */
  readonly title: string | null;
  /** Whether the league has a member of this very name, which then is no list of names. */
  readonly isMember: (name: string) => boolean;
  readonly kindOf: (title: string) => string;
}

export interface Line {
  readonly row: Row;
  readonly cells: OccasionCells;
}

export function columnsWith({ roles }: Pick<Sheet, 'roles'>, ...wanted: ColumnRole[]): number[] {
  return roles.flatMap((role, column) => (wanted.includes(role) ? column : []));
}

export function cellOf({ roles }: Sheet, row: Row, role: ColumnRole): string {
  return cellAt(row, roles.indexOf(role));
}

/**
 * The rows that `isWanted` takes, and the numbers of the rest. People write a date once for an
 * evening, or merge its cells, so a row with none takes what it lacks from above. One with a date of
 * its own takes only a missing game.
 */
export function linesOf(
  sheet: Sheet,
  isWanted: (row: Row, isDated: boolean) => boolean,
): { lines: Line[]; passedOver: number[] } {
  const lines: Line[] = [];
  const passedOver: number[] = [];
  let above: OccasionCells | undefined;
  for (const row of sheet.body) {
    const own = OCCASION_ROLES.map((role) => [role, cellOf(sheet, row, role)]);
    const cells = Object.fromEntries(own) as Record<OccasionRole, string>;
    for (const role of cells.DATE === '' ? OCCASION_ROLES : (['GAME'] as const))
      cells[role] ||= above?.[role] ?? '';
    const isDated = sheet.dates.whenOf(cells.DATE) !== null;
    const isTaken = isWanted(row, isDated);
    if (isTaken) lines.push({ row, cells });
    else passedOver.push(row.number);
    if (isTaken || isDated) above = cells;
  }
  return { lines, passedOver };
}

export function notePassedOver(rows: readonly number[]): string[] {
  const more = rows.length > 10 ? ' and more' : '';
  return rows.length > 0
    ? [`Rows with no player were left out: ${rows.slice(0, 10).join(', ')}${more}.`]
    : [];
}

/** A score matters only if it decides the places, so an error there is left to the placing. */
export function errorIn({ roles }: Sheet, { errors }: Row): Fault | null {
  const matters = (column: number): boolean =>
    !['IGNORED', 'SCORE', 'TEAM'].includes(roles[column] ?? 'IGNORED');
  return errors?.some(matters) ? new Fault('A cell holds a spreadsheet error.') : null;
}

export function occasionOf(sheet: Sheet, { row, cells }: Line): Occasion | Fault {
  const when = sheet.dates.whenOf(cells.DATE);
  if (when === null) return notADate(cells.DATE);
  const time = isBlank(cells.TIME) ? when.time : readTime(cells.TIME);
  if (time instanceof Fault) return time;
  const round = readCount('round', cells.ROUND);
  if (round instanceof Fault) return round;
  const table = readCount('table', cells.TABLE);
  if (table instanceof Fault) return table;
  const title = tidyName(cells.GAME) || sheet.title;
  if (title === null) return new Fault('There is no game.');
  return { row: row.number, day: when.day, time, round, table, title };
}

/** What can be told of a line whose other cells may be at fault. */
export function whereIs(
  sheet: Sheet,
  { row, cells }: Line,
): { row: number; day?: string; title?: string } {
  const title = tidyName(cells.GAME) || (sheet.title ?? undefined);
  return { row: row.number, day: sheet.dates.whenOf(cells.DATE)?.day, title };
}
