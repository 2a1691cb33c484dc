import { isWin } from '../figures/sides.ts';
import type { Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot, Result } from '../snapshot/snapshot.ts';
import { type FinalTableRow, stageOf } from './final-tables.ts';
import { type PlayedHeat, qualifiersOf } from './seeding.ts';

export type FinalStatus = 'HEATS' | 'HEATS_PLAYED' | 'FINAL' | 'DECIDED';

export interface FinalTable extends FinalTableRow {
  /** Null while it has none that is not void. */
  readonly result: Result | null;
}

/** How far a season's final has come. Only its tables are stored: the rest follows from results. */
export interface Final {
  readonly season: Season;
  readonly status: FinalStatus;
  readonly heats: readonly FinalTable[];
  /** The table whose winner is the champion. */
  readonly decider: FinalTable | null;
  /** Those whom the heats, as their results now stand, send through. */
  readonly qualifiedIds: readonly string[];
  /** Those of them who have no seat in the final, because a heat was corrected after it opened. */
  readonly missedOutIds: readonly string[];
  readonly championIds: readonly string[];
}

/** With today's member ids. Two entrants who were merged are one, with the better seed. */
function tableOf(snapshot: LeagueSnapshot, row: FinalTableRow): FinalTable {
  const { roster } = snapshot;
  const entrants = row.entrants
    .filter(({ memberId }) => roster.knows(memberId))
    .map(({ memberId, seed }) => ({ memberId: roster.get(memberId).id, seed }))
    .filter((each, index, all) => all.findIndex((e) => e.memberId === each.memberId) === index);
  const result = snapshot.resultsAt(row.day, row.round, row.table).at(-1);
  return { ...row, entrants, absentIds: roster.knownIds(row.absentIds), result: result ?? null };
}

export function playedHeats(heats: readonly FinalTable[]): PlayedHeat[] {
  return heats.flatMap(({ entrants, advancing, result }) =>
    result && advancing !== null ? { entrants, advancing, places: result.places } : [],
  );
}

/** Null for a season with no final. */
export function finalOf(snapshot: LeagueSnapshot, season: Season): Final | null {
  const tables = snapshot.finalTables
    .filter(({ seasonId }) => seasonId === season.id)
    .map((row) => tableOf(snapshot, row));
  if (tables.length === 0) return null;
  const heats = tables.filter((table) => stageOf(table) === 'HEAT');
  const decider = tables.find((table) => stageOf(table) === 'FINAL') ?? null;
  const result = decider?.result;

  const finalists = [...(decider?.entrants ?? []), ...(result?.places ?? [])];
  const isFinalist = (id: string): boolean => finalists.some(({ memberId }) => memberId === id);
  const wasPresent = (id: string): boolean => isFinalist(id) || !decider?.absentIds.includes(id);
  const played = playedHeats(heats);
  const qualifiedIds = qualifiersOf(played, wasPresent, snapshot.roster.nameKeyOf).seated.map(
    ({ memberId }) => memberId,
  );
  const winners = result?.places.filter((place) => isWin(result, place)) ?? [];
  const heatsStatus = played.length === heats.length ? 'HEATS_PLAYED' : 'HEATS';
  return {
    season,
    status: result ? 'DECIDED' : decider ? 'FINAL' : heatsStatus,
    heats,
    decider,
    qualifiedIds,
    missedOutIds: decider ? qualifiedIds.filter((id) => !isFinalist(id)) : [],
    championIds: winners.map(({ memberId }) => memberId),
  };
}
