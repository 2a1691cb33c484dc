import type { Caller } from '../../accounts/caller.ts';
import type { Transaction } from '../../db/database.ts';
import type { Seat } from '../../engine/rules/types.ts';
import { Refusal } from '../../support/refusal.ts';
import type { Roster } from '../snapshot/roster.ts';
import { type Change, type LeagueTransactions, theLeague } from '../snapshot/transactions.ts';
import { mergeMembers } from './merge.ts';

/** The seats of a finished game, with each linked chat user's account in the chat user's place. */
export async function withLinkedAccounts(
  tx: Transaction,
  roster: Roster,
  seats: readonly Seat[],
): Promise<Seat[]> {
  const playerIds = seats.flatMap(({ playerId, firstPlayerId }) => [playerId, firstPlayerId]);
  // Locked, so that a link made meanwhile waits, and then finds the member that this game adds.
  const links = await tx.$queryRaw<{ playerId: string; accountId: string | null }[]>`
    SELECT player_id AS "playerId", account_id AS "accountId" FROM account_links
    WHERE player_id = ANY (${playerIds}::text[]) ORDER BY player_id FOR SHARE`;
  const accountIds = new Map<string, string>();
  for (const { playerId, accountId } of links) {
    // Nobody plays against themselves.
    if (accountId === null || playerIds.includes(accountId)) continue;
    // An organiser has said who the chat user is, and the league does not know the account.
    if (roster.playedBy(playerId) && !roster.playedBy(accountId)) continue;
    accountIds.set(playerId, accountId);
    playerIds.push(accountId);
  }
  return seats.map((seat) => ({
    ...seat,
    playerId: accountIds.get(seat.playerId) ?? seat.playerId,
    firstPlayerId: accountIds.get(seat.firstPlayerId) ?? seat.firstPlayerId,
  }));
}

/** A linked chat user who joined a league in their own right would be a second member. */
export async function refuseIfLinked({ tx, caller: { playerId, grant } }: Change): Promise<void> {
  if (grant && (await tx.accountLink.count({ where: { playerId, accountId: { not: null } } })) > 0)
    throw new Refusal('CONFLICT', 'You are linked to an account. Open the invite with that.');
}

/** The member always ends up the account's, so that none of its rights can pass to the key. */
async function joinIn(change: Change, keyPlayerId: string): Promise<void> {
  const { tx, snapshot, view, caller } = change;
  const chatMember = snapshot.roster.ofPlayer(keyPlayerId);
  if (!chatMember) return;
  const own = snapshot.roster.playedBy(caller.playerId);
  // With no player, or the merge would go on counting the chat user's games after an unlinking.
  const freed = { ...chatMember, playerId: null };
  // They are one member already if an organiser has merged them, and kept the chat user's claim.
  if (!own || own.id === freed.id) {
    const aliases = freed.aliases.filter((id) => id !== caller.playerId);
    const data = { playerId: caller.playerId, aliases };
    await tx.leagueMember.update({ where: { id: freed.id }, data });
    change.revise();
    change.changeAccess();
  } else if (freed.role === 'VISITOR' || view.isOrganiser) {
    await mergeMembers(change, own, freed, 'code');
  } else if (own === view.me && !view.isMember) {
    await mergeMembers(change, freed, own, 'code');
  } else {
    // Or a member could take any unclaimed name's results, by claiming it as a chat user.
    const message = `${own.name} and ${freed.name} have both joined it. An organiser can merge the two.`;
    throw new Refusal('CONFLICT', message);
  }
}

/** Gives the caller's account what a chat user has in each league. Returns where it could not. */
export async function joinLinkedMembers(
  transactions: LeagueTransactions,
  caller: Caller,
  keyPlayerId: string,
): Promise<string[]> {
  const members = await transactions.prisma.leagueMember.findMany({
    where: { playerId: keyPlayerId },
    orderBy: { leagueId: 'asc' },
  });
  const notes: string[] = [];
  for (const { leagueId } of members) {
    const target = theLeague(leagueId);
    try {
      await transactions.commit(caller, target, null, (change) => joinIn(change, keyPlayerId));
    } catch (error) {
      if (error === target.hidden) continue;
      if (!(error instanceof Refusal) || error.code !== 'CONFLICT') throw error;
      const { isVisible, snapshot } = await transactions.look(caller, target);
      const league = isVisible ? snapshot.league.name : 'a league that you have visited';
      notes.push(`Your earlier results in ${league} stay under two names. ${error.message}`);
    }
  }
  return notes;
}
