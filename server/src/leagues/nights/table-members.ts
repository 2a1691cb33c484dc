import { isInFinal } from '../finals/final-tables.ts';
import { deleteTables } from '../finals/removal.ts';
import type { Member } from '../snapshot/rows.ts';
import { latestRound, resultAt, type Table } from './night-state.ts';
import type { NightChange } from './nights.ts';

/** Nobody knows when a table with real cards starts, so it counts as waiting until its result. */
export function isWaiting({ snapshot, night }: NightChange, table: Table): boolean {
  return table.game ? table.game.status === 'LOBBY' : !resultAt(snapshot, night, table);
}

/** A table that is left with nobody is deleted, unless a season's champion depends on it. */
export async function takeOff(
  change: NightChange,
  members: readonly Member[],
  tables: readonly Table[],
): Promise<void> {
  const { tx, snapshot } = change;
  for (const { id, memberIds: before } of tables) {
    const memberIds = before.filter((each) => !members.includes(snapshot.roster.get(each)));
    if (memberIds.length === before.length) continue;
    if (memberIds.length === 0 && !isInFinal(snapshot.finalTables, id))
      await deleteTables(change, [id]);
    else await tx.nightTable.update({ where: { id }, data: { memberIds } });
  }
}

/** Makes this the member's one table in the latest round. */
export async function putAt(change: NightChange, member: Member, tableId: string): Promise<void> {
  const tables = latestRound(change.nightState);
  const table = tables.find(({ id }) => id === tableId);
  if (!table || change.snapshot.roster.getAll(table.memberIds).includes(member)) return;
  await takeOff(change, [member], tables);
  await change.tx.nightTable.update({
    where: { id: tableId },
    data: { memberIds: { push: member.id } },
  });
}
