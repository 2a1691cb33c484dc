import type { Caller } from '../../accounts/caller.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import { hasEnded } from '../../engine/rules/seats.ts';
import type { GameState } from '../../engine/rules/types.ts';
import type { Live } from '../../engine/runtime/live.ts';
import type { Lobbies } from '../../lobby/lobbies.ts';
import { Refusal } from '../../support/refusal.ts';
import { LEAGUE_TOPIC } from '../snapshot/cache.ts';
import type { Roster } from '../snapshot/roster.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import type { Seen } from '../snapshot/view.ts';
import { latestRound, playerIdOf } from './night-state.ts';
import type { Nights } from './nights.ts';

/** One seat or table that will not do as asked must not hold up the rest of the room. */
export async function unlessRefused(attempt: Promise<unknown>): Promise<void> {
  try {
    await attempt;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
  }
}

/** Gives members their seats in the games of a night's latest round. */
export class SeatAssigner {
  constructor(
    private readonly nights: Nights,
    private readonly parts: Infrastructure & { live: Live; lobbies: Lobbies },
  ) {}

  /**
   * Skips members who have not checked in or claimed their name. One whose seat is on another phone
   * asks for it, and `approver`, an organiser who has just vouched for them, approves if allowed.
   */
  async seat(
    night: Seen<Night>,
    isWanted: (member: Member) => boolean,
    approver?: Caller,
  ): Promise<void> {
    const { roster, league } = night.view.snapshot;
    const nightState = await this.nights.stateOf(night);
    await Promise.all(
      latestRound(nightState).map(async ({ game, memberIds }) => {
        if (!game || hasEnded(game)) return;
        for (const member of roster.getAll(memberIds).filter(isWanted)) {
          const playerId = playerIdOf(roster, nightState, member);
          const state = playerId && (await this.parts.live.read(game.id));
          if (state) await unlessRefused(this.seatOne(roster, state, member, playerId, approver));
        }
      }),
    );
    this.parts.bus.publish(LEAGUE_TOPIC, league.id);
  }

  private async seatOne(
    roster: Roster,
    state: GameState,
    member: Member,
    playerId: string,
    approver?: Caller,
  ): Promise<void> {
    const seat = state.seats.findIndex(
      ({ memberId }) => memberId !== null && roster.get(memberId) === member,
    );
    const sitterId = state.seats[seat]?.playerId;
    if (sitterId === undefined)
      return this.parts.lobbies.giveSeat(state.id, { playerId, name: member.name }, member.id);
    if (sitterId === playerId) return;
    // Under the player's own name, so that the table sees who really asks.
    const { name } = await this.parts.prisma.player.findUniqueOrThrow({
      where: { id: playerId },
      select: { name: true },
    });
    const actor = { playerId, name, isOrganiser: false, isLetIn: true };
    const move = { name: 'REQUEST_SEAT', tableName: name, seat };
    await this.parts.live.move(state.id, { actor, move });
    if (approver)
      await this.parts.lobbies.answerSeatRequest(approver, { gameId: state.id }, playerId, true);
  }
}
