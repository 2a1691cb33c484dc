import type { Caller } from '../accounts/caller.ts';
import type { PrismaClient } from '../db/database.ts';
import { type LeagueAccess, type LeagueRights, NO_RIGHTS } from '../lobby/league-access.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import type { SnapshotCache } from './snapshot/cache.ts';
import { LeagueView } from './snapshot/view.ts';

/** Answers games' questions from the same snapshots that the leagues' own rights come from. */
export class SnapshotAccess implements LeagueAccess {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly cache: SnapshotCache,
  ) {}

  async rightsIn(leagueId: string, caller: Caller): Promise<LeagueRights> {
    const snapshot = this.cache.recent(leagueId);
    return snapshot ? new LeagueView(snapshot, caller) : this.freshRightsIn(leagueId, caller);
  }

  async freshRightsIn(leagueId: string, caller: Caller): Promise<LeagueRights> {
    const snapshot = await this.cache.readUntallied(leagueId);
    return snapshot ? new LeagueView(snapshot, caller) : NO_RIGHTS;
  }

  async leagueIdsOf(playerId: string): Promise<string[]> {
    const members = await this.prisma.leagueMember.findMany({
      where: { playerId, role: { not: 'VISITOR' } },
      select: { leagueId: true },
    });
    return members.map(({ leagueId }) => leagueId);
  }

  async checkMayOpenGame(leagueId: string, caller: Caller): Promise<void> {
    const snapshot = await this.cache.readUntallied(leagueId);
    if (snapshot && new LeagueView(snapshot, caller).isMember) return;
    const field = 'leagueId';
    throw snapshot?.league.isPublic
      ? new Refusal('FORBIDDEN', 'Only the league’s members can open its games.', { field })
      : notFound('league', field);
  }
}
