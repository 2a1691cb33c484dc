import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { checkRetryKey } from '../../lobby/games.ts';
import { hashOfArguments, newId, sha256 } from '../../support/ids.ts';
import type { Page, PageRequest } from '../../support/pages.ts';
import { badInput, checkRange, Refusal } from '../../support/refusal.ts';
import { checkInstant } from '../calendar.ts';
import { faultOfPlaces } from '../check-places.ts';
import { isInScope } from '../figures/figures.ts';
import { ifGiven } from '../leagues.ts';
import { MAX_RESULTS, MAX_ROUND_OR_TABLE } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import { pageOf } from '../snapshot/memory-pages.ts';
import type { StoredPlace } from '../snapshot/rows.ts';
import type { LeagueSnapshot, Result } from '../snapshot/snapshot.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView, ScopeRequest, Seen } from '../snapshot/view.ts';
import { type LogEntry, readLog, writeLog } from './log.ts';
import { columnsOf, type ResultDetails } from './store.ts';

export interface PlaceGiven {
  readonly memberId: string;
  readonly place: number;
}

/** What is left out stays as it is. Null clears the night, the round or the table. */
export interface Correction {
  readonly kind?: string | null;
  readonly playedAt?: Date | null;
  readonly places?: readonly PlaceGiven[] | null;
  readonly nightId?: string | null;
  readonly round?: number | null;
  readonly table?: number | null;
}

export interface NewResult extends Correction {
  readonly leagueId: string;
  readonly kind: string;
  readonly playedAt: Date;
  readonly places: readonly PlaceGiven[];
  readonly key?: string | null;
}

export interface ResultFilter extends ScopeRequest {
  readonly memberId?: string | null;
}

/** What a member did in a game stays with them through a correction of its places. */
function checkedPlaces(
  { roster }: LeagueSnapshot,
  given: readonly PlaceGiven[],
  before: readonly StoredPlace[],
): StoredPlace[] {
  const fault = faultOfPlaces(
    given.map(({ memberId, place }) => {
      const { id, name } = memberGiven(roster, memberId, 'places');
      return { key: id, name, place };
    }),
  );
  if (fault) throw badInput('places', fault);
  return given.map(({ memberId, place }) => ({
    ...before.find((old) => roster.get(old.memberId).id === memberId),
    memberId,
    place,
  }));
}

function corrected(
  snapshot: LeagueSnapshot,
  before: ResultDetails,
  correction: Correction,
): ResultDetails {
  const { nightId = before.nightId, round = before.round, table = before.table } = correction;
  if (nightId !== null && !snapshot.night(nightId))
    throw badInput('nightId', 'This league has no such night.');
  if (round !== null) checkRange('round', round, 1, MAX_ROUND_OR_TABLE);
  if (table !== null) checkRange('table', table, 1, MAX_ROUND_OR_TABLE);
  return {
    kind: correction.kind ?? before.kind,
    playedAt:
      ifGiven(correction.playedAt, (at) => checkInstant('playedAt', at).getTime()) ??
      before.playedAt,
    places:
      ifGiven(correction.places, (places) => checkedPlaces(snapshot, places, before.places)) ??
      before.places,
    nightId,
    round,
    table,
  };
}

async function record(change: Change, input: NewResult): Promise<string> {
  const { tx, snapshot, caller, revise } = change;
  const { leagueId, kind, key } = input;
  checkRetryKey(key);
  const originHash = hashOfArguments(input);
  const originKey = key ? sha256(`${caller.playerId} ${key}`) : null;
  const earlier =
    originKey && (await tx.leagueResult.findFirst({ where: { leagueId, originKey } }));
  if (earlier) {
    if (earlier.originHash === originHash) return earlier.id;
    throw new Refusal('CONFLICT', 'That key was used to record another result.', { field: 'key' });
  }
  const blank = { kind, playedAt: 0, places: [], nightId: null, round: null, table: null };
  const after = corrected(snapshot, blank, input);
  checkRoomFor('results in a league', snapshot.results.length + 1, MAX_RESULTS);
  const id = newId();
  await tx.leagueResult.create({
    data: { ...columnsOf(after, revise()), id, leagueId, originKey, originHash },
  });
  await writeLog(change, 'RECORDED', id, { after });
  return id;
}

export class Results {
  constructor(private readonly transactions: LeagueTransactions) {}

  list(view: LeagueView, filter: ResultFilter, request: PageRequest): Promise<Page<Seen<Result>>> {
    const scope = view.scope(filter);
    const { memberId = null } = filter;
    const results = (view.isMember ? view.snapshot.results : []).filter(
      (result) =>
        isInScope(result, scope) &&
        (memberId === null || result.places.some((place) => place.memberId === memberId)),
    );
    return pageOf(view, results.reverse(), ({ id, playedAt }) => ({ id, at: playedAt }), request);
  }

  log(view: LeagueView, request: PageRequest): Promise<Page<Seen<LogEntry>>> {
    return readLog(this.transactions.prisma, view, request);
  }

  async record(caller: Caller | null, input: NewResult): Promise<Seen<Result>> {
    const { view, value } = await this.transactions.organise(
      caller,
      theLeague(input.leagueId),
      (change) => record(change, input),
    );
    return { view, it: found(view.snapshot.result(value), 'result') };
  }

  correct(caller: Caller | null, id: string, correction: Correction): Promise<Seen<Result>> {
    return this.change(caller, id, async (change, { stored }) => {
      const before = corrected(change.snapshot, stored, {});
      const after = corrected(change.snapshot, stored, correction);
      if (stored.gameId !== null && after.kind !== before.kind) {
        throw badInput('kind', 'This result comes from a game played here, so its kind is known.');
      }
      if (hashOfArguments(after) === hashOfArguments(before)) return;
      await change.tx.leagueResult.update({
        where: { id },
        data: columnsOf(after, change.revise()),
      });
      await writeLog(change, 'CORRECTED', id, { before, after });
    });
  }

  setVoid(caller: Caller | null, id: string, isVoid: boolean): Promise<Seen<Result>> {
    return this.change(caller, id, async (change, { stored, places }) => {
      if (stored.isVoid === isVoid) return;
      if (new Set(places.map(({ memberId }) => memberId)).size < places.length) {
        const message = 'Two players of this result have been merged since. Correct it first.';
        throw new Refusal('CONFLICT', message, { field: 'id' });
      }
      await change.tx.leagueResult.update({
        where: { id },
        data: { isVoid, revision: change.revise() },
      });
      await writeLog(change, isVoid ? 'VOIDED' : 'RESTORED', id);
    });
  }

  private async change(
    caller: Caller | null,
    id: string,
    work: (change: Change, result: Result) => Promise<void>,
  ): Promise<Seen<Result>> {
    const target = await leagueOf(
      this.transactions.prisma.leagueResult.findUnique({ where: { id } }),
      'result',
      'id',
    );
    const { view } = await this.transactions.organise(caller, target, (change) =>
      work(change, found(change.snapshot.result(id), 'result')),
    );
    return { view, it: found(view.snapshot.result(id), 'result') };
  }
}
