import { type Caller, signedIn } from '../accounts/caller.ts';
import { hasControls, hasEnded, presentSeatOf } from '../engine/rules/seats.ts';
import type { GameState, Sitter } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { batchedBy } from '../support/batched.ts';
import { mapStream } from '../support/channel.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import type { Lobbies, LobbyParts } from './lobbies.ts';

/** The key is the ended game's id. */
const REMATCH_TOPIC = 'rematch';

/** A new lobby for an ended game's table: its settings, host, players and watchers. */
export class Rematches {
  constructor(
    private readonly parts: LobbyParts,
    private readonly lobbies: Lobbies,
  ) {}

  async open(someone: Caller | null, endedId: string): Promise<GameView> {
    const caller = signedIn(someone);
    const seen = await this.parts.games.look(caller, endedId);
    if (!seen) throw notFound('game');
    const { state, viewer } = seen;
    if (!hasControls(state, viewer) && presentSeatOf(state, caller.playerId) === null) {
      throw new Refusal('FORBIDDEN', 'Only the host and the players can ask for a rematch.');
    }
    if (!hasEnded(state)) throw new Refusal('WRONG_PHASE', 'The game has not ended.');
    await this.checkLeague(caller, state);
    return this.parts.games.get(caller, await this.create(caller, state));
  }

  async find(caller: Caller | null, endedId: string): Promise<GameView | null> {
    const rematch = await this.loadRematch(endedId);
    return rematch && this.parts.games.find(caller, rematch.id);
  }

  /** Gives the rematch once it is open, and ends. */
  async follow(caller: Caller | null, endedId: string): Promise<AsyncIterable<GameView>> {
    await this.parts.games.get(signedIn(caller), endedId);
    const notices = this.parts.bus.watch(REMATCH_TOPIC, endedId);
    notices.push(null);
    return mapStream(notices, async () => {
      const rematch = await this.find(caller, endedId);
      if (rematch) await notices.return();
      return rematch;
    });
  }

  /** Someone who only sat in on a league's game may come along, but not open the next one. */
  private async checkLeague(caller: Caller, { id, leagueId }: GameState): Promise<void> {
    if (
      leagueId === null ||
      (await this.parts.leagueAccess.freshRightsIn(leagueId, caller)).isMember
    )
      return;
    if (await this.loadRematch(id)) return;
    throw new Refusal('FORBIDDEN', 'Only a member of the league can open the rematch.');
  }

  private async create(caller: Caller, state: GameState): Promise<string> {
    const people = await this.parts.prisma.participant.findMany({
      where: { gameId: state.id, player: { deletedAt: null, disabledAt: null } },
    });
    const isAround = (playerId: string): boolean =>
      people.some((each) => each.playerId === playerId);
    const sitters: Sitter[] = state.seats.filter(
      (seat) => !seat.hasLeft && (seat.bot !== null || isAround(seat.playerId)),
    );
    const hostId = isAround(state.hostId) ? state.hostId : caller.playerId;
    const host = { playerId: hostId, name: state.names[hostId] ?? caller.name };
    const watcherIds = people
      .filter(({ isWatcher, playerId }) => isWatcher && !state.removedIds.includes(playerId))
      .map(({ playerId }) => playerId);

    const { kind, leagueId, settings } = state;
    const lobby = { leagueId, settings, host, sitters };
    const { gameId, isNew } = await this.lobbies.createOnce(
      kind,
      lobby,
      { rematchOfId: state.id },
      watcherIds,
    );
    if (isNew) {
      this.lobbies.announceSeats(
        gameId,
        sitters.filter((sitter) => sitter.bot === null),
      );
      this.parts.bus.publish(REMATCH_TOPIC, state.id);
    }
    return gameId;
  }

  private readonly loadRematch = batchedBy(
    (row: { id: string; rematchOfId: string | null }) => row.rematchOfId,
    (ids) =>
      this.parts.prisma.game.findMany({
        where: { rematchOfId: { in: ids } },
        select: { id: true, rematchOfId: true },
      }),
  );
}
