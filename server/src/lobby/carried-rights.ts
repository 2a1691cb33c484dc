import type { PrismaClient } from '../db/database.ts';
import type { GameState } from '../engine/rules/types.ts';
import { Refusal } from '../support/refusal.ts';
import type { LeagueAccess } from './league-access.ts';
import { type PlayableGame, pluginOf, type PropSources } from './playable-game.ts';

export interface CarriedRightsParts extends PropSources {
  readonly plugins: readonly PlayableGame[];
  readonly prisma: PrismaClient;
  readonly leagueAccess: LeagueAccess;
}

const NO_LONGER_SHARED =
  'It was deleted, or is not shared with whoever opened or hosts this game. Open one with other settings.';

/** A lobby outlasts the rights that it was opened with, so they are checked again as they are used. */
export class CarriedRights {
  constructor(private readonly parts: CarriedRightsParts) {}

  /** It rests on whoever opened the lobby or starts it, and not on a host who may only be named. */
  async checkStart(state: GameState, starterId: string): Promise<void> {
    const playerIds = [...new Set([starterId, state.opening?.openedById ?? starterId])];
    await this.checkLeague(state.leagueId, playerIds);
    await this.checkSettings(state, playerIds);
  }

  /** Passes when one of the players may use all that the settings name. */
  async checkSettings({ kind, settings }: GameState, playerIds: readonly string[]): Promise<void> {
    const plugin = pluginOf(this.parts.plugins, kind);
    for (const [index, playerId] of playerIds.entries()) {
      try {
        return await plugin.checkRights?.({ playerId }, settings, this.parts);
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'NOT_FOUND') throw error;
        if (index === playerIds.length - 1)
          throw new Refusal(error.code, `${error.message} ${NO_LONGER_SHARED}`, error.details);
      }
    }
  }

  private async checkLeague(id: string | null, playerIds: readonly string[]): Promise<void> {
    if (id === null) return;
    const { leagueAccess, prisma } = this.parts;
    for (const playerId of playerIds)
      if ((await leagueAccess.leagueIdsOf(playerId)).includes(id)) return;
    // A deleted league takes no result, so its game is a friendly one.
    if ((await prisma.league.count({ where: { id } })) === 0) return;
    throw new Refusal(
      'FORBIDDEN',
      'Whoever opened this game is no longer in its league, so only a member can start it.',
      { field: 'leagueId' },
    );
  }
}
