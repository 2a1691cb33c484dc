import { MAX_SEATS } from '../../engine/rules/seats.ts';
import { type InputFile, unreadable } from '../../files/file.ts';
import { readTable } from '../../files/read-table.ts';
import { cellAt, type Row } from '../../files/table.ts';
import { entryOf } from '../../support/collections.ts';
import { itemAt } from '../../support/random.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { eachInSlices } from '../../support/slices.ts';
import { cleanName, foldText } from '../../support/text.ts';
import { faultOfPlaces, type NamedPlace } from '../check-places.ts';
import { compareText, rankedAgain } from '../figures/order.ts';
import { keyOfName } from '../people/names.ts';
import {
  Fault,
  type GameName,
  isBlank,
  quoted,
  readCount,
  readKind,
  readPlace,
  readWinner,
} from './cells.ts';
import { type ColumnName, type Columns, findHeader, isHeader, repeats } from './columns.ts';
import {
  type DateOrder,
  dateQuestion,
  isAmbiguous,
  ordersShownBy,
  type Readings,
  readingsOf,
  readTime,
  type When,
} from './dates.ts';

export interface ReadOptions {
  readonly timeZone: string;
  readonly games: readonly GameName[];
  readonly dateOrder?: DateOrder | null;
  /** For rows that name no game. */
  readonly kind?: string | null;
  readonly separator?: string | null;
  readonly encoding?: string | null;
  readonly sheet?: string | null;
}

interface Occasion extends When {
  readonly kind: string;
  readonly round: number | null;
  readonly table: number | null;
}

export interface ReadResult extends Occasion {
  /** Its first row in the file. */
  readonly row: number;
  readonly places: readonly NamedPlace[];
}

export interface Problem {
  readonly row: number;
  readonly reason: string;
}

export interface ResultsFile {
  readonly results: readonly ReadResult[];
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
  /** Set, and nothing read, when only the user can tell day from month. */
  readonly dateQuestion: string | null;
}

interface Line {
  readonly row: number;
  readonly occasion: Occasion;
  readonly name: string;
  readonly place: number | null;
}

type Cells = Readonly<Record<ColumnName, string>>;

/** People write these once for a game or an evening, or merge their cells. */
const CARRIED_DOWN = ['date', 'time', 'result', 'round', 'table', 'game'] as const;

function cellsOf(row: Row, columns: Columns, above: Cells | undefined): Cells {
  const entries = Object.entries(columns).map(([name, column]) => [name, cellAt(row, column)]);
  const cells = Object.fromEntries(entries) as Record<ColumnName, string>;
  // A row with its own date takes nothing from the row above, except a missing game.
  const carried = cells.date === '' ? CARRIED_DOWN : (['game'] as const);
  for (const name of carried) cells[name] ||= above?.[name] ?? '';
  return cells;
}

function nameOf(cell: string): string | Fault {
  try {
    return cleanName('name', cell.replace(/\s+/g, ' '));
  } catch (error) {
    if (error instanceof Refusal) return new Fault(error.message);
    throw error;
  }
}

function lineOf(row: Row, cells: Cells, when: When | null, options: ReadOptions): Line | Fault {
  if (when === null) {
    return new Fault(
      cells.date ? `${quoted(cells.date)} is not a date such as 2027-03-31.` : 'There is no date.',
    );
  }
  const name = nameOf(cells.name);
  if (name instanceof Fault) return name;
  const time = isBlank(cells.time) ? when.time : readTime(cells.time);
  if (time instanceof Fault) return time;
  const round = readCount('round', cells.round);
  if (round instanceof Fault) return round;
  const table = readCount('table', cells.table);
  if (table instanceof Fault) return table;
  const kind = cells.game
    ? readKind(cells.game, options.games)
    : (options.kind ?? new Fault('There is no game.'));
  if (kind instanceof Fault) return kind;
  const place = readPlace(cells.place) ?? readWinner(cells.winner, name);
  if (place instanceof Fault) return place;
  return { row: row.number, occasion: { day: when.day, time, kind, round, table }, name, place };
}

/** Those with no place tie behind the rest, and 1, 2, 2, 3 is read as 1, 2, 2, 4. */
function placesOf(lines: readonly Line[]): NamedPlace[] {
  const given = lines.flatMap(({ place }) => place ?? []);
  const isDense = given.every((place) => place === 1 || given.includes(place - 1));
  const last = isDense ? Math.max(1, ...given) + 1 : given.length + 1;
  const places = lines.map(({ name, place }) => ({
    key: keyOfName(name),
    name,
    place: place ?? last,
  }));
  return (isDense && given.length > 0 ? rankedAgain(places) : places).sort(
    (a, b) => a.place - b.place || compareText(a.key, b.key),
  );
}

function resultOf(lines: readonly Line[]): ReadResult | Problem {
  const { row, occasion } = itemAt(lines, 0);
  const advice = 'If these rows are several games, give each its own round or table.';
  if (lines.length > MAX_SEATS) {
    return { row, reason: `${lines.length} rows have this date, round, table and game. ${advice}` };
  }
  const places = placesOf(lines);
  const fault = faultOfPlaces(places);
  if (fault === null) return { ...occasion, row, places };
  const hasTwoWinners = places.filter(({ place }) => place === 1).length > 1;
  return { row, reason: hasTwoWinners ? `${fault} ${advice}` : fault };
}

/** Reads a row for each player into results. It knows nothing of the league's members. */
export async function readResults(file: InputFile, options: ReadOptions): Promise<ResultsFile> {
  const table = readTable(file, { ...options, isHeader });
  const header = findHeader(table.rows);
  const notes = [...table.notes, ...header.notes];
  if (header.columns.game === null && !options.kind) {
    throw badInput('kind', 'The file has no game column. Say which game these results are from.');
  }

  const players: { row: Row; cells: Cells }[] = [];
  const dates = new Map<string, Readings>();
  const passedOver: number[] = [];
  let above: Cells | undefined;
  await eachInSlices(table.rows.slice(table.rows.indexOf(header.row) + 1), (row) => {
    if (repeats(header, row)) return;
    const cells = cellsOf(row, header.columns, above);
    const readings = entryOf(dates, cells.date, () => readingsOf(cells.date, options.timeZone));
    const isDated = (readings.DAY_FIRST ?? readings.MONTH_FIRST) !== null;
    const isAboutAPlayer = cells.name !== '' || (isDated && cells.place + cells.winner !== '');
    if (isAboutAPlayer) players.push({ row, cells });
    else passedOver.push(row.number);
    if (isAboutAPlayer || isDated) above = cells;
  });
  if (players.length === 0) throw unreadable('The file has a header, but no row with a player.');
  if (passedOver.length > 0) {
    const more = passedOver.length > 10 ? ' and more' : '';
    notes.push(`Rows with no player were left out: ${passedOver.slice(0, 10).join(', ')}${more}.`);
  }

  const shown = ordersShownBy([...dates.values()]);
  const order = options.dateOrder ?? (shown.length === 1 ? shown[0] : undefined);
  const doubtful = [...dates].find(([, readings]) => isAmbiguous(readings));
  if (doubtful && !order) {
    return { results: [], problems: [], notes, dateQuestion: dateQuestion(...doubtful) };
  }
  if (doubtful) notes.push(`Dates were read ${order === 'DAY_FIRST' ? 'day' : 'month'} first.`);

  const games = new Map<string, Line[]>();
  const faults: Problem[] = [];
  await eachInSlices(players, ({ row, cells }) => {
    const readings = dates.get(cells.date);
    const when = order ? readings?.[order] : (readings?.DAY_FIRST ?? readings?.MONTH_FIRST);
    const line = row.errors?.some((column) => Object.values(header.columns).includes(column))
      ? new Fault('A cell holds a spreadsheet error.')
      : lineOf(row, cells, when ?? null, options);
    if (line instanceof Fault) faults.push({ row: row.number, reason: line.reason });
    else
      entryOf(games, JSON.stringify([line.occasion, foldText(cells.result)]), () => []).push(line);
  });
  // Stop here: a game that lost a row would get a second error, or import with too few players.
  if (faults.length > 0) return { results: [], problems: faults, notes, dateQuestion: null };

  const results: ReadResult[] = [];
  const problems: Problem[] = [];
  await eachInSlices(games.values(), (lines) => {
    const read = resultOf(lines);
    if ('reason' in read) problems.push(read);
    else results.push(read);
  });
  return { results, problems, notes, dateQuestion: null };
}
