import { LRUCache } from 'lru-cache';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import { batched } from '../support/batched.ts';

/** Who may see what has changed, so open subscriptions check again. */
export const ACCESS_TOPIC = 'access';

/** An owner is an organiser too. Someone who only sat in on a game is neither. */
export type LeagueRole = 'ORGANISER' | 'MEMBER';

type Roles = ReadonlyMap<string | null, LeagueRole>;

/** What games need to know of leagues. It is asked on every move, so it is cached. */
export class LeagueAccess {
  // The time limit covers a lost notice.
  private readonly cache = new LRUCache<string, Roles>({ max: 2000, ttl: 10_000 });
  private changes = 0;

  constructor(
    private readonly prisma: PrismaClient,
    bus: Bus,
  ) {
    bus.on(ACCESS_TOPIC, (leagueId) => {
      this.changes++;
      if (leagueId === null) this.cache.clear();
      else this.cache.delete(leagueId);
    });
  }

  roleIn(leagueId: string, playerId: string): Promise<LeagueRole | null> | LeagueRole | null {
    const roleOf = (roles: Roles): LeagueRole | null => roles.get(playerId) ?? null;
    const roles = this.cache.get(leagueId);
    return roles ? roleOf(roles) : this.load(leagueId).then(roleOf);
  }

  /** Reads the roles again, for someone who may have joined a moment ago on another instance. */
  async freshRoleIn(leagueId: string, playerId: string): Promise<LeagueRole | null> {
    return (await this.load(leagueId)).get(playerId) ?? null;
  }

  async leagueIdsOf(playerId: string): Promise<string[]> {
    const members = await this.prisma.leagueMember.findMany({
      where: { playerId, role: { not: 'VISITOR' } },
      select: { leagueId: true },
    });
    return members.map(({ leagueId }) => leagueId);
  }

  async checkMayOpenGame(leagueId: string, playerId: string): Promise<void> {
    if (await this.freshRoleIn(leagueId, playerId)) return;
    const field = 'leagueId';
    const isPublic = await this.prisma.league.count({ where: { id: leagueId, isPublic: true } });
    throw isPublic
      ? new Refusal('FORBIDDEN', 'Only the league’s members can open its games.', { field })
      : notFound('league', field);
  }

  private readonly load = batched(async (leagueIds: readonly string[]): Promise<Roles[]> => {
    const changesBefore = this.changes;
    const all = new Map(leagueIds.map((id) => [id, new Map<string | null, LeagueRole>()]));
    const members = await this.prisma.leagueMember.findMany({
      where: {
        leagueId: { in: [...all.keys()] },
        playerId: { not: null },
        role: { not: 'VISITOR' },
      },
      select: { leagueId: true, playerId: true, role: true },
    });
    for (const { leagueId, playerId, role } of members) {
      all.get(leagueId)?.set(playerId, role === 'MEMBER' ? 'MEMBER' : 'ORGANISER');
    }
    if (this.changes === changesBefore) for (const [id, roles] of all) this.cache.set(id, roles);
    return leagueIds.map((id) => all.get(id) ?? new Map());
  });
}
