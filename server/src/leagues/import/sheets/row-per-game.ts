import { cellAt, type Row } from '../../../files/table.ts';
import { sum } from '../../../support/collections.ts';
import { foldText } from '../../../support/text.ts';
import { keyOfName } from '../../people/names.ts';
import { Fault, isBlank, isTotal, readMark, readPlace, tidyName, words } from '../cells.ts';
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

type Players = Pick<Play, 'entries' | 'isCooperative'>;
type ReadEntries = (row: Row) => Entry[] | Fault;

const DRAW = words('draw tie tied unentschieden remis égalité empate pareggio gelijkspel ничья');
const EVERYONE = words('all everyone everybody we us players alle tous todos tutti');
const NOBODY = words('nobody noone game thegame niemand keiner personne nadie nessuno ninguém');

/** Applies the winner columns, which hold names, a team, "draw", or whether everyone won or lost. */
function withWinners(sheet: Sheet, row: Row, entries: readonly Entry[]): Players {
  const cells = columnsWith(sheet, 'WINNER').map((column) => cellAt(row, column));
  const winners = cells.flatMap((cell) => splitNames(sheet, cell));
  if (winners.length === 0) return { entries };
  const keys = new Set(winners.map(keyOfName));
  const isNamed = ({ name, team }: Entry): boolean =>
    keys.has(keyOfName(name)) || (team !== null && keys.has(keyOfName(team)));
  const all = (isWinner: boolean): Entry[] => entries.map((entry) => ({ ...entry, isWinner }));
  if (winners.length === 1 && !entries.some(isNamed) && !sheet.isMember(winners.join())) {
    const word = foldText(winners.join()).replace(/[ -]/g, '');
    if (DRAW.has(word)) return { entries: all(true), isCooperative: false };
    const isWon = EVERYONE.has(word) || (NOBODY.has(word) ? false : readMark(word));
    if (isWon !== null) return { entries: all(isWon), isCooperative: true };
  }
  const listed = new Set(entries.flatMap(({ name, team }) => [name, team ?? name]).map(keyOfName));
  const unlisted = winners.filter((name) => !listed.has(keyOfName(name)));
  return {
    isCooperative: false,
    entries: [...unlisted.map((name) => entryNamed(name)), ...entries].map((entry) =>
      isNamed(entry) ? { ...entry, isWinner: true } : entry,
    ),
  };
}

function readGames(sheet: Sheet, people: readonly number[], readEntries: ReadEntries): Contents {
  const { lines, passedOver } = linesOf(
    sheet,
    (row) =>
      people.some((column) => !isBlank(cellAt(row, column))) &&
      !isTotal(row.cells.find(Boolean) ?? ''),
  );
  const read = lines.map((line): Play | Problem => {
    const occasion = occasionOf(sheet, line);
    if (occasion instanceof Fault) return problemOf(whereIs(sheet, line), occasion.reason);
    const entries = errorIn(sheet, line.row) ?? readEntries(line.row);
    if (entries instanceof Fault) return problemOf(occasion, entries.reason);
    const players = withWinners(sheet, line.row, entries);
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
  };
}

/** A column of names, with the columns that say more about those players. */
interface Seat {
  readonly column: number;
  readonly finish: number | null;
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
    return { column, finish: isFinisher ? finish : null, details };
  });
}

/** A list of names may have a list of scores beside it. One score is everybody's only in a tie. */
function cellsFor(names: readonly string[], cell: string, isShared: boolean): string[] {
  const parts = names.length === 1 ? [cell] : cell.split(/[;/|]|,/).map((part) => part.trim());
  return parts.length === names.length ? parts : names.map(() => (isShared ? cell : ''));
}

function entriesAt(sheet: Sheet, row: Row, { column, finish, details }: Seat): Entry[] | Fault {
  const names = splitNames(sheet, cellAt(row, column));
  const isShared = sheet.roles[column] !== 'NAME';
  const scores = cellsFor(names, cellAt(row, details.SCORE), isShared);
  const places = cellsFor(names, cellAt(row, details.PLACE), true).map(readPlace);
  const entries: Entry[] = [];
  for (const [index, name] of names.entries()) {
    const place = finish ?? places[index] ?? null;
    if (place instanceof Fault) return place;
    const score = scored(readScore(scores[index] ?? '', sheet.decimalMark));
    entries.push(
      entryNamed(name, { ...score, place, team: tidyName(cellAt(row, details.TEAM)) || null }),
    );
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
