import type { Day } from '../figures/types.ts';
import type { Entrant } from './seeding.ts';

/** A night's table that is a heat or a final. */
export interface FinalTableRow {
  readonly tableId: string;
  /** Null once the season is deleted. */
  readonly seasonId: string | null;
  readonly nightId: string;
  readonly day: Day;
  readonly round: number;
  readonly table: number;
  /** Null for the final itself. */
  readonly advancing: number | null;
  readonly entrants: readonly Entrant[];
  readonly absentIds: readonly string[];
}

export type FinalStage = 'HEAT' | 'FINAL';

export function stageOf({ advancing }: Pick<FinalTableRow, 'advancing'>): FinalStage {
  return advancing === null ? 'FINAL' : 'HEAT';
}

export function isInFinal(rows: readonly FinalTableRow[], tableId: string | undefined): boolean {
  return rows.some((each) => each.tableId === tableId);
}

interface Occasion {
  readonly day: Day;
  readonly round: number | null;
  readonly table: number | null;
}

/** Finds the heat or final that a result comes from, if any. */
export function finalTableFinder(
  rows: readonly FinalTableRow[],
): (result: Occasion) => FinalTableRow | undefined {
  const keyOf = ({ day, round, table }: Occasion): string => `${day} ${round} ${table}`;
  const byOccasion = new Map(rows.map((row) => [keyOf(row), row]));
  return (result) => (rows.length === 0 ? undefined : byOccasion.get(keyOf(result)));
}
