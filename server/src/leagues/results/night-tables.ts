import { hasEnded } from '../../engine/rules/seats.ts';
import type { GameStatus } from '../../engine/rules/types.ts';
import { Refusal } from '../../support/refusal.ts';
import { dayAt } from '../calendar.ts';
import type { Locked } from '../snapshot/cache.ts';
import type { Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot, Result } from '../snapshot/snapshot.ts';
import type { ResultDetails } from './store.ts';

type Occasion = Pick<ResultDetails, 'playedAt' | 'nightId' | 'round' | 'table'>;

interface TableAddress {
  readonly night: Night;
  readonly round: number;
  readonly number: number;
}

function addressOf(snapshot: LeagueSnapshot, occasion: Occasion): TableAddress | null {
  const { playedAt, nightId, round, table: number } = occasion;
  const night =
    snapshot.night(nightId) ?? snapshot.nightOn(dayAt(playedAt, snapshot.league.timeZone));
  return night && round !== null && number !== null ? { night, round, number } : null;
}

function resultsAt(snapshot: LeagueSnapshot, { night, round, number }: TableAddress): Result[] {
  return snapshot.resultsAt(night.date, round, number);
}

/** Whether a result that is not void has this day, round and table. */
export function isTableTaken(snapshot: LeagueSnapshot, occasion: Occasion): boolean {
  const address = addressOf(snapshot, occasion);
  return address !== null && resultsAt(snapshot, address).length > 0;
}

async function checkFree(
  { tx, snapshot }: Pick<Locked, 'tx' | 'snapshot'>,
  address: TableAddress,
  tableId: string,
): Promise<void> {
  const refuse = (why: string): never => {
    const message = `Table ${address.number} of round ${address.round} ${why}`;
    throw new Refusal('CONFLICT', message, { field: 'table' });
  };
  if (resultsAt(snapshot, address).length > 0)
    refuse('already has a result. Correct that one, or void it first.');
  const game = await tx.game.findUnique({
    where: { creationKey: tableId },
    select: { status: true },
  });
  if (game && !hasEnded({ status: game.status as GameStatus }))
    refuse('has a game that is not over, and its result will come by itself.');
}

/**
 * Applies the rules of a table that a night opened to a result that is to count: the table takes one,
 * timed by its round if it has real cards. `own` may stay where it is, as 0.1.0 allowed several.
 */
export async function atNightTable<T extends Occasion>(
  locked: Pick<Locked, 'tx' | 'snapshot'>,
  details: T,
  own?: Result,
): Promise<T> {
  const { tx, snapshot } = locked;
  const address = addressOf(snapshot, details);
  if (!address) return details;
  const { night, round, number } = address;
  const table = await tx.nightTable.findFirst({ where: { nightId: night.id, round, number } });
  if (!table) return details;
  const isThere = own !== undefined && resultsAt(snapshot, address).includes(own);
  if (!isThere) await checkFree(locked, address, table.id);
  return table.hasRealCards && table.openedAt
    ? { ...details, nightId: night.id, playedAt: table.openedAt.getTime() }
    : details;
}
