import { notFound } from '../rules/refusal.ts';

/** Who may see what has changed, so open subscriptions check again. */
export const ACCESS_TOPIC = 'access';

/** An owner is an organiser too. Someone who only sat in on a game is neither. */
export type LeagueRole = 'ORGANISER' | 'MEMBER';

/** What games need to know of leagues. No league exists yet, so nobody has a role in one. */
export class LeagueAccess {
  roleIn(leagueId: string, playerId: string): Promise<LeagueRole | null> | LeagueRole | null {
    void [leagueId, playerId];
    return null;
  }

  /** The leagues in which a player has a role. */
  leagueIdsOf(playerId: string): Promise<string[]> {
    void playerId;
    return Promise.resolve([]);
  }

  async checkMayOpenGame(leagueId: string, playerId: string): Promise<void> {
    if ((await this.roleIn(leagueId, playerId)) === null) throw notFound('league', 'leagueId');
  }
}
