import { Refusal } from '../support/refusal.ts';
import type { Transaction } from './database.ts';
import { Prisma } from './generated/client.ts';

/*
 * Every stored thing that is counted belongs to one row: an account, a deck or a league. Whoever adds
 * one calls `lockOwner`, then counts, then calls `checkRoomFor`, all in the transaction that adds it.
 * The lock is the database's, so requests take turns on every instance. A transaction that locks a
 * player and something else locks the player last.
 */

type OwnerTable = 'players' | 'decks' | 'leagues';

/** Holds the row until the transaction ends. Null if there is none. */
export async function lockOwner<Row = object>(
  transaction: Transaction,
  table: OwnerTable,
  id: string,
  column = 'id',
): Promise<Row | null> {
  const [row] = await transaction.$queryRaw<Row[]>`
    SELECT ${Prisma.raw(column)} FROM ${Prisma.raw(table)} WHERE id = ${id} FOR NO KEY UPDATE`;
  return row ?? null;
}

/** `count` includes what is being added. */
export function checkRoomFor(
  what: string,
  count: number,
  limit: number,
  { advice, field }: { readonly advice?: string; readonly field?: string } = {},
): void {
  if (count <= limit) return;
  const message = `The limit is ${limit.toLocaleString('en')} ${what}.`;
  throw new Refusal('LIMIT_EXCEEDED', advice ? `${message} ${advice}` : message, { field });
}
