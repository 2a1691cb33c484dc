import { type Caller, signedIn } from '../accounts/caller.ts';
import { runStatement, statement } from '../db/prepared.ts';
import { refuseIfRemoved } from '../engine/rules/lobby.ts';
import { presentSeatOf } from '../engine/rules/seats.ts';
import type { Person } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { batchedLists } from '../support/batched.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import type { LobbyParts } from './lobbies.ts';

interface WaitingRow extends Person {
  readonly gameId: string;
}

const READ_WAITING = statement(`
  SELECT game_id AS "gameId", player_id AS "playerId", name
  FROM participants JOIN players ON players.id = player_id
  WHERE game_id = ANY ($1::text[]) AND waiting_since IS NOT NULL
    AND deleted_at IS NULL AND disabled_at IS NULL
  ORDER BY waiting_since, player_id`);

const CARRY_OVER = statement(`
  UPDATE participants SET waiting_since = earlier.waiting_since FROM participants AS earlier
  WHERE participants.game_id = $2 AND NOT participants.has_seat
    AND earlier.game_id = $1 AND earlier.player_id = participants.player_id
    AND earlier.waiting_since IS NOT NULL`);

/** Those who wait for a seat in a game's rematch. Like watching, waiting is no event. */
export class NextGameQueue {
  constructor(private readonly parts: LobbyParts) {}

  /** The longest waiting first. */
  readonly of: (gameId: string) => Promise<Person[]> = batchedLists(
    (row: WaitingRow) => row.gameId,
    (gameIds) => runStatement<WaitingRow>(this.parts.database, READ_WAITING, [gameIds]),
  );

  /** Counts from 1. */
  async placeOf(caller: Caller | null, gameId: string): Promise<number | null> {
    const index = (await this.of(gameId)).findIndex(
      ({ playerId }) => playerId === caller?.playerId,
    );
    return index < 0 ? null : index + 1;
  }

  /** For someone who watches the game. Asking again keeps their place. */
  async enter(caller: Caller, gameId: string): Promise<GameView> {
    const { prisma, clock, games } = this.parts;
    const { playerId } = caller;
    const seen = await games.look(caller, gameId);
    if (!seen) throw notFound('game');
    refuseIfRemoved(seen.state, playerId);
    if (presentSeatOf(seen.state, playerId) !== null)
      throw new Refusal('CONFLICT', 'You have a seat, and will keep it in the next game.');
    await prisma.participant.updateMany({
      where: { gameId, playerId, waitingSince: null },
      data: { waitingSince: new Date(clock.now()) },
    });
    return games.get(caller, gameId);
  }

  async leave(someone: Caller | null, gameId: string): Promise<GameView> {
    const caller = signedIn(someone);
    await this.parts.prisma.participant.updateMany({
      where: { gameId, playerId: caller.playerId },
      data: { waitingSince: null },
    });
    return this.parts.games.get(caller, gameId);
  }

  /** Whoever got no seat in the rematch keeps their place for the game after it. */
  async carryOver(endedId: string, rematchId: string): Promise<void> {
    await runStatement(this.parts.database, CARRY_OVER, [endedId, rematchId]);
  }
}
