import type { Day } from '../figures/types.ts';
import { Fault } from './cells.ts';
import type { When } from './dates.ts';

/** What a file says of one player in a game. Null is where it says nothing. */
export interface Entry {
  readonly name: string;
  readonly place: number | null;
  readonly isWinner: boolean | null;
  readonly score: number | null;
  readonly team: string | null;
  /** Why their score could not be read. */
  readonly scoreFault?: string;
  /** A stand-in for someone unknown, who never becomes a member. */
  readonly isStranger?: boolean;
}

export interface Occasion extends When {
  /** Its first row in a sheet, or its number among an app's plays. */
  readonly row: number;
  readonly title: string;
  readonly round: number | null;
  readonly table: number | null;
}

/** A game as a file tells it, before its names are matched and its places worked out. */
export interface Play extends Occasion {
  readonly entries: readonly Entry[];
  /** An app's own id for it, which outlasts corrections there. */
  readonly sourceId?: string;
  readonly lowestWins?: boolean;
  readonly isCooperative?: boolean;
  /** In an app, the winners come first whatever the ranks say. */
  readonly doWinnersDecide?: boolean;
  /** Even in a refereed game, as in our own export of one where people tied behind a bot. */
  readonly mayShareFirst?: boolean;
  /** The likely cause in the file, should it not make a result. */
  readonly advice?: string;
}

/** A cell of a grid of points. */
export interface NightPoints {
  readonly row: number;
  readonly day: Day;
  readonly name: string;
  readonly points: number;
}

export interface Problem {
  readonly row: number;
  readonly reason: string;
  readonly day?: Day;
  readonly title?: string;
}

/** All that a reader found. */
export interface Contents {
  readonly plays: readonly Play[];
  readonly points: readonly NightPoints[];
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export const NOTHING: Contents = { plays: [], points: [], problems: [], notes: [], warnings: [] };

export function entryNamed(name: string, said: Partial<Entry> = {}): Entry {
  return { name, place: null, isWinner: null, score: null, team: null, ...said };
}

export function scored(score: number | null | Fault): Pick<Entry, 'score' | 'scoreFault'> {
  return score instanceof Fault ? { score: null, scoreFault: score.reason } : { score };
}

export function problemOf({ row, day, title }: Omit<Problem, 'reason'>, reason: string): Problem {
  return { row, day, title, reason };
}

export function playsAndProblems(
  all: readonly (Play | Problem)[],
): Pick<Contents, 'plays' | 'problems'> {
  return {
    plays: all.flatMap((each) => ('reason' in each ? [] : each)),
    problems: all.flatMap((each) => ('reason' in each ? each : [])),
  };
}
