import {
  cellAt,
  filledCells,
  HEADER_SEARCH_ROWS,
  type Row,
  widthOf,
} from '../../../files/table.ts';
import { Fault, isBlank, isDraw, isTotal, readMark, readPlace } from '../cells.ts';
import { isDate } from '../dates.ts';
import { readScore } from '../scores.ts';
import { type Heading, keyOfHeading, type Meaning, readHeading } from './headings.ts';
import type { ColumnRole, SheetLayout } from './sheet.ts';

interface Column {
  readonly index: number;
  readonly text: string;
  readonly heading: Heading | null;
  /** The cells below it that are not blank. */
  readonly values: readonly string[];
}

const SAMPLE_ROWS = 500;
const OCCASION_ROLES = [
  ['date', 'DATE'],
  ['time', 'TIME'],
  ['result', 'RESULT'],
  ['round', 'ROUND'],
  ['table', 'TABLE'],
  ['game', 'GAME'],
] as const;

// A date such as 4/3/2027 would also pass for a sum.
const isNumber = (cell: string): boolean =>
  typeof readScore(cell) === 'number' && !(/[/-]/.test(cell) && isDate(cell));
const isMark = (cell: string): boolean => readMark(cell) !== null;
const isPlace = (cell: string): boolean => !(readPlace(cell) instanceof Fault);
const isOrdinal = (cell: string): boolean => isPlace(cell) && !/^(#|t-?) ?\d/i.test(cell);
const isDuration = (cell: string): boolean => /^\d{1,3} ?(m|mins?|minutes)?\.?$/i.test(cell);

/** Also one gone wrong, such as "71?" or #REF!, so that its game is not read without that player. */
function isMeantAsNumber(cell: string): boolean {
  const isGarbled = cell.length <= 10 && /\d|^#|^(nan|inf)/i.test(cell) && !/\d[:/-]\d/.test(cell);
  return isGarbled || isNumber(cell) || isPlace(cell);
}

function isMostly({ values }: Column, test: (cell: string) => boolean): boolean {
  return values.filter(test).length * 2 > values.length;
}

/** How much a row looks like a header: 2 or more is enough. */
function likenessOf(cells: readonly string[]): number {
  const meanings = new Set(
    cells.map((cell) => (/^\d*$/.test(cell) ? null : readHeading(cell)?.meaning)),
  );
  const known = [...meanings].filter((meaning) => meaning && meaning !== 'other').length;
  const nights = meanings.has('date') ? 0 : cells.filter(isDate).length;
  const others = cells.filter((cell) => /^\p{L}[^\d]*$/u.test(cell)).length;
  if (nights > 0) return meanings.has('name') || nights > 1 ? 2 : 0;
  return known + (meanings.has('date') && others > 2 ? 1 : 0);
}

export function isHeader(cells: readonly string[]): boolean {
  return likenessOf(cells) >= 2;
}

/** The likeliest of the top rows, and the first of equals. Undefined if none knows a heading. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).filter((row) => filledCells(row).length > 1);
  const likenesses = top.map(({ cells }) => Math.min(3, likenessOf(cells)));
  const best = Math.max(1, ...likenesses);
  return top[likenesses.indexOf(best)];
}

/** Guesses a sheet's layout and the roles of its columns, from their headings and first values. */
export class LayoutGuess {
  private readonly columns: readonly Column[];
  private readonly sample: readonly Row[];

  /** `hasGame` says that the game is known, so that a "Title" is that of something else. */
  constructor(
    headings: readonly string[],
    body: readonly Row[],
    private readonly hasGame: boolean,
  ) {
    this.sample = body.slice(0, SAMPLE_ROWS);
    const width = widthOf([...body, { number: 0, cells: headings }]);
    this.columns = Array.from({ length: width }, (_, index) => ({
      index,
      text: headings[index] ?? '',
      heading: readHeading(headings[index] ?? ''),
      values: this.sample.map((row) => cellAt(row, index)).filter((cell) => !isBlank(cell)),
    }));
  }

  layout(): SheetLayout {
    if (!this.best('date') && this.nights().length > 0) return 'POINTS_GRID';
    const name = this.best('name');
    const winner = this.best('winner');
    const isWinnerNamed = winner !== undefined && !this.best('place') && !isMostly(winner, isMark);
    if (name?.heading?.number === null) {
      const isRepeated = this.all('name').some(
        (other) => other !== name && keyOfHeading(other.text) === keyOfHeading(name.text),
      );
      const listsOthers = isMostly(name, (cell) => /[,;&]/.test(cell)) || this.best('opponent');
      const hasOutcome = this.best('place') ?? winner ?? this.best('score');
      const isAboutGames = hasOutcome ? isWinnerNamed && listsOthers : this.best('finisher');
      return isRepeated || isAboutGames ? 'ROW_PER_GAME' : 'ROW_PER_PLAYER';
    }
    const people = this.people();
    const [first, second] = people;
    if (first?.heading?.meaning === 'names' && !second && this.best('place'))
      return 'ROW_PER_PLAYER';
    if (people.some(({ values }) => values.length > 0)) return 'ROW_PER_GAME';
    if (this.playerColumns().length > 1) return 'COLUMN_PER_PLAYER';
    return first || isWinnerNamed ? 'ROW_PER_GAME' : 'ROW_PER_PLAYER';
  }

  roles(layout: SheetLayout): ColumnRole[] {
    const roles = this.columns.map((): ColumnRole => 'IGNORED');
    const give = (role: ColumnRole, ...columns: (Column | undefined)[]): void => {
      for (const column of columns) if (column) roles[column.index] = role;
    };
    if (layout === 'POINTS_GRID') {
      const nights = this.nights();
      if (nights.length === 0 && this.best('date')) {
        give('DATE', this.best('date'));
        give('PLAYER_SCORE', ...this.playerColumns());
        return roles;
      }
      const isText = (column: Column): boolean => isMostly(column, (cell) => !isNumber(cell));
      give('NAME', this.best('name') ?? this.columns.find(isText));
      give('NIGHT', ...nights);
      return roles;
    }

    for (const [meaning, role] of OCCASION_ROLES) give(role, this.best(meaning));
    const game = this.best('game');
    if (this.hasGame && game && keyOfHeading(game.text) === 'title') give('IGNORED', game);
    const time = this.best('time');
    if (time && isMostly(time, isDuration)) give('IGNORED', time);
    give('WINNER', this.best('winner'));
    const result = this.best('result');
    if (result && !this.best('winner') && !this.best('place')) {
      const says = (test: (cell: string) => boolean): boolean =>
        isMostly(result, (cell) => test(cell) && !isNumber(cell));
      if (says((cell) => isMark(cell) || isDraw(cell))) give('WINNER', result);
      else if (layout === 'ROW_PER_PLAYER' && says(isOrdinal)) give('PLACE', result);
    }
    if (layout === 'ROW_PER_PLAYER') {
      give('NAME', this.best('name') ?? this.best('names'));
      give('PLACE', this.best('place'));
      give('SCORE', this.best('score'));
      give('TEAM', this.best('team'));
    } else if (layout === 'ROW_PER_GAME') {
      give('WINNER', ...this.all('winner'));
      give('PLACE', ...this.all('place'));
      give('SCORE', ...this.all('score'));
      give('TEAM', ...this.all('team'));
      for (const column of this.people())
        give(column.heading?.meaning === 'finisher' ? 'FINISHER' : 'NAME', column);
    } else {
      const players = this.playerColumns();
      give(this.holdPlaces(players) ? 'PLAYER_PLACE' : 'PLAYER_SCORE', ...players);
    }
    return roles;
  }

  private all(...meanings: Meaning[]): Column[] {
    return this.columns.filter(({ heading }) => heading && meanings.includes(heading.meaning));
  }

  private best(meaning: Meaning): Column | undefined {
    const priorityOf = ({ heading }: Column): number => heading?.priority ?? 0;
    return this.all(meaning).sort((a, b) => priorityOf(a) - priorityOf(b))[0];
  }

  private nights(): Column[] {
    return this.columns.filter(({ text }) => isDate(text));
  }

  /** Columns that hold names. "Players" may also be a count, and "Team 1" a list of its players. */
  private people(): Column[] {
    const holdsWords = (column: Column): boolean => !isMostly(column, isNumber);
    const people = this.all('name', 'names', 'opponent', 'finisher').filter(holdsWords);
    const teams = this.all('team').filter(holdsWords);
    return people.length === 0 && teams.length > 1 ? teams : people;
  }

  /** Columns headed by a name. */
  private playerColumns(): Column[] {
    return this.columns.filter(
      (column) =>
        column.heading === null &&
        keyOfHeading(column.text) !== '' &&
        !isTotal(column.text) &&
        column.values.filter(isMeantAsNumber).length * 2 >= column.values.length,
    );
  }

  /** Nearly every game has a 1, and no number above its count of players. */
  private holdPlaces(players: readonly Column[]): boolean {
    const games = this.sample
      .filter((row) => !row.cells.some(isTotal))
      .map((row) => players.map(({ index }) => cellAt(row, index)).filter((cell) => !isBlank(cell)))
      .filter((cells) => cells.length > 1);
    const ranked = games.filter((cells) => {
      const places = cells.map(readPlace);
      const fits = (place: unknown): boolean => typeof place === 'number' && place <= cells.length;
      return places.includes(1) && places.every(fits);
    });
    return games.length > 0 && ranked.length >= games.length * 0.8;
  }
}
