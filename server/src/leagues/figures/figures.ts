import { LRUCache } from 'lru-cache';
import { SerialQueue } from '../../support/serial-queue.ts';
import { Pace } from '../../support/turns.ts';
import type { LeagueGame } from '../league-game.ts';
import { type Badge, badgesOf } from './badges.ts';
import { DEFAULT_SCHEME, type PointsScheme } from './points.ts';
import { type RatingHistories, ratingsOf } from './ratings.ts';
import { type LeagueRecord, recordsOf } from './records.ts';
import { type HeadToHead, resultsByMember, rivalsOf } from './rivals.ts';
import { type Standing, standingsOf } from './standings.ts';
import { type Streaks, streaksOf } from './streaks.ts';
import type { Day, History, MemberNames, Played } from './types.ts';

/** Both days are included. */
export interface Period extends PointsScheme {
  readonly startsOn: Day;
  readonly endsOn: Day;
}

/** Null stands for all time, and for every game. */
export interface Scope {
  readonly period?: Period | null;
  readonly kind?: string | null;
}

const FIGURES_KEPT = 500;
const RIVALS_KEPT = 20_000;
const RESULTS_PER_TURN = 1000;

export function isInScope({ day, kind }: Played, { period, kind: wanted }: Scope): boolean {
  return (
    (!period || (day >= period.startsOn && day <= period.endsOn)) && (!wanted || kind === wanted)
  );
}

/** The figures of one history, each worked out when it is first asked for. */
export class Figures {
  private readonly known = new LRUCache<string, Promise<unknown>>({ max: FIGURES_KEPT });
  private readonly knownRivals = new LRUCache<string, readonly HeadToHead[]>({
    maxSize: RIVALS_KEPT,
    sizeCalculation: (rivals) => rivals.length + 1,
  });
  /** A query may ask for a thousand members' rivals at once. */
  private readonly rivalsQueue = new SerialQueue();
  private readonly pace = new Pace(RESULTS_PER_TURN);

  constructor(
    readonly history: History,
    private readonly names: MemberNames,
    private readonly games: readonly LeagueGame[],
  ) {}

  standings(scope: Scope): Promise<readonly Standing[]> {
    return this.once('standings', scope, (history) =>
      standingsOf(history, scope.period ?? DEFAULT_SCHEME, this.names.nameKeyOf),
    );
  }

  ratings(kind: string): Promise<RatingHistories> {
    return this.once('ratings', { kind }, ratingsOf);
  }

  /** Works out this member's alone. */
  rivals(memberId: string, scope: Scope): Promise<readonly HeadToHead[]> {
    const key = JSON.stringify([memberId, scope.kind, scope.period]);
    return this.rivalsQueue.run(async () => {
      const known = this.knownRivals.get(key);
      if (known) return known;
      const own = (await this.once('results', {}, resultsByMember)).get(memberId) ?? [];
      await this.pace.turnFor(own.length);
      const results = own.filter((result) => isInScope(result, scope));
      const rivals = await rivalsOf(memberId, results, this.names.nameKeyOf);
      this.knownRivals.set(key, rivals);
      return rivals;
    });
  }

  streaks(): Promise<ReadonlyMap<string, Streaks>> {
    return this.once('streaks', {}, streaksOf);
  }

  records(scope: Scope): Promise<readonly LeagueRecord[]> {
    return this.once('records', scope, (history) => recordsOf(history, this.names, this.games));
  }

  badges(): Promise<readonly Badge[]> {
    return this.once('badges', {}, (history) => badgesOf(history, this.games));
  }

  private once<T>(
    name: string,
    scope: Scope,
    workOut: (history: History) => Promise<T>,
  ): Promise<T> {
    const key = JSON.stringify([name, scope.kind, scope.period]);
    const figure =
      this.known.get(key) ?? workOut(this.history.filter((result) => isInScope(result, scope)));
    this.known.set(key, figure);
    return figure as Promise<T>;
  }
}
