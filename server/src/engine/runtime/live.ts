import type { Infrastructure } from '../../db/infrastructure.ts';
import { Channel } from '../../support/channel.ts';
import type { Cancel } from '../../support/clock.ts';
import { badInput } from '../../support/refusal.ts';
import { dependsOn } from '../rules/host-pause.ts';
import { createGame, type NewGame } from '../rules/lobby.ts';
import { NOBODY_CONNECTED } from '../rules/presence.ts';
import { firstSeqRelayed, type Listener, relays, showsOutage } from '../rules/relaying.ts';
import { hasEnded } from '../rules/seats.ts';
import { tellEvent, type ToldEvent } from '../rules/tell.ts';
import { IDLE_LIMIT_MS } from '../rules/timers.ts';
import type { GameState, LoggedEvent, Presence, SavedEntry } from '../rules/types.ts';
import { Arrivals } from './arrivals.ts';
import { Committer } from './committer.ts';
import { EntryStore } from './entry-store.ts';
import { Followers, HOST_RECONNECT_MS, type Release } from './followers.ts';
import { GameCache } from './game-cache.ts';
import type { LiveGame, ModuleOf, Update } from './live-game.ts';
import { LogStore, type Origin } from './log-store.ts';
import { PresenceStore } from './presence-store.ts';
import { type MoveRequest, Referee, type RefereeParts } from './referee.ts';
import { Scheduler } from './scheduler.ts';

/** A game was opened, started, paused, resumed or ended. The key is the game's id. */
export const GAME_STATUS_TOPIC = 'game-status';
/** Someone left the lobby of a league's game. The key is the game's id. */
export const LEFT_LOBBY_TOPIC = 'left-lobby';
/** The key is the league's id. */
export const LEAGUE_GAME_ENDED_TOPIC = 'league-game-ended';

export interface LiveParts extends Infrastructure {
  readonly moduleOf: ModuleOf;
  readonly checkStart: RefereeParts['checkStart'];
}

/** Its player, if any, counts as connected while the stream is open. */
export interface Following extends Listener {
  readonly afterSeq: number | null;
  readonly withPresence: boolean;
}

/** The way to running games: it opens, moves, reads and follows them. */
export class Live {
  readonly presenceStore: PresenceStore;
  readonly arrivals = new Arrivals();
  private readonly followers: Followers;
  private readonly games: GameCache;
  private readonly store: LogStore;
  private readonly entries: EntryStore;
  private readonly referee: Referee;
  private readonly scheduler: Scheduler;

  constructor(private readonly parts: LiveParts) {
    const { database, bus, clock, log, metrics } = parts;
    this.store = new LogStore(database);
    this.presenceStore = new PresenceStore(database, clock);
    this.entries = new EntryStore(database);
    const { store, presenceStore, entries, arrivals, moduleOf } = this;
    this.followers = new Followers(presenceStore, bus, clock, log);
    this.referee = new Referee({
      ...parts,
      store,
      presenceStore,
      entries,
      committer: new Committer(database, bus, metrics),
      onStatusChange: (state) => this.announce(state),
    });
    this.games = new GameCache({
      clock,
      presenceStore,
      moduleOf,
      afterTask: (game) => this.scheduler.setTimer(game),
    });
    const { games, followers, referee } = this;
    this.scheduler = new Scheduler({
      ...parts,
      games,
      store,
      presenceStore,
      followers,
      referee,
      arrivals,
    });
  }

  get gamesInMemory(): number {
    return this.games.all.length;
  }

  get subscriberCount(): number {
    return this.games.all.reduce((sum, game) => sum + game.subscribers.size, 0);
  }

  readonly moduleOf: ModuleOf = (kind) => this.parts.moduleOf(kind);

  /** Starts the timers. Until then games move only when asked to. */
  start(): void {
    this.referee.startServing();
    this.scheduler.start();
  }

  /** Stops the timers, and waits for the moves in flight. */
  async stop(): Promise<void> {
    this.scheduler.stop();
    await Promise.all([this.followers.stop(), ...this.games.all.map((game) => game.queue.settled)]);
  }

  /** Fails with a unique violation when the code or the origin is taken. */
  async create(
    kind: string,
    lobby: NewGame,
    origin: Origin,
    watcherIds: readonly string[],
  ): Promise<GameState> {
    const { clock, random } = this.parts;
    const now = clock.now();
    const decision = createGame(this.moduleOf(kind).rules, lobby, { now, random, props: null });
    await this.store.create(decision, now + IDLE_LIMIT_MS, origin, watcherIds);
    this.announce(decision.state);
    return decision.state;
  }

  /** Resolves once the move is committed. */
  move(
    gameId: string,
    request: MoveRequest,
    arrivedAt = this.parts.clock.caughtUpTo(),
  ): Promise<Update> {
    const ahead = this.scheduler.punctualMoves(gameId, arrivedAt);
    const move = (): Promise<Update> => this.moveInTurn(gameId, request, arrivedAt);
    return ahead ? ahead.then(move) : move();
  }

  private moveInTurn(gameId: string, request: MoveRequest, arrivedAt: number): Promise<Update> {
    return this.games.run(gameId, async (game) => {
      if (!game.isLoaded) await this.referee.catchUp(game);
      const outcome = await this.referee.move(game, request, arrivedAt);
      if ('earlier' in outcome)
        return { state: game.state, events: this.redactForCatchUp(game.state, outcome.earlier) };
      const { state, events } = outcome.update;
      const isLeagueLobby = state.status === 'LOBBY' && state.leagueId !== null;
      if (isLeagueLobby && events.some(({ type }) => type === 'PlayerLeft'))
        this.parts.bus.publish(LEFT_LOBBY_TOPIC, gameId);
      return outcome.update;
    });
  }

  /** The game as this instance has it in memory, which may be behind. */
  peek(gameId: string): GameState | null {
    const game = this.games.get(gameId);
    return game?.isLoaded ? game.state : null;
  }

  /** For a game that was just read, moved in or followed. It may lag by a moment. */
  presenceOf(gameId: string): Presence {
    return this.games.get(gameId)?.presence ?? NOBODY_CONNECTED;
  }

  /** The game as the log has it now, or null if there is none. */
  async read(gameId: string): Promise<GameState | null> {
    const known = this.games.get(gameId);
    // Readers of a quiet game share one statement, and no move waits for them.
    if (known?.isLoaded && known.queue.pending === 0) {
      // Marked first, or it could be evicted while the database answers.
      known.lastUsedAt = this.parts.clock.now();
      if (await this.referee.isUpToDate(known)) return known.state;
    }
    const ended = known ? null : await this.store.readFinalState(gameId);
    return (
      ended ??
      this.games.run(gameId, async (game) => {
        await this.referee.catchUp(game);
        return game.isLoaded ? game.state : null;
      })
    );
  }

  /** What seats have typed in the current wait and not sent. */
  readEntries(gameId: string): Promise<SavedEntry[]> {
    return this.games.run(gameId, async (game) => {
      await this.referee.catchUp(game);
      return this.entries.readStanding(game);
    });
  }

  /** Up to `count` events after `afterSeq`, as earshot allows now in a game that is at least as new as `seen`. */
  async readEvents(
    seen: Pick<GameState, 'id' | 'seq'>,
    afterSeq: number,
    count: number,
  ): Promise<ToldEvent[]> {
    const gameId = seen.id;
    const game = this.games.get(gameId);
    if (game && game.seq >= seen.seq)
      return this.redactForCatchUp(game.state, game.log.slice(afterSeq, afterSeq + count));
    const [moves, state] = await Promise.all([
      this.store.readMoves({ gameId, afterSeq, maxMoves: count }),
      this.read(gameId),
    ]);
    if (!state) return [];
    const events = moves.flatMap((move) => move.events);
    const wanted = events.filter(({ seq }) => seq > afterSeq && seq <= state.seq);
    return this.redactForCatchUp(state, wanted.slice(0, count));
  }

  /** For a game that was just read: how it stands, with the events after `afterSeq`, and then every later move. */
  async follow(gameId: string, following: Following): Promise<Channel<Update>> {
    const { playerId } = following;
    const release = playerId === null ? null : await this.followers.add(gameId, playerId);
    try {
      await this.games.get(gameId)?.refreshPresence(this.presenceStore);
      return await this.subscribe(gameId, following, release);
    } catch (error) {
      release?.();
      throw error;
    }
  }

  /** Counts a player as connected to something that is no game, such as a league's night. */
  attend(id: string, playerId: string): Promise<Cancel> {
    return this.followers.add(id, playerId);
  }

  private subscribe(
    gameId: string,
    following: Following,
    release: Release | null,
  ): Promise<Channel<Update>> {
    const { playerId, withPresence } = following;
    return this.games.run(gameId, async (game) => {
      if (!game.isLoaded) await this.referee.catchUp(game);
      const afterSeq = following.afterSeq ?? game.seq;
      if (afterSeq < 0 || afterSeq > game.seq) {
        throw badInput('after', `after must be from 0 to the newest event, ${game.seq}.`);
      }
      const relayedFrom = relays(game.state, following)
        ? await this.makeUpForOutage(game, afterSeq)
        : Infinity;
      const { state } = game;
      const channel: Channel<Update> = new Channel(() => {
        game.subscribers.delete(channel);
        game.presenceSubscribers.delete(channel);
        // It stays in memory for a while, to hear that this follower is gone.
        game.lastUsedAt = this.parts.clock.now();
        release?.(game.isLoaded && dependsOn(game.state, playerId) ? HOST_RECONNECT_MS : undefined);
      });
      game.subscribers.add(channel);
      if (withPresence) game.presenceSubscribers.add(channel);
      const missed = game.log.slice(afterSeq);
      channel.push({ state, events: this.redactForCatchUp(state, missed, relayedFrom) });
      if (hasEnded(state)) channel.close();
      return channel;
    });
  }

  /** Gives the first `seq` that a relay hears beyond earshot. */
  private async makeUpForOutage(game: LiveGame, afterSeq: number): Promise<number> {
    const missed = game.log.slice(afterSeq);
    if (showsOutage(game.module.rules, game.state, missed, this.parts.clock.now()))
      await this.referee.pauseForHost(game);
    return firstSeqRelayed(game.state, game.log);
  }

  private redactForCatchUp(
    state: GameState,
    events: readonly LoggedEvent[],
    relayedFrom = Infinity,
  ): ToldEvent[] {
    const { rules } = this.moduleOf(state.kind);
    const now = this.parts.clock.now();
    return events.map((event) =>
      tellEvent(rules, state, event, event.seq >= relayedFrom ? 'RELAYING' : now),
    );
  }

  private announce(state: GameState): void {
    const { bus } = this.parts;
    bus.publish(GAME_STATUS_TOPIC, state.id);
    if (state.leagueId !== null && hasEnded(state))
      bus.publish(LEAGUE_GAME_ENDED_TOPIC, state.leagueId);
  }
}
