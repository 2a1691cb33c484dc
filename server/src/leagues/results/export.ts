import { signedIn } from '../../accounts/caller.ts';
import type { EncodedFile } from '../../files/file.ts';
import { pack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { type OutputCell, WRITE_CSV, writeCsv } from '../../files/write-table.ts';
import { pluginOf } from '../../lobby/playable-game.ts';
import { localTime } from '../calendar.ts';
import type { Scope } from '../figures/figures.ts';
import { isInScope } from '../figures/figures.ts';
import type { LeagueView, ScopeRequest } from '../snapshot/view.ts';

function titleOf({ snapshot }: LeagueView, { seasonId, kind }: ScopeRequest, what: string): string {
  const parts = [
    snapshot.league.name,
    seasonId && snapshot.season(seasonId)?.name,
    kind && pluginOf(snapshot.games, kind).rules.title,
    what,
  ];
  return parts.filter(Boolean).join(' ');
}

export async function exportStandings(
  view: LeagueView,
  request: ScopeRequest,
): Promise<EncodedFile> {
  const { figures, roster } = view.snapshot;
  const rows = (await figures.standings(view.scope(request))).map((row) => [
    row.rank,
    roster.get(row.memberId).name,
    row.played,
    row.wins,
    Number(row.points.toFixed(4)),
    row.nightsCounted,
    row.previousRank,
  ]);
  const header = ['rank', 'name', 'played', 'wins', 'points', 'nights', 'previous rank'];
  return writeCsv(titleOf(view, request, 'standings'), [header, ...rows]);
}

function* rowsOfResults({ snapshot }: LeagueView, scope: Scope): Generator<OutputCell[]> {
  const { figures, roster, league, games } = snapshot;
  yield ['date', 'time', 'result', 'round', 'table', 'game', 'name', 'place'];
  const results = figures.history.filter((result) => isInScope(result, scope));
  for (const [index, { day, playedAt, round, table, kind, places }] of results.entries()) {
    const time = localTime(playedAt, league.timeZone).toFormat('HH:mm:ss', { locale: 'en' });
    const { title } = pluginOf(games, kind).rules;
    for (const { memberId, place } of places)
      yield [day, time, index + 1, round, table, title, roster.get(memberId).name, place];
  }
}

/** In the form that the import reads, without the void results. */
export async function exportResults(
  workers: WorkerPool,
  view: LeagueView,
  request: ScopeRequest,
): Promise<EncodedFile> {
  view.require('MEMBER');
  const rows = rowsOfResults(view, view.scope(request));
  const title = titleOf(view, request, 'results');
  return workers.runPrepared(
    signedIn(view.caller).playerId,
    WRITE_CSV,
    async () => [title, await pack(rows)] as const,
  );
}
