import type { EncodedFile } from '../../files/file.ts';
import { type OutputCell, writeCsv } from '../../files/write-table.ts';
import { pluginOf } from '../../lobby/playable-game.ts';
import { localTime } from '../calendar.ts';
import { isInScope } from '../figures/figures.ts';
import { eachInSlices } from '../figures/slices.ts';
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

/** In the form that the import reads, without the void results. */
export async function exportResults(view: LeagueView, request: ScopeRequest): Promise<EncodedFile> {
  view.require('MEMBER');
  const { figures, roster, league, games } = view.snapshot;
  const scope = view.scope(request);
  const rows: OutputCell[][] = [
    ['date', 'time', 'result', 'round', 'table', 'game', 'name', 'place'],
  ];
  const results = figures.history.filter((result) => isInScope(result, scope));
  await eachInSlices(
    results.entries(),
    ([index, { day, playedAt, round, table, kind, places }]) => {
      const time = localTime(playedAt, league.timeZone).toFormat('HH:mm:ss', { locale: 'en' });
      for (const { memberId, place } of places) {
        rows.push([
          day,
          time,
          index + 1,
          round,
          table,
          pluginOf(games, kind).rules.title,
          roster.get(memberId).name,
          place,
        ]);
      }
    },
  );
  return writeCsv(titleOf(view, request, 'results'), rows);
}
