import { MAX_SEATS } from '../../../engine/rules/seats.ts';
import { groupBy, sum } from '../../../support/collections.ts';
import { itemAt } from '../../../support/random.ts';
import { foldText } from '../../../support/text.ts';
import { keyOfName } from '../../people/names.ts';
import { OTHER } from '../../titles/catalogue.ts';
import { Fault, isDraw, isTotal, looseKeyOf, readMark, readPlace, tidyName } from '../cells.ts';
import { withCooperativeGames } from '../habits.ts';
import { outcomeOf } from '../placing.ts';
import {
  type Contents,
  type Entry,
  entryNamed,
  NOTHING,
  type Occasion,
  type Play,
  playsAndProblems,
  type Problem,
  problemOf,
  scored,
} from '../play.ts';
import { readScore } from '../scores.ts';
import { splitNames } from './name-lists.ts';
import {
  cellOf,
  errorIn,
  type Line,
  linesOf,
  notePassedOver,
  occasionOf,
  type Sheet,
  whereIs,
} from './sheet.ts';

interface PlayerLine extends Line {
  readonly occasion: Occasion | Fault;
  readonly entry: Entry | Fault;
}

/** The rows of one game. */
type Game = readonly PlayerLine[];

const EXPORTED_COLUMNS = ['date', 'time', 'result', 'round', 'table', 'game', 'name', 'place'];
const MERGED_ROLES = ['TIME', 'RESULT', 'ROUND', 'TABLE'] as const;

function entryOf(sheet: Sheet, { row }: Line): Entry | Fault {
  const name = tidyName(cellOf(sheet, row, 'NAME'));
  if (name === '') return new Fault('The name is empty.');
  const [placeCell, winnerCell] = [cellOf(sheet, row, 'PLACE'), cellOf(sheet, row, 'WINNER')];
  const place = errorIn(sheet, row) ?? readPlace(placeCell);
  if (place instanceof Fault) return place;
  const team = tidyName(cellOf(sheet, row, 'TEAM')).replace(/^[-–—]$/, '') || null;
  // A winner column holds a mark on the winner's row, or else the winner's name or team.
  const named = winnerCell ? [winnerCell, ...splitNames(sheet, winnerCell)].map(keyOfName) : [];
  const isNamed = named.includes(keyOfName(name)) || named.includes(keyOfName(team ?? ' '));
  const isUnmarkedTeam = team !== null && place === null && sheet.roles.includes('WINNER');
  const mark = readMark(winnerCell) ?? (place === null ? readMark(placeCell) : null);
  const score = cellOf(sheet, row, 'SCORE');
  // Places and scores tell better who shared in a draw.
  const hasDrawn = isDraw(winnerCell) && score === '' && !sheet.roles.includes('PLACE');
  return entryNamed(name, {
    ...scored(readScore(score, sheet.decimalMark)),
    place: hasDrawn ? 1 : place,
    team,
    isWinner: isNamed || (mark ?? (isUnmarkedTeam ? false : null)),
  });
}

/** Everyone is first, and yet they lost, or a column of outcomes says that they won together. */
function isOneSide({ headings, roles }: Sheet, entries: readonly Entry[]): boolean {
  const all = (mark: boolean): boolean =>
    entries.every(({ place, isWinner }) => place === 1 && isWinner === mark);
  return (
    all(false) || (all(true) && foldText(headings[roles.indexOf('WINNER')] ?? '') === 'outcome')
  );
}

function adviceOn(entries: readonly Entry[]): string | undefined {
  if (entries.length === 1) return 'No other row has the same date, time, round, table and game.';
  const winners = entries.filter(({ place, isWinner }) => place === 1 || isWinner);
  const mayBeSeveral =
    winners.length > 1 ||
    entries.length > MAX_SEATS ||
    new Set(entries.map(({ name }) => name)).size < entries.length;
  return mayBeSeveral
    ? 'If these rows are several games, give each its own round or table.'
    : undefined;
}

function playOf(sheet: Sheet, game: Game): Play | Problem {
  const entries: Entry[] = [];
  for (const line of game) {
    const { occasion, entry } = line;
    if (occasion instanceof Fault) return problemOf(whereIs(sheet, line), occasion.reason);
    if (entry instanceof Fault) return problemOf(whereIs(sheet, line), entry.reason);
    entries.push(entry);
  }
  const play = { ...(itemAt(game, 0).occasion as Occasion), entries, advice: adviceOn(entries) };
  return isOneSide(sheet, entries) ? { ...play, isCooperative: true } : play;
}

function isSound(sheet: Sheet, game: Game): boolean {
  const play = playOf(sheet, game);
  if ('reason' in play) return false;
  return !(outcomeOf(play, { kind: sheet.kindOf(play.title), lowestWins: false }) instanceof Fault);
}

function gamesOf(sheet: Sheet, lines: Game, { byTime } = { byTime: true }): Game[] {
  const keyOf = ({ occasion, cells }: PlayerLine): string => {
    if (occasion instanceof Fault) return JSON.stringify(cells);
    const { time, title, round, table } = occasion;
    const kind = sheet.kindOf(title);
    const game = kind === OTHER ? looseKeyOf(title) || title : kind;
    return JSON.stringify([byTime && time, game, round, table, foldText(cells.RESULT)]);
  };
  return [...groupBy(lines, keyOf).values()];
}

/** As if each blank round, table or time were a cell merged with the one above. */
function filledDown(sheet: Sheet, lines: Game): Game {
  let above: Line | undefined;
  return lines.map((line) => {
    const cells = { ...line.cells };
    for (const role of MERGED_ROLES) cells[role] ||= above?.cells[role] ?? '';
    above = { ...line, cells };
    return { ...line, cells, occasion: occasionOf(sheet, above) };
  });
}

/** Games listed one after another with nothing to tell them apart: each starts when a name recurs. */
function splitAtRepeats(game: Game): Game[] {
  const parts: PlayerLine[][] = [];
  const seen = new Set<string>();
  const everyone = new Set<string>();
  for (const line of game) {
    if (line.entry instanceof Fault) return [game];
    const key = keyOfName(line.entry.name);
    if (seen.has(key)) seen.clear();
    if (seen.size === 0) parts.push([]);
    parts.at(-1)?.push(line);
    for (const names of [seen, everyone]) names.add(key);
  }
  return everyone.size > 1 && parts.every(({ length }) => length === everyone.size)
    ? parts
    : [game];
}

/** Takes the rows of one day as they stand, unless another reading makes more sense of them. */
function gamesOfDay(sheet: Sheet, lines: Game): Game[] {
  const unsoundRows = (games: readonly Game[]): number =>
    sum(games.map((game) => (isSound(sheet, game) ? 0 : game.length)));
  const loners = (games: readonly Game[]): number =>
    games.filter(({ length }) => length === 1).length;
  const plain = gamesOf(sheet, lines);
  const unsound = unsoundRows(plain);
  // With no places, a game that has fallen apart can pass for several solo games.
  const isLoneDoubtful = !sheet.roles.includes('PLACE') && loners(plain) > 0;
  if (unsound === 0 && !isLoneDoubtful) return plain;

  const merged = gamesOf(sheet, filledDown(sheet, lines));
  const gain =
    unsound - unsoundRows(merged) || (isLoneDoubtful ? loners(plain) - loners(merged) : 0);
  if (gain > 0) return merged;
  // A form that each player fills in has a time of its own on every row.
  const games = loners(plain) === plain.length ? gamesOf(sheet, lines, { byTime: false }) : plain;
  const split = games.flatMap(splitAtRepeats);
  return unsoundRows(split) < unsound ? split : plain;
}

/** A row whose date, round or table cannot be read may belong to the game beside it. */
function gamesMissingARow(sheet: Sheet, lines: Game, games: readonly Game[]): Map<Game, number> {
  const gameAt = new Map(games.flatMap((game) => game.map(({ row }) => [row, game] as const)));
  const missing = new Map<Game, number>();
  for (const [index, line] of lines.entries()) {
    const own = gameAt.get(line.row) ?? [];
    if (!(line.occasion instanceof Fault) || own.length > 1) continue;
    for (const neighbour of [lines[index - 1], lines[index + 1]]) {
      if (!neighbour || neighbour.occasion instanceof Fault) continue;
      const differing = Object.entries(line.cells).filter(
        ([role, cell]) => neighbour.cells[role as keyof Line['cells']] !== cell,
      );
      if (differing.length < 2) missing.set(gameAt.get(neighbour.row) ?? [], line.row.number);
    }
  }
  return missing;
}

/** 1, 2, 3, 1, 2 is more likely two tables than a game with two winners. */
function startsAgain({ entries }: Play): boolean {
  const isInRuns = entries.every(
    ({ place, team }, index) =>
      team === null && (place === 1 || place === (entries[index - 1]?.place ?? NaN) + 1),
  );
  return (
    isInRuns &&
    entries.some(({ place }, index) => place === 1 && (entries[index - 1]?.place ?? 1) > 1)
  );
}

function isOwnExport({ headings }: Sheet): boolean {
  return EXPORTED_COLUMNS.every((heading, index) => headings[index] === heading);
}

export function readRowPerPlayer(sheet: Sheet): Contents {
  const { lines, passedOver } = linesOf(sheet, (row, isDated) => {
    if (cellOf(sheet, row, 'NAME') !== '') return !isTotal(cellOf(sheet, row, 'DATE'));
    return isDated && cellOf(sheet, row, 'PLACE') + cellOf(sheet, row, 'WINNER') !== '';
  });
  const players = lines.map((line) => ({
    ...line,
    occasion: occasionOf(sheet, line),
    entry: entryOf(sheet, line),
  }));
  const days = groupBy(players, ({ cells }) => sheet.dates.whenOf(cells.DATE)?.day);
  const games = [...days.values()].flatMap((day) => gamesOfDay(sheet, day));
  const missing = gamesMissingARow(sheet, players, games);
  const read = games.map((game) => {
    const play = playOf(sheet, game);
    const lost = missing.get(game);
    return lost && !('reason' in play)
      ? problemOf(play, `Row ${lost} may belong to this game, and cannot be read.`)
      : play;
  });
  const { plays, problems } = playsAndProblems(read.sort((a, b) => a.row - b.row));
  const doubtful = plays.find((play) => startsAgain(play) && sheet.kindOf(play.title) === OTHER);
  return {
    ...NOTHING,
    plays: isOwnExport(sheet)
      ? plays.map((play) => ({ ...play, mayShareFirst: true }))
      : withCooperativeGames(plays),
    problems,
    notes: notePassedOver(passedOver),
    warnings: doubtful
      ? [
          `The places start again from 1 in the game at row ${doubtful.row}, and were read as ties. If it is several games, give each its own round or table.`,
        ]
      : [],
  };
}
