import { signedIn } from '../../accounts/caller.ts';
import type { EncodedFile } from '../../files/file.ts';
import { pack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { type OutputCell, WRITE_CSV, writeCsv } from '../../files/write-table.ts';
import { localTime } from '../calendar.ts';
import { isInPeriod, isInScope, type Scope } from '../figures/figures.ts';
import { finalTableFinder, stageOf } from '../finals/final-tables.ts';
import type { LeagueView, ScopeRequest } from '../snapshot/view.ts';
import { OTHER } from '../titles/catalogue.ts';

function gameNameOf({ snapshot }: LeagueView, { kind, title }: ScopeRequest): string | null {
  if (typeof title === 'string') return snapshot.titles.named(title)?.name ?? title;
  if (kind === OTHER) return 'other games';
  return kind ? snapshot.titles.get(kind).name : null;
}

function titleOf(view: LeagueView, request: ScopeRequest, what: string): string {
  const { snapshot } = view;
  const parts = [
    snapshot.league.name,
    request.seasonId && snapshot.season(request.seasonId)?.name,
    gameNameOf(view, request),
    what,
  ];
  return parts.filter(Boolean).join(' ');
}

export async function exportStandings(
  view: LeagueView,
  request: ScopeRequest,
): Promise<EncodedFile> {
  const { figures, roster } = view.snapshot;
  const standings = await figures.standings(view.scope(request));
  const hasByHand = standings.some(({ pointsByHand }) => pointsByHand !== 0);
  const rows = standings.map((row) => [
    row.rank,
    roster.get(row.memberId).name,
    row.played,
    row.wins,
    Number(row.points.toFixed(4)),
    row.nightsCounted,
    row.previousRank,
    ...(hasByHand ? [row.pointsByHand] : []),
  ]);
  const header = ['rank', 'name', 'played', 'wins', 'points', 'nights', 'previous rank'];
  if (hasByHand) header.push('points by hand');
  return writeCsv(titleOf(view, request, 'standings'), [header, ...rows]);
}

function* rowsOfResults({ snapshot }: LeagueView, scope: Scope): Generator<OutputCell[]> {
  const { figures, roster, league, titles, finalTables } = snapshot;
  const results = figures.history.filter((result) => isInScope(result, scope));
  // Without teams, scores, one side or a final, the file keeps the columns that programs already read.
  const isPlain = results.every(
    ({ isWon, places }) =>
      isWon === null &&
      places.every(({ team, score }) => team === undefined && score === undefined),
  );
  const header = ['date', 'time', 'result', 'round', 'table', 'game', 'name', 'place'];
  if (!isPlain) header.push('team', 'score', 'outcome');
  const hasFinal = results.some(({ isFinal }) => isFinal);
  if (hasFinal) header.push('stage');
  yield header;
  const finalTableOf = finalTableFinder(finalTables);
  for (const [index, result] of results.entries()) {
    const { day, playedAt, round, table, titleId, isWon, places } = result;
    const time = localTime(playedAt, league.timeZone).toFormat('HH:mm:ss', { locale: 'en' });
    const occasion = [day, time, index + 1, round, table, titles.get(titleId).name];
    const outcome = isWon === null ? null : isWon ? 'won' : 'lost';
    const finalTable = finalTableOf(result);
    for (const { memberId, place, team = null, score = null } of places) {
      const row: OutputCell[] = [...occasion, roster.get(memberId).name, place];
      if (!isPlain) row.push(team, score, outcome);
      if (hasFinal) row.push(finalTable ? stageOf(finalTable).toLowerCase() : null);
      yield row;
    }
  }
}

function* rowsOfAdjustments({ snapshot }: LeagueView, { period }: Scope): Generator<OutputCell[]> {
  // An import would take a column called "points" for the scores of a game.
  yield ['date', 'name', 'points by hand', 'reason'];
  for (const { day, memberId, points, reason, isVoid } of snapshot.adjustments) {
    if (!isVoid && isInPeriod(day, period))
      yield [day, snapshot.roster.get(memberId).name, points, reason];
  }
}

const LISTS = { results: rowsOfResults, 'points by hand': rowsOfAdjustments };

/** Without those that are void. Results are in the form that the import reads. */
export async function exportList(
  workers: WorkerPool,
  view: LeagueView,
  list: keyof typeof LISTS,
  request: ScopeRequest,
): Promise<EncodedFile> {
  view.require('MEMBER');
  const rows = LISTS[list](view, view.scope(request));
  const title = titleOf(view, request, list);
  return workers.runPrepared(
    signedIn(view.caller).playerId,
    WRITE_CSV,
    async () => [title, await pack(rows)] as const,
  );
}
