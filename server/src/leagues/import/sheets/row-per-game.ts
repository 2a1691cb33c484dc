import { cellAt, type Row } from '../../../files/table.ts';
import { sum } from '../../../support/collections.ts';
import { keyOfName } from '../../people/names.ts';
import { Fault, isBlank, isTotal, readMark, readPlace, tidyName } from '../cells.ts';
import { withCooperativeGames } from '../habits.ts';
import {
  type Contents,
  type Entry,
  entryNamed,
  NOTHING,
  type Play,
  playsAndProblems,
  type Problem,
  problemOf,
  scored,
} from '../play.ts';
import { readScore } from '../scores.ts';
import { readHeading } from './headings.ts';
import { splitNames } from './name-lists.ts';
import {
  cellOf,
  columnsWith,
  errorIn,
  linesOf,
  notePassedOver,
  occasionOf,
  type Sheet,
  whereIs,
} from './sheet.ts';
import { Winners } from './winners.ts';

type ReadEntries = (row: Row) => Entry[] | Fault;

function readGames(sheet: Sheet, people: readonly number[], readEntries: ReadEntries): Contents {
  const { lines, passedOver } = linesOf(
    sheet,
    (row) =>
      people.some((column) => !isBlank(cellAt(row, column))) &&
      !isTotal(row.cells.find(Boolean) ?? ''),
  );
  const listed = lines.map((line) => ({
    line,
    entries: errorIn(sheet, line.row) ?? readEntries(line.row),
  }));
  const winners = new Winners(
    sheet,
    listed.flatMap(({ entries }) => (entries instanceof Fault ? [] : entries)),
  );
  const read = listed.map(({ line, entries }): Play | Problem => {
    const occasion = occasionOf(sheet, line);
    if (occasion instanceof Fault) return problemOf(whereIs(sheet, line), occasion.reason);
    if (entries instanceof Fault) return problemOf(occasion, entries.reason);
    const players = winners.applyTo(line.row, entries);
    return entries.length === 0 && players.entries.length < 2
      ? problemOf(occasion, 'It names the winner, but nobody else who played.')
      : { ...occasion, ...players };
  });
  const { plays, problems } = playsAndProblems(read);
  return {
    ...NOTHING,
    plays: withCooperativeGames(plays),
    problems,
    notes: notePassedOver(passedOver),
    warnings: winners.warnings,
  };
}

/** A column of names, with the columns that say more about those players. */
interface Seat {
  readonly column: number;
  readonly finish: number | null;
  /** Its heading, if that is one such as "Team 1". */
  readonly team: string | null;
  readonly details: Readonly<Record<'PLACE' | 'SCORE' | 'TEAM', number | null>>;
}

function seatsOf(sheet: Sheet): Seat[] {
  const named = columnsWith(sheet, 'NAME', 'FINISHER');
  // "Winner, Score, Loser, Score" seats the winner too.
  const withWinner = columnsWith(sheet, 'NAME', 'FINISHER', 'WINNER');
  const columns = columnsWith(sheet, 'SCORE').length === withWinner.length ? withWinner : named;
  let finish = Number(sheet.roles.includes('WINNER'));
  return columns.map((column, index) => {
    const heading = readHeading(sheet.headings[column] ?? '');
    const isFinisher = sheet.roles[column] === 'FINISHER';
    if (isFinisher)
      finish = (heading?.meaning === 'finisher' ? heading.number : null) ?? finish + 1;
    const own = (role: keyof Seat['details']): number | null => {
      const all = columnsWith(sheet, role);
      return all.length === columns.length ? (all[index] ?? null) : null;
    };
    const details = { PLACE: own('PLACE'), SCORE: own('SCORE'), TEAM: own('TEAM') };
    const team = heading?.meaning === 'team' ? tidyName(sheet.headings[column] ?? '') : null;
    return { column, finish: isFinisher ? finish : null, team, details };
  });
}

/** A list of names may have a list of scores beside it. One score is everybody's only in a tie or a team. */
function cellsFor(names: readonly string[], cell: string, isShared: boolean): string[] {
  const parts = names.length === 1 ? [cell] : cell.split(/[;/|]|,/).map((part) => part.trim());
  return parts.length === names.length ? parts : names.map(() => (isShared ? cell : ''));
}

function entriesAt(sheet: Sheet, row: Row, seat: Seat): Entry[] | Fault {
  const { column, finish, details } = seat;
  const team = tidyName(cellAt(row, details.TEAM)) || seat.team;
  const names = splitNames(sheet, cellAt(row, column));
  const isShared = sheet.roles[column] !== 'NAME' || seat.team !== null;
  const scores = cellsFor(names, cellAt(row, details.SCORE), isShared);
  const places = cellsFor(names, cellAt(row, details.PLACE), true).map(readPlace);
  const entries: Entry[] = [];
  for (const [index, name] of names.entries()) {
    const place = finish ?? places[index] ?? null;
    if (place instanceof Fault) return place;
    const score = scored(readScore(scores[index] ?? '', sheet.decimalMark));
    entries.push(entryNamed(name, { ...score, place, team }));
  }
  return entries;
}

/** Names in columns such as 1st, 2nd and 3rd, or a winner and a list of players. */
export function readRowPerGame(sheet: Sheet): Contents {
  const seats = seatsOf(sheet);
  return readGames(sheet, columnsWith(sheet, 'NAME', 'FINISHER', 'WINNER'), (row) => {
    const read = seats.map((seat) => entriesAt(sheet, row, seat));
    const fault = read.find((each) => each instanceof Fault);
    if (fault) return fault;
    const entries = read.flatMap((each) => (each instanceof Fault ? [] : each));
    // A list of all the players repeats those who also have a place.
    const placed = new Set(entries.flatMap(({ name, place }) => (place ? keyOfName(name) : [])));
    return entries.filter(({ name, place }) => place !== null || !placed.has(keyOfName(name)));
  });
}

/** A last row with no date or label, whose numbers add up those above. */
export function withoutBareTotal(sheet: Sheet, columns: readonly number[]): Sheet {
  const [last, above] = [sheet.body.at(-1), sheet.body.slice(0, -1)];
  if (!last || above.length < 2 || cellOf(sheet, last, 'DATE') + cellOf(sheet, last, 'NAME') !== '')
    return sheet;
  const numberAt = (row: Row, column: number): number =>
    Number(readScore(cellAt(row, column), sheet.decimalMark)) || 0;
  const addsUp = (column: number): boolean =>
    Math.abs(sum(above.map((row) => numberAt(row, column))) - numberAt(last, column)) < 1e-6;
  const isTotalRow =
    columns.every(addsUp) && columns.some((column) => numberAt(last, column) !== 0);
  return isTotalRow ? { ...sheet, body: above } : sheet;
}

/** Each player has a column, with their score, their place or a mark in the games that they played. */
export function readColumnPerPlayer(sheet: Sheet): Contents {
  const columns = columnsWith(sheet, 'PLAYER_SCORE', 'PLAYER_PLACE');
  return readGames(withoutBareTotal(sheet, columns), columns, (row) => {
    const entries: Entry[] = [];
    for (const column of columns) {
      const [name, cell] = [tidyName(sheet.headings[column] ?? ''), cellAt(row, column)];
      if (isBlank(cell)) continue;
      const score = readScore(cell, sheet.decimalMark);
      const mark = score instanceof Fault ? readMark(cell) : null;
      // Beside a winner column, a mark says only that they played.
      const isWinner = cellOf(sheet, row, 'WINNER') === '' ? mark : null;
      const place =
        sheet.roles[column] === 'PLAYER_PLACE' && mark === null ? readPlace(cell) : null;
      if (place instanceof Fault) return place;
      const isScore = sheet.roles[column] === 'PLAYER_SCORE' && mark === null;
      entries.push(entryNamed(name, { place, isWinner, ...(isScore && scored(score)) }));
    }
    return entries;
  });
}
