import type { Transaction } from '../../db/database.ts';
import { ACCESS_TOPIC } from '../../lobby/league-access.ts';
import { LEAGUE_TOPIC, type Locked } from '../snapshot/cache.ts';
import type { LeagueTransactions } from '../snapshot/transactions.ts';
import { nearestFreeName } from './names.ts';

/** An organiser, or else a member with an account, or else any member who has claimed a name. */
async function heirOf({ tx, snapshot }: Locked): Promise<{ id: string } | null> {
  return tx.leagueMember.findFirst({
    where: {
      leagueId: snapshot.league.id,
      playerId: { not: null },
      role: { in: ['ORGANISER', 'MEMBER'] },
    },
    orderBy: [
      { role: 'desc' },
      { player: { usernameKey: { sort: 'asc', nulls: 'last' } } },
      { id: 'asc' },
    ],
  });
}

async function forgetIn(locked: Locked, playerId: string, anonymousName: string): Promise<void> {
  const { tx, snapshot, revise } = locked;
  const member = snapshot.roster.ofPlayer(playerId);
  if (!member) return;
  revise();
  const name = nearestFreeName(snapshot.roster, anonymousName);
  const data = { ...name, playerId: null, role: 'MEMBER', isRetired: true };
  await tx.leagueMember.update({ where: { id: member.id }, data });
  if (member.role !== 'OWNER') return;
  const heir = await heirOf(locked);
  if (heir) await tx.leagueMember.update({ where: { id: heir.id }, data: { role: 'OWNER' } });
  else await tx.league.delete({ where: { id: snapshot.league.id } });
}

/**
 * Makes a deleted account's member names anonymous and hands its leagues on. A league that nobody
 * else has joined goes with it. Call the returned function after the commit.
 */
export async function handOver(
  { cache, bus }: LeagueTransactions,
  tx: Transaction,
  playerId: string,
  anonymousName: string,
): Promise<() => void> {
  // In a fixed order, so that two deletions cannot wait for each other's locks.
  const members = await tx.leagueMember.findMany({
    where: { playerId },
    orderBy: { leagueId: 'asc' },
  });
  for (const { leagueId } of members) {
    await cache.changeIn(tx, leagueId, (locked) => forgetIn(locked, playerId, anonymousName));
  }
  await tx.checkIn.deleteMany({ where: { playerId } });
  return () => {
    for (const { leagueId } of members) {
      bus.publish(ACCESS_TOPIC, leagueId);
      bus.publish(LEAGUE_TOPIC, leagueId);
    }
  };
}
