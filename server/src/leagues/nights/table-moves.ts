import { checkRoomFor } from '../../db/counted-limits.ts';
import { newId } from '../../support/ids.ts';
import { Refusal } from '../../support/refusal.ts';
import { isInFinal } from '../finals/final-tables.ts';
import { MAX_TABLES_IN_A_NIGHT, MAX_TABLES_IN_A_ROUND } from '../limits.ts';
import type { Member } from '../snapshot/rows.ts';
import { found } from '../snapshot/transactions.ts';
import { latestRound, type Table, tableOf, unseatedAt } from './night-state.ts';
import { markPresent, type NightChange } from './nights.ts';
import { checkTables, mostAtATable } from './plan.ts';
import type { TableGame } from './seat-assigner.ts';
import { isWaiting, putAt, takeOff } from './table-members.ts';

/** A member is free to go unless they were dealt in, at a game that was not abandoned. */
export function checkFree(change: NightChange, games: readonly TableGame[], member: Member): void {
  const { snapshot, nightState } = change;
  const own = tableOf(snapshot.roster, nightState, member);
  if (!own || isWaiting(change, own) || own.game?.status === 'ABANDONED') return;
  const state = games.find(({ table }) => table.id === own.id)?.state;
  const startedWithout =
    state?.startedAt && unseatedAt(snapshot.roster, nightState, own, state.seats).includes(member);
  if (startedWithout) return;
  throw new Refusal('WRONG_PHASE', `${member.name} is at table ${own.number}, which has started.`);
}

/** As `checkFree`, for going to another table, which would undo the seeding of a final. */
function checkMayMove(change: NightChange, games: readonly TableGame[], member: Member): void {
  checkFree(change, games, member);
  const { snapshot, nightState } = change;
  if (isInFinal(snapshot.finalTables, tableOf(snapshot.roster, nightState, member)?.id))
    throw new Refusal('CONFLICT', `${member.name} was seeded at their table in the final.`);
}

export async function moveTo(
  change: NightChange,
  games: readonly TableGame[],
  member: Member,
  table: Table,
): Promise<void> {
  const { snapshot, nightState } = change;
  if (tableOf(snapshot.roster, nightState, member) === table) return;
  checkMayMove(change, games, member);
  if (!isWaiting(change, table))
    throw new Refusal('WRONG_PHASE', `Table ${table.number} has already started.`);
  if (table.memberIds.length >= mostAtATable(table.kind))
    throw new Refusal('GAME_FULL', `Table ${table.number} is full.`);
  await putAt(change, member, table.id);
  await markPresent(change, [member.id], true);
}

export function tableNumbered({ nightState }: NightChange, number: number): Table {
  const table = latestRound(nightState).find((each) => each.number === number);
  return found(table, 'table', 'table');
}

/** Stores a table like the others of the latest round, or finds it on a second try. Gives its id. */
export async function storeTable(
  change: NightChange,
  games: readonly TableGame[],
  memberIds: string[],
): Promise<string> {
  const { tx, snapshot, night, nightState } = change;
  const tables = latestRound(nightState);
  const last = tables.at(-1);
  if (!last || night.endedAt !== null)
    throw new Refusal('CONFLICT', 'No round is running. Open one instead.');
  if (!last.hasRealCards && !games.some(({ table }) => table.round === last.round))
    throw new Refusal('CONFLICT', 'The round is still opening. Try again.');
  checkTables(snapshot, [memberIds], { kind: last.kind, field: 'memberIds' });
  const same = tables.find((table) => table.memberIds.join() === memberIds.join());
  if (same && isWaiting(change, same)) return same.id;

  const members = snapshot.roster.getAll(memberIds);
  for (const member of members) checkMayMove(change, games, member);
  checkRoomFor('tables in a round', last.number + 1, MAX_TABLES_IN_A_ROUND);
  checkRoomFor('tables in a night', nightState.tables.length + 1, MAX_TABLES_IN_A_NIGHT);
  await takeOff(change, members, tables);
  const { nightId, round, kind, titleId, hasRealCards, openedAt } = last;
  const alike = { nightId, round, kind, titleId, hasRealCards, openedAt };
  const id = newId();
  await tx.nightTable.create({ data: { ...alike, id, number: last.number + 1, memberIds } });
  await markPresent(change, memberIds, true);
  return id;
}
