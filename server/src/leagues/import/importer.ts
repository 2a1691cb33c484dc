import { type Caller, signedIn } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import type { Transaction } from '../../db/database.ts';
import { insertRows } from '../../db/insert-rows.ts';
import { unreadable, type Upload } from '../../files/file.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { newId, sha256 } from '../../support/ids.ts';
import { badInput } from '../../support/refusal.ts';
import { eachInSlices } from '../../support/slices.ts';
import { instantOf } from '../calendar.ts';
import type { Played } from '../figures/types.ts';
import { MAX_MEMBERS, MAX_RESULTS } from '../limits.ts';
import { writeLog } from '../results/log.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { type Change, type LeagueTransactions, theLeague } from '../snapshot/transactions.ts';
import type { LeagueView } from '../snapshot/view.ts';
import { readResultsUpload } from './job.ts';
import { type Problem, type ReadOptions, type ReadResult } from './read-results.ts';

export interface ImportRequest extends Omit<ReadOptions, 'timeZone' | 'games'> {
  readonly leagueId: string;
  readonly file: Upload;
  readonly dryRun: boolean;
}

interface Plan {
  readonly added: readonly (ReadResult & { readonly originKey: string })[];
  readonly skipped: readonly Problem[];
  /** By folded name. */
  readonly newNames: ReadonlyMap<string, string>;
}

export interface ImportReport extends Omit<Plan, 'newNames'> {
  readonly view: LeagueView;
  readonly newMembers: readonly string[];
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
  readonly dateQuestion: string | null;
}

/** Keeps a result on its day should the league's time zone be corrected by a few hours. */
const TIME_IF_NONE = '12:00';

type Said = Pick<Played, 'day' | 'kind' | 'round' | 'table'>;

/** Equal for results that say the same, whatever their time of day. */
function contentOf(
  { day, kind, round, table }: Said,
  places: readonly (readonly [string, number])[],
): string {
  return JSON.stringify([day, kind, round, table, places]);
}

function countOneMore(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/**
 * A result is skipped if the league has one that says the same, or if these rows were imported
 * before, so that a second import undoes no correction, void, merge or new name.
 */
async function planImport(
  db: Transaction,
  snapshot: LeagueSnapshot,
  results: readonly ReadResult[],
): Promise<Plan> {
  const origins = await db.leagueResult.findMany({
    where: { leagueId: snapshot.league.id, originKey: { not: null } },
    select: { originKey: true },
  });
  const imported = new Set(origins.map(({ originKey }) => originKey));
  const held = new Map<string, number>();
  await eachInSlices(snapshot.results, (result) => {
    const places = result.places.map(
      ({ memberId, place }) => [snapshot.roster.nameKeyOf(memberId), place] as const,
    );
    countOneMore(held, contentOf(result, places));
  });

  const inFile = new Map<string, number>();
  const added: Plan['added'][number][] = [];
  const skipped: Problem[] = [];
  const newNames = new Map<string, string>();
  await eachInSlices(results, (result) => {
    const content = contentOf(
      result,
      result.places.map(({ key, place }) => [key, place] as const),
    );
    const count = countOneMore(inFile, content);
    const originKey = sha256(`import ${count} ${content}`);
    if (imported.has(originKey) || count <= (held.get(content) ?? 0)) {
      skipped.push({ row: result.row, reason: 'The league already has this result.' });
      return;
    }
    const places = result.places.map((place) => {
      const member = snapshot.roster.named(place.key);
      if (!member && !newNames.has(place.key)) newNames.set(place.key, place.name);
      return { ...place, name: member?.name ?? newNames.get(place.key) ?? place.name };
    });
    added.push({ ...result, places, originKey });
  });
  checkRoomFor('members in a league', snapshot.roster.all.length + newNames.size, MAX_MEMBERS);
  checkRoomFor('results in a league', snapshot.results.length + added.length, MAX_RESULTS);
  return { added, skipped, newNames };
}

async function carryOut(change: Change, { added, newNames }: Plan): Promise<void> {
  if (added.length === 0) return;
  const { tx, snapshot, revise } = change;
  const { id: leagueId, timeZone } = snapshot.league;
  const newcomers = [...newNames].map(([nameKey, name]) => ({ id: newId(), name, nameKey }));
  await insertRows(tx, 'league_members', newcomers, ({ id, name, nameKey }) => ({
    id,
    league_id: leagueId,
    name,
    name_key: nameKey,
    role: 'MEMBER',
  }));
  const ids = new Map(
    [...snapshot.roster.all, ...newcomers].map(({ nameKey, id }) => [nameKey, id]),
  );
  await insertRows(tx, 'league_results', added, (result) => ({
    id: newId(),
    league_id: leagueId,
    revision: revise(),
    kind: result.kind,
    played_at: new Date(instantOf(result.day, result.time ?? TIME_IF_NONE, timeZone)),
    night_id: snapshot.nightOn(result.day)?.id ?? null,
    round: result.round,
    table_number: result.table,
    places: result.places.map(({ key, place }) => ({ memberId: ids.get(key) ?? '', place })),
    origin_key: result.originKey,
  }));
  await writeLog(change, 'IMPORTED', null, { resultCount: added.length });
}

/** All or nothing. A dry run reports the question and the problems that a real one is refused for. */
export async function importResults(
  transactions: LeagueTransactions,
  workers: WorkerPool,
  caller: Caller | null,
  request: ImportRequest,
): Promise<ImportReport> {
  const target = theLeague(request.leagueId);
  const before = await transactions.look(signedIn(caller), target);
  before.require('ORGANISER', target.hidden);
  const { timeZone } = before.snapshot.league;
  const { file, ...options } = request;
  const { playerId } = signedIn(caller);
  const { results, ...reading } = await readResultsUpload(workers, playerId, file, {
    ...options,
    timeZone,
    games: before.snapshot.games.map(({ rules: { kind, title }, spellings }) => ({
      kind,
      title,
      spellings,
    })),
  });
  const report = (view: LeagueView, { newNames, ...plan }: Plan): ImportReport => ({
    ...reading,
    ...plan,
    view,
    newMembers: [...newNames.values()],
  });
  if (request.dryRun)
    return report(before, await planImport(transactions.prisma, before.snapshot, results));

  if (reading.dateQuestion) throw badInput('dateOrder', reading.dateQuestion);
  const [problem, ...others] = reading.problems;
  if (problem) {
    const more = others.length > 0 ? ` A dry run lists this and ${others.length} more.` : '';
    throw unreadable(`Nothing was imported. Row ${problem.row}: ${problem.reason}${more}`);
  }
  const { view, value } = await transactions.organise(caller, target, async (change) => {
    const plan = await planImport(change.tx, change.snapshot, results);
    await carryOut(change, plan);
    return plan;
  });
  return report(view, value);
}
