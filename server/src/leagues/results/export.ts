import { signedIn } from '../../accounts/caller.ts';
import type { EncodedFile } from '../../files/file.ts';
import { pack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { type OutputCell, WRITE_CSV, writeCsv } from '../../files/write-table.ts';
import { localTime } from '../calendar.ts';
import type { Scope } from '../figures/figures.ts';
import { isInScope } from '../figures/figures.ts';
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
  const { figures, roster, league, titles } = snapshot;
  const results = figures.history.filter((result) => isInScope(result, scope));
  // Without teams, scores or one side, the file keeps the columns that programs already read.
  const isPlain = results.every(
    ({ isWon, places }) =>
      isWon === null &&
      places.every(({ team, score }) => team === undefined && score === undefined),
  );
  const header = ['date', 'time', 'result', 'round', 'table', 'game', 'name', 'place'];
  yield isPlain ? header : [...header, 'team', 'score', 'outcome'];
  for (const [index, result] of results.entries()) {
    const { day, playedAt, round, table, titleId, isWon, places } = result;
    const time = localTime(playedAt, league.timeZone).toFormat('HH:mm:ss', { locale: 'en' });
    const occasion = [day, time, index + 1, round, table, titles.get(titleId).name];
    const outcome = isWon === null ? null : isWon ? 'won' : 'lost';
    for (const { memberId, place, team = null, score = null } of places) {
      const row = [...occasion, roster.get(memberId).name, place];
      yield isPlain ? row : [...row, team, score, outcome];
    }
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
