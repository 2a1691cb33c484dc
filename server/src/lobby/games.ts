import { type Caller, signedIn } from '../accounts/caller.ts';
import type { Premise } from '../engine/rules/decide.ts';
import { hasEnded, isAtTable, presentSeatOf } from '../engine/rules/seats.ts';
import type { ToldEvent } from '../engine/rules/tell.ts';
import type { Actor, GameState, GameTypes, Move } from '../engine/rules/types.ts';
import { type GameView, viewGame } from '../engine/rules/view.ts';
import type { Update } from '../engine/runtime/live-game.ts';
import type { Live } from '../engine/runtime/live.ts';
import type { SaveEntry } from '../engine/runtime/referee.ts';
import { mapStream } from '../support/channel.ts';
import type { Clock } from '../support/clock.ts';
import { badInput, checkRange, notFound } from '../support/refusal.ts';
import type { GameAccess } from './game-access.ts';

export const DEFAULT_EVENT_COUNT = 100;
export const MAX_EVENT_COUNT = 500;
const MAX_KEY_LENGTH = 200;

export interface MoveAddress extends Premise {
  readonly gameId: string;
  readonly key?: string | null;
}

export interface SeenUpdate {
  readonly game: GameView;
  readonly events: readonly ToldEvent[];
  readonly serverTime: number;
}

export function checkRetryKey(key: string | null | undefined): void {
  if (typeof key === 'string' && (key === '' || key.length > MAX_KEY_LENGTH)) {
    throw badInput('key', `A key needs 1 to ${MAX_KEY_LENGTH} characters.`);
  }
}

/** Games as their viewers get them. State goes in, and only views come out. */
export class Games {
  constructor(
    private readonly live: Live,
    private readonly access: GameAccess,
    private readonly clock: Clock,
  ) {}

  /** Null for a game that the caller may not see, as for one that does not exist. */
  async find(caller: Caller | null, gameId: string): Promise<GameView | null> {
    const seen = await this.look(caller, gameId);
    return seen && this.view(seen.state, seen.viewer);
  }

  async get(caller: Caller | null, gameId: string): Promise<GameView> {
    const game = await this.find(caller, gameId);
    if (!game) throw notFound('game');
    return game;
  }

  /** Never newer than the view, so that a client can go on from the view's `seq`. */
  async events(game: GameView, after: number, first: number): Promise<ToldEvent[]> {
    checkRange('first', first, 0, MAX_EVENT_COUNT);
    if (after < 0) throw badInput('after', 'after must not be negative.');
    const count = Math.min(first, game.seq - after);
    return count > 0 ? this.live.readEvents(game, after, count) : [];
  }

  async move<G extends GameTypes>(
    someone: Caller | null,
    address: MoveAddress,
    move: Move<G> | SaveEntry<G>,
  ): Promise<SeenUpdate> {
    const caller = signedIn(someone);
    checkRetryKey(address.key);
    const arrivedAt = caller.arrivedAt ?? this.clock.caughtUpTo();
    const deciding = this.decide(caller, address, move, arrivedAt);
    return await this.live.arrivals.addMove(address.gameId, arrivedAt, deciding);
  }

  private async decide(
    caller: Caller,
    { gameId, key, step, deadline }: MoveAddress,
    move: Move | SaveEntry,
    arrivedAt: number,
  ): Promise<SeenUpdate> {
    const state = this.live.peek(gameId) ?? (await this.live.read(gameId));
    if (!state) throw notFound('game');
    const actor = await this.access.moverIn(state, caller);
    return this.seen(
      await this.live.move(gameId, { actor, move, key, step, deadline }, arrivedAt),
      actor,
    );
  }

  /** What the caller's own seat has typed and not sent, in a game of this kind. */
  async ownEntry<G extends GameTypes>(
    caller: Caller | null,
    kind: string,
    gameId: string,
  ): Promise<G['entry'] | null> {
    const seen = await this.look(signedIn(caller), gameId);
    if (!seen) throw notFound('game');
    const seat = presentSeatOf(seen.state, seen.viewer.playerId);
    if (seat === null || seen.state.kind !== kind) return null;
    const entries = await this.live.readEntries(gameId);
    return entries.find((entry) => entry.seat === seat)?.value ?? null;
  }

  /** The caller is connected while it lasts: to the game's end, or until they may no longer see it. */
  async follow(
    caller: Caller | null,
    gameId: string,
    after: number | null,
    withPresence = false,
  ): Promise<AsyncIterable<SeenUpdate>> {
    let checkedEpoch = this.access.epoch;
    const first = await this.look(caller, gameId);
    if (!first) {
      signedIn(caller);
      throw notFound('game');
    }
    let { viewer } = first;
    let wasAtTable = isAtTable(first.state, viewer.playerId);
    const playerId = hasEnded(first.state) ? null : viewer.playerId;
    const listener = { playerId, isApiKey: caller !== null && caller.apiKeyId !== null };
    const updates = await this.live.follow(gameId, { ...listener, afterSeq: after, withPresence });

    const checkAgain = async (update: Update): Promise<SeenUpdate | null> => {
      const { epoch } = this.access;
      const stillViewer = await this.access.viewerOf(update.state, caller);
      checkedEpoch = epoch;
      if (stillViewer) viewer = stillViewer;
      else await updates.return();
      // Whoever is put out of a lobby still hears that it happened.
      const mayHear = stillViewer !== null || wasAtTable;
      wasAtTable = isAtTable(update.state, viewer.playerId);
      return mayHear ? this.seen(update, viewer) : null;
    };
    return mapStream(updates, (update) =>
      checkedEpoch === this.access.epoch && wasAtTable === isAtTable(update.state, viewer.playerId)
        ? this.seen(update, viewer)
        : checkAgain(update),
    );
  }

  /** For the features. A resolver must not hold a state. */
  async look(
    caller: Caller | null,
    gameId: string,
  ): Promise<{ state: GameState; viewer: Actor } | null> {
    const state = await this.live.read(gameId);
    const viewer = state && (await this.access.viewerOf(state, caller));
    return state && viewer && { state, viewer };
  }

  private view(state: GameState, viewer: Actor): GameView {
    return viewGame(
      this.live.moduleOf(state.kind).rules,
      state,
      viewer,
      this.live.presenceOf(state.id),
    );
  }

  private seen({ state, events }: Update, viewer: Actor): SeenUpdate {
    return { game: this.view(state, viewer), events, serverTime: this.clock.now() };
  }
}
