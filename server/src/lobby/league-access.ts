import type { Caller } from '../accounts/caller.ts';

/** Who may see what has changed, so open subscriptions check again. */
export const ACCESS_TOPIC = 'access';

export interface LeagueRights {
  readonly isMember: boolean;
  readonly isOrganiser: boolean;
}

export const NO_RIGHTS: LeagueRights = { isMember: false, isOrganiser: false };

/** What games need to know of leagues. */
export interface LeagueAccess {
  /** Quick enough for every move. It may lag by a few seconds when a notice is lost. */
  rightsIn(leagueId: string, caller: Caller): Promise<LeagueRights>;
  /** Asks the database, for someone who may have joined a moment ago on another instance. */
  freshRightsIn(leagueId: string, caller: Caller): Promise<LeagueRights>;
  leagueIdsOf(playerId: string): Promise<string[]>;
  checkMayOpenGame(leagueId: string, caller: Caller): Promise<void>;
}
