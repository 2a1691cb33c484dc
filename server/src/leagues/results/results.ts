import type { Caller } from '../../accounts/caller.ts';
import { hashOfArguments, newId } from '../../support/ids.ts';
import type { Page, PageRequest } from '../../support/pages.ts';
import { badInput, checkRange, Refusal } from '../../support/refusal.ts';
import { checkInstant } from '../calendar.ts';
import { canBeOneSide, faultOfPlaces } from '../check-places.ts';
import { isInScope } from '../figures/figures.ts';
import { ifGiven } from '../leagues.ts';
import { MAX_ROUND_OR_TABLE } from '../limits.ts';
import { pageOf } from '../snapshot/memory-pages.ts';
import type { StoredPlace } from '../snapshot/rows.ts';
import type { Result } from '../snapshot/snapshot.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView, ScopeRequest, Seen } from '../snapshot/view.ts';
import { type GameRequest, OTHER, storedGameOf, type Title } from '../titles/catalogue.ts';
import { findOrMakeTitle } from '../titles/store.ts';
import { type LogEntry, readLog, writeLog } from './log.ts';
import { atNightTable } from './night-tables.ts';
import { type PlaceGiven, readPlaces, withNames } from './places.ts';
import { earlierTry, originOf } from './retry-key.ts';
import { columnsOf, insertResults, type ResultDetails } from './store.ts';

/** What is left out stays as it is. Null clears the night, the round or the table. */
export interface Correction extends GameRequest {
  readonly isWon?: boolean | null;
  readonly lowestWins?: boolean | null;
  readonly playedAt?: Date | null;
  readonly places?: readonly PlaceGiven[] | null;
  readonly nightId?: string | null;
  readonly round?: number | null;
  readonly table?: number | null;
}

export interface NewResult extends Correction {
  readonly leagueId: string;
  readonly playedAt: Date;
  readonly places: readonly PlaceGiven[];
  readonly key?: string | null;
}

export interface ResultFilter extends ScopeRequest {
  readonly memberId?: string | null;
}

/** The game after a correction. A kind of OTHER with no title keeps the title that it has. */
function titleAfter(change: Change, before: Title, correction: Correction): Promise<Title> {
  const { kind, title, lowestWins } = correction;
  const isKept = typeof title !== 'string' && (kind ?? before.kind) === before.kind;
  const request = isKept ? { kind: before.kind, title: before.name } : { kind, title };
  return findOrMakeTitle(change, { ...request, lowestWins });
}

/** What a member did in a game stays with them through a correction of its places. */
function outcomeAfter(
  { snapshot: { roster, titles } }: Change,
  { kind, lowestWins }: Title,
  before: ResultDetails,
  correction: Correction,
): Pick<ResultDetails, 'places' | 'isWon'> {
  const given = ifGiven(correction.places, (places) =>
    readPlaces(roster, places, {
      kind,
      lowestWins: correction.lowestWins ?? lowestWins,
      isOneSide:
        typeof (correction.isWon === undefined ? before.isWon : correction.isWon) === 'boolean' &&
        places.every(({ team }) => !team),
    }),
  );
  const named = given ?? withNames(roster, before.places);
  const { isWon = kind === OTHER && canBeOneSide(named) ? (before.isWon ?? null) : null } =
    correction;
  const mayShareWin =
    kind === titles.of(before).kind && before.places.filter(({ place }) => place === 1).length > 1;
  const fault = faultOfPlaces(named, { kind, isWon, mayShareWin });
  if (fault) throw badInput('places', fault);
  const places: StoredPlace[] | undefined = given?.map(({ key, place, team, score }) => ({
    ...before.places.find((old) => roster.get(old.memberId).id === key),
    memberId: key,
    place,
    team,
    score,
  }));
  return { isWon, places: places ?? before.places };
}

function corrected(
  change: Change,
  title: Title,
  before: ResultDetails,
  correction: Correction,
): ResultDetails {
  const { snapshot } = change;
  const { nightId = before.nightId, round = before.round, table = before.table } = correction;
  if (nightId !== null && !snapshot.night(nightId))
    throw badInput('nightId', 'This league has no such night.');
  if (round !== null) checkRange('round', round, 1, MAX_ROUND_OR_TABLE);
  if (table !== null) checkRange('table', table, 1, MAX_ROUND_OR_TABLE);
  return {
    ...storedGameOf(title),
    ...outcomeAfter(change, title, before, correction),
    playedAt:
      ifGiven(correction.playedAt, (at) => checkInstant('playedAt', at).getTime()) ??
      before.playedAt,
    nightId,
    round,
    table,
  };
}

async function record(change: Change, input: NewResult): Promise<string> {
  const { tx, caller } = change;
  const origin = originOf(caller, input);
  const earlierId = await earlierTry(
    origin,
    (originKey) => tx.leagueResult.findFirst({ where: { leagueId: input.leagueId, originKey } }),
    'An earlier try with this key was saved, with other details. Correct that result, or use a new key for another.',
  );
  if (earlierId) return earlierId;
  const title = await findOrMakeTitle(change, input);
  const blank = { playedAt: 0, places: [], nightId: null, round: null, table: null };
  const after = await atNightTable(
    change,
    corrected(change, title, { ...blank, kind: title.kind }, input),
  );
  const id = newId();
  await insertResults(change, [{ ...after, ...origin, id }]);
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
    return this.change(caller, id, async (change, result) => {
      const { stored } = result;
      const title = change.snapshot.titles.of(stored);
      const before = corrected(change, title, stored, {});
      const asked = corrected(
        change,
        await titleAfter(change, title, correction),
        stored,
        correction,
      );
      const after = stored.isVoid ? asked : await atNightTable(change, asked, result);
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
      const { playedAt, nightId } = isVoid ? stored : await atNightTable(change, stored);
      await change.tx.leagueResult.update({
        where: { id },
        data: { isVoid, nightId, playedAt: new Date(playedAt), revision: change.revise() },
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
