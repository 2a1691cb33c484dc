import { Refusal } from '../../support/refusal.ts';
import type { Locked } from '../snapshot/cache.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { stageOf } from './final-tables.ts';

/** The one way to delete tables of a night, since some may be part of a season's final. */
export async function deleteTables(
  { tx, snapshot, revise }: Locked,
  tableIds: readonly string[],
): Promise<void> {
  const going = snapshot.finalTables.filter(({ tableId }) => tableIds.includes(tableId));
  const isHeatOfAFinal = going.some(
    ({ seasonId }) =>
      seasonId !== null &&
      snapshot.finalTables.some(
        (other) =>
          other.seasonId === seasonId && stageOf(other) === 'FINAL' && !going.includes(other),
      ),
  );
  if (isHeatOfAFinal) throw new Refusal('CONFLICT', 'Take back the final before its heats.');
  if (going.length > 0) revise();
  await tx.nightTable.deleteMany({ where: { id: { in: [...tableIds] } } });
}

/** Deleting such a night would change the champion, and give points for the final, in silence. */
export function checkHoldsNoFinal(snapshot: LeagueSnapshot, nightId: string): void {
  const held = snapshot.finalTables.filter((table) => table.nightId === nightId);
  const season = snapshot.seasons.find(({ id }) => held.some(({ seasonId }) => seasonId === id));
  if (season) {
    const message = `This night holds the final of ${season.name}. Take that back first.`;
    throw new Refusal('CONFLICT', message);
  }
}
