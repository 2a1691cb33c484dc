import { checkRoomFor, lockOwner } from '../../db/counted-limits.ts';
import type { Transaction } from '../../db/database.ts';
import { MAX_LEAGUES_OWNED } from '../limits.ts';

/** Before a player gets a league, by making it or by being handed it. */
export async function checkRoomToOwn(tx: Transaction, playerId: string): Promise<void> {
  await lockOwner(tx, 'players', playerId);
  const owned = await tx.leagueMember.count({ where: { playerId, role: 'OWNER' } });
  checkRoomFor('leagues for one owner', owned + 1, MAX_LEAGUES_OWNED);
}
