import { type Caller, signedIn } from '../accounts/caller.ts';
import { runStatement, statement } from '../db/prepared.ts';
import { isAtNight } from '../engine/rules/presence.ts';
import { SAME_SITTING_MS, sittersOfRematch } from '../engine/rules/rematch.ts';
import { hasControls, hasEnded, presentSeatOf } from '../engine/rules/seats.ts';
import type { GameState } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { batchedBy } from '../support/batched.ts';
import { mapStream } from '../support/channel.ts';
import { hashOfArguments } from '../support/ids.ts';
import { badInput, notFound, Refusal } from '../support/refusal.ts';
import type { Lobbies, LobbyParts } from './lobbies.ts';

/** The key is the ended game's id. */
const REMATCH_TOPIC = 'rematch';

type Choice = Pick<GameState, 'kind' | 'settings'>;

interface Participant {
  readonly playerId: string;
  readonly hasSeat: boolean;
  readonly isWatcher: boolean;
}

interface RematchRow {
  readonly id: string;
  readonly rematchOfId: string;
}

const READ_PEOPLE = statement(`
  SELECT has_seat AS "hasSeat", is_watcher AS "isWatcher", player_id AS "playerId"
  FROM participants JOIN players ON players.id = player_id
  WHERE game_id = $1 AND deleted_at IS NULL AND disabled_at IS NULL`);

const READ_REMATCHES = statement(
  'SELECT id, rematch_of_id AS "rematchOfId" FROM games WHERE rematch_of_id = ANY ($1::text[])',
);

function isSame(a: Choice, b: Choice): boolean {
  return a.kind === b.kind && hashOfArguments(a.settings) === hashOfArguments(b.settings);
}

/** A new lobby for an ended game's room: its host, its players, and those who watch or wait. */
export class Rematches {
  constructor(
    private readonly parts: LobbyParts,
    private readonly lobbies: Lobbies,
  ) {}

  /** With the same settings, unless the rematch is open already. */
  async open(someone: Caller | null, endedId: string): Promise<GameView> {
    const caller = signedIn(someone);
    const state = await this.endedGame(caller, endedId);
    if (!(await this.loadRematch(endedId)))
      await this.parts.rights.checkSettings(state, [caller.playerId, state.hostId]);
    return this.parts.games.get(caller, await this.create(caller, state, state));
  }

  /** The caller's right to these settings has been checked. */
  async openChanged(
    caller: Caller,
    endedId: string,
    choice: Choice,
    leagueId: string | null,
  ): Promise<GameView> {
    const state = await this.endedGame(caller, endedId, 'rematchOf');
    if (leagueId !== null && leagueId !== state.leagueId)
      throw badInput(
        'leagueId',
        'A rematch stays in the league of the game before it. Leave leagueId out.',
      );
    const gameId = await this.create(caller, state, choice);
    const rematch = await this.parts.live.read(gameId);
    if (rematch && !isSame(rematch, choice)) {
      throw new Refusal(
        'CONFLICT',
        'A rematch with other settings is open already. To change them, abandon it and name that game in rematchOf.',
        { field: 'rematchOf' },
      );
    }
    return this.parts.games.get(caller, gameId);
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

  private async endedGame(caller: Caller, endedId: string, field?: string): Promise<GameState> {
    const seen = await this.parts.games.look(caller, endedId);
    if (!seen) throw notFound('game', field);
    const { state, viewer } = seen;
    if (!hasControls(state, viewer) && presentSeatOf(state, caller.playerId) === null) {
      throw new Refusal('FORBIDDEN', 'Only the host and the players can ask for a rematch.');
    }
    if (!hasEnded(state)) throw new Refusal('WRONG_PHASE', 'The game has not ended.');
    await this.checkLeague(caller, state);
    return state;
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

  private async create(
    caller: Caller,
    state: GameState,
    { kind, settings }: Choice,
  ): Promise<string> {
    const people = await runStatement<Participant>(this.parts.database, READ_PEOPLE, [state.id]);
    const isAround = (playerId: string): boolean =>
      people.some((each) => each.playerId === playerId);
    const waiting = await this.lobbies.queue.of(state.id);
    const isSameNight =
      isAtNight(state) && this.parts.clock.now() - (state.endedAt ?? 0) < SAME_SITTING_MS;
    // A phone was let play as a member for one night only.
    const sitters = sittersOfRematch(state, settings, isAround, waiting).map((sitter) =>
      isSameNight ? sitter : { ...sitter, memberId: null },
    );
    const hostId = isAround(state.hostId) ? state.hostId : caller.playerId;
    const host = { playerId: hostId, name: state.names[hostId] ?? caller.name };
    // A host with no seat who was replaced, such as a TV, goes on watching.
    const watcherIds = people
      .filter(
        ({ isWatcher, hasSeat, playerId }) =>
          (isWatcher || (!hasSeat && playerId !== hostId)) && !state.removedIds.includes(playerId),
      )
      .map(({ playerId }) => playerId);

    const opening = { openedById: caller.playerId, isAtNight: isSameNight };
    const lobby = { leagueId: state.leagueId, settings, host, sitters, opening };
    const { gameId, isNew } = await this.lobbies.createOnce(
      kind,
      lobby,
      { rematchOfId: state.id },
      watcherIds,
    );
    if (isNew) {
      await this.lobbies.queue.carryOver(state.id, gameId);
      // A host whose phone died with the last game can be replaced in this one.
      await this.parts.live.presenceStore.carryOver(state.id, gameId, hostId);
      this.lobbies.announceSeats(
        gameId,
        sitters.filter((sitter) => sitter.bot === null),
      );
      this.parts.bus.publish(REMATCH_TOPIC, state.id);
    }
    return gameId;
  }

  private readonly loadRematch = batchedBy(
    (row: RematchRow) => row.rematchOfId,
    (ids) => runStatement<RematchRow>(this.parts.database, READ_REMATCHES, [ids]),
  );
}
