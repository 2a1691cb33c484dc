import { LRUCache } from 'lru-cache';
import { entryOf } from '../../support/collections.ts';
import { SerialQueue } from '../../support/serial-queue.ts';
import { Pace } from '../../support/turns.ts';
import type { LeagueGame } from '../league-game.ts';
import { type Badge, badgesOf } from './badges.ts';
import { titlesOf, type TitleTally } from './member-titles.ts';
import { DEFAULT_SCHEME, type PointsScheme } from './points.ts';
import { type RatingHistories, ratingsOf } from './ratings.ts';
import { type LeagueRecord, recordsOf } from './records.ts';
import { resultRecordsOf } from './result-records.ts';
import { type HeadToHead, meetingsOf, resultsByMember, rivalsOf } from './rivals.ts';
import { type Standing, standingsOf } from './standings.ts';
import { type Streaks, streaksOf } from './streaks.ts';
import { resultsByTitle } from './titles-played.ts';
import type { Adjustment, Day, History, MemberNames, Played } from './types.ts';

/** Both days are included. */
export interface Period extends PointsScheme {
  readonly startsOn: Day;
  readonly endsOn: Day;
  /** The games that count in it, if not all do. */
  readonly titleIds?: readonly string[] | null;
}

/** Null stands for all time, and for every game. */
export interface Scope {
  readonly period?: Period | null;
  readonly kind?: string | null;
  readonly titleId?: string | null;
}

const FIGURES_KEPT = 500;
const MEMBER_LINES_KEPT = 20_000;
const RESULTS_PER_TURN = 1000;

export function isInPeriod(day: Day, period: Scope['period']): boolean {
  return !period || (day >= period.startsOn && day <= period.endsOn);
}

export function isInScope(result: Played, { period, kind, titleId }: Scope): boolean {
  if ((kind && result.kind !== kind) || (titleId && result.titleId !== titleId)) return false;
  return isInPeriod(result.day, period) && (period?.titleIds?.includes(result.titleId) ?? true);
}

function keyOf(name: string, { kind, titleId, period }: Scope): string {
  return JSON.stringify([name, kind, titleId, period]);
}

/** The figures of one history, each worked out when it is first asked for. */
export class Figures {
  private readonly known = new LRUCache<string, Promise<unknown>>({ max: FIGURES_KEPT });
  private readonly knownOfMembers = new LRUCache<string, readonly unknown[]>({
    maxSize: MEMBER_LINES_KEPT,
    sizeCalculation: (lines) => lines.length + 1,
  });
  /** All of them together are no larger than the history, so none is dropped. */
  private readonly knownRatings = new Map<string, Promise<RatingHistories>>();
  /** A query may ask for a thousand members' figures at once. */
  private readonly membersQueue = new SerialQueue();
  private hasSidesKnown: boolean | undefined;
  private readonly pace = new Pace(RESULTS_PER_TURN);

  constructor(
    readonly history: History,
    private readonly names: MemberNames,
    private readonly games: readonly LeagueGame[],
    /** Those that are not void. */
    readonly adjustments: readonly Adjustment[] = [],
  ) {}

  /** Whether any result has a team, or only one side. */
  get hasSides(): boolean {
    return (this.hasSidesKnown ??= this.history.some(
      ({ isWon, places }) => isWon !== null || places.some(({ team }) => team !== undefined),
    ));
  }

  /** Points by hand belong to no game, so a scope of one game has none. */
  adjustmentsIn({ period, kind, titleId }: Scope): Adjustment[] {
    return kind || titleId ? [] : this.adjustments.filter(({ day }) => isInPeriod(day, period));
  }

  standings(scope: Scope): Promise<readonly Standing[]> {
    return this.once('standings', scope, (history) =>
      standingsOf(
        history.filter(({ isFinal }) => !isFinal),
        scope.period ?? DEFAULT_SCHEME,
        this.names.nameKeyOf,
        this.adjustmentsIn(scope),
      ),
    );
  }

  /** A refereed game's `titleId` is its kind. */
  async ratings(titleId: string): Promise<RatingHistories> {
    const results = (await this.titlesPlayed()).get(titleId);
    return results ? entryOf(this.knownRatings, titleId, () => ratingsOf(results)) : new Map();
  }

  /** The results of each title that has any, with the title that was played last first. */
  titlesPlayed(): Promise<ReadonlyMap<string, History>> {
    return this.once('titles', {}, resultsByTitle);
  }

  rivals(memberId: string, scope: Scope): Promise<readonly HeadToHead[]> {
    return this.onceForMember('rivals', memberId, scope, (results) =>
      rivalsOf(memberId, results, this.names.nameKeyOf),
    );
  }

  meetings(memberId: string): Promise<readonly (readonly [string, number])[]> {
    return this.onceForMember('meetings', memberId, {}, (results) => meetingsOf(memberId, results));
  }

  titlesOf(memberId: string, scope: Scope): Promise<readonly TitleTally[]> {
    return this.onceForMember('titles', memberId, scope, (results) => titlesOf(memberId, results));
  }

  streaks(openFrom: Day, scope: Scope = {}): Promise<ReadonlyMap<string, Streaks>> {
    return this.once(`streaks ${openFrom}`, scope, (history) => streaksOf(history, openFrom));
  }

  records(scope: Scope): Promise<readonly LeagueRecord[]> {
    return this.once('records', scope, async (history) => [
      ...(await recordsOf(history, this.names, this.games)),
      ...(await resultRecordsOf(history, this.names.nameKeyOf)),
    ]);
  }

  badges(): Promise<readonly Badge[]> {
    return this.once('badges', {}, (history) => badgesOf(history, this.games));
  }

  /** Works out this member's alone, from their own results. */
  private onceForMember<T>(
    name: string,
    memberId: string,
    scope: Scope,
    workOut: (results: History) => Promise<readonly T[]>,
  ): Promise<readonly T[]> {
    const key = keyOf(`${name} ${memberId}`, scope);
    return this.membersQueue.run(async () => {
      const known = this.knownOfMembers.get(key);
      if (known) return known as readonly T[];
      const own = (await this.once('results', {}, resultsByMember)).get(memberId) ?? [];
      await this.pace.turnFor(own.length);
      const lines = await workOut(own.filter((result) => isInScope(result, scope)));
      this.knownOfMembers.set(key, lines);
      return lines;
    });
  }

  private once<T>(
    name: string,
    scope: Scope,
    workOut: (history: History) => Promise<T>,
  ): Promise<T> {
    const key = keyOf(name, scope);
    const figure =
      this.known.get(key) ?? workOut(this.history.filter((result) => isInScope(result, scope)));
    this.known.set(key, figure);
    return figure as Promise<T>;
  }
}
