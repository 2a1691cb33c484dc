import type { Infrastructure } from '../../db/infrastructure.ts';
import { Channel } from '../../support/channel.ts';
import type { Cancel } from '../../support/clock.ts';
import { isOutage } from '../../support/outage.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { createGame, type NewGame } from '../rules/lobby.ts';
import { NOBODY_CONNECTED } from '../rules/presence.ts';
import { hasEnded } from '../rules/seats.ts';
import { tellEvent, type ToldEvent } from '../rules/tell.ts';
import { IDLE_LIMIT_MS, nextDue, nextExpiry } from '../rules/timers.ts';
import type { GameState, LoggedEvent, Presence, SavedEntry } from '../rules/types.ts';
import { Arrivals } from './arrivals.ts';
import { Committer, MOVES_TOPIC } from './committer.ts';
import { EntryStore } from './entry-store.ts';
import { Followers, HEARTBEAT_MS, PRESENCE_TOPIC } from './followers.ts';
import type { GameModule } from './game-module.ts';
import { LiveGame, type ModuleOf, type Update } from './live-game.ts';
import { LogStore, type Origin } from './log-store.ts';
import { PresenceStore } from './presence-store.ts';
import { type MoveRequest, Referee, type RefereeParts } from './referee.ts';

/** A game was opened, started, paused, resumed or ended. The key is the game's id. */
export const GAME_STATUS_TOPIC = 'game-status';
/** The key is the league's id. */
export const LEAGUE_GAME_ENDED_TOPIC = 'league-game-ended';

const POLL_MS = 1000;
/** A game that nobody follows leaves memory after this long. The poll brings it back when due. */
const KEEP_MS = 60_000;

export interface LiveParts extends Infrastructure {
  readonly modules: readonly GameModule[];
  readonly checkStart: RefereeParts['checkStart'];
}

export interface Following {
  /** Who counts as connected while the stream is open, if anyone. */
  readonly playerId: string | null;
  readonly afterSeq: number | null;
  readonly withPresence: boolean;
}

/** Runs games: keeps them in memory, in step with their logs, and fires their timers. */
export class Live {
  readonly presenceStore: PresenceStore;
  private readonly followers: Followers;
  readonly arrivals = new Arrivals();
  private readonly games = new Map<string, LiveGame>();
  private readonly store: LogStore;
  private readonly entries: EntryStore;
  private readonly referee: Referee;
  private stops: Cancel[] = [];

  constructor(private readonly parts: LiveParts) {
    this.store = new LogStore(parts.database);
    this.presenceStore = new PresenceStore(parts.database, parts.clock);
    this.followers = new Followers(this.presenceStore, parts.bus, parts.clock, parts.log);
    this.entries = new EntryStore(parts.database);
    this.referee = new Referee({
      ...parts,
      store: this.store,
      presenceStore: this.presenceStore,
      entries: this.entries,
      committer: new Committer(parts.database, parts.bus, parts.metrics),
      onStatusChange: (state) => this.announce(state),
    });
  }

  get gamesInMemory(): number {
    return this.games.size;
  }

  get subscriberCount(): number {
    return [...this.games.values()].reduce((sum, game) => sum + game.subscribers.size, 0);
  }

  readonly moduleOf: ModuleOf = (kind) => {
    const module = this.parts.modules.find(({ rules }) => rules.kind === kind);
    if (!module) throw new Refusal('UNAVAILABLE', 'This game needs a newer release.');
    return module;
  };

  /** Starts the timers. Until then games move only when asked to. */
  start(): void {
    const { clock, bus } = this.parts;
    this.stops = [
      clock.every(POLL_MS, () => this.poll()),
      // Reading it again covers a lost notice, and finds the hosts whose minute is over.
      clock.every(HEARTBEAT_MS, () =>
        this.followers.heartbeat().then(() => this.refreshPresence(), this.warnOfPresence),
      ),
      bus.on(PRESENCE_TOPIC, (list) => void this.refreshPresence(list?.split(','))),
      bus.on(MOVES_TOPIC, (list) => {
        for (const [id = '', seq] of list?.split(',').map((entry) => entry.split(':')) ?? []) {
          void this.catchUpTo(id, Number(seq));
        }
      }),
    ];
  }

  /** Stops the timers, and waits for the moves in flight. */
  async stop(): Promise<void> {
    for (const stop of this.stops.splice(0)) stop();
    const games = [...this.games.values()];
    for (const game of games) game.timer?.cancel();
    await Promise.all([this.followers.stop(), ...games.map((game) => game.queue.settled)]);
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
    const ahead = this.punctualMoves(gameId, arrivedAt);
    const move = (): Promise<Update> => this.moveInTurn(gameId, request, arrivedAt);
    return ahead ? ahead.then(move) : move();
  }

  /** What is past a deadline lets the moves that arrived before that deadline go first. */
  private punctualMoves(gameId: string, asOf: number): Promise<void> | null {
    const state = this.peek(gameId);
    const expiry = state ? nextExpiry(state) : asOf;
    return expiry <= asOf ? this.arrivals.allBefore(gameId, expiry) : null;
  }

  private moveInTurn(gameId: string, request: MoveRequest, arrivedAt: number): Promise<Update> {
    return this.withGame(gameId, async (game) => {
      if (!game.isLoaded) await this.referee.catchUp(game);
      const outcome = await this.referee.move(game, request, arrivedAt);
      if ('update' in outcome) return outcome.update;
      return { state: game.state, events: this.redactForCatchUp(game.state, outcome.earlier) };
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
    const ended = this.games.has(gameId) ? null : await this.store.readFinalState(gameId);
    return (
      ended ??
      this.withGame(gameId, async (game) => {
        await this.referee.catchUp(game);
        return game.isLoaded ? game.state : null;
      })
    );
  }

  /** What seats have typed in the current wait and not sent. */
  readEntries(gameId: string): Promise<SavedEntry[]> {
    return this.withGame(gameId, async (game) => {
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

  /** The game as it stands with the events after `afterSeq`, and then every later move. */
  async follow(gameId: string, following: Following): Promise<Channel<Update>> {
    const { playerId } = following;
    const release = playerId === null ? null : await this.followers.add(gameId, playerId);
    try {
      return await this.subscribe(gameId, following, release);
    } catch (error) {
      release?.();
      throw error;
    }
  }

  private subscribe(
    gameId: string,
    { afterSeq, withPresence }: Following,
    onClose: Cancel | null,
  ): Promise<Channel<Update>> {
    return this.withGame(gameId, async (game) => {
      await Promise.all([this.referee.catchUp(game), game.refreshPresence(this.presenceStore)]);
      const { state } = game;
      if (afterSeq !== null && (afterSeq < 0 || afterSeq > state.seq)) {
        throw badInput('after', `after must be from 0 to the newest event, ${state.seq}.`);
      }
      const channel: Channel<Update> = new Channel(() => {
        game.subscribers.delete(channel);
        game.presenceSubscribers.delete(channel);
        onClose?.();
      });
      game.subscribers.add(channel);
      if (withPresence) game.presenceSubscribers.add(channel);
      channel.push({
        state,
        events: this.redactForCatchUp(state, game.log.slice(afterSeq ?? state.seq)),
      });
      if (hasEnded(state)) channel.close();
      return channel;
    });
  }

  private async refreshPresence(gameIds = [...this.games.keys()]): Promise<void> {
    const games = gameIds.flatMap((id) => this.games.get(id) ?? []);
    const reads = games.map((game) => game.refreshPresence(this.presenceStore));
    await Promise.all(reads).catch(this.warnOfPresence);
  }

  private readonly warnOfPresence = (err: unknown): void =>
    this.parts.log.warn({ err }, 'Presence could not be brought up to date');

  private redactForCatchUp(state: GameState, events: readonly LoggedEvent[]): ToldEvent[] {
    const { rules } = this.moduleOf(state.kind);
    const now = this.parts.clock.now();
    return events.map((event) => tellEvent(rules, state, event, now));
  }

  private announce(state: GameState): void {
    const { bus } = this.parts;
    bus.publish(GAME_STATUS_TOPIC, state.id);
    if (state.leagueId !== null && hasEnded(state))
      bus.publish(LEAGUE_GAME_ENDED_TOPIC, state.leagueId);
  }

  private async withGame<T>(id: string, task: (game: LiveGame) => Promise<T>): Promise<T> {
    const game = this.games.get(id) ?? new LiveGame(id, this.moduleOf);
    this.games.set(id, game);
    game.lastUsedAt = this.parts.clock.now();
    try {
      const result = await game.queue.run(() =>
        game.isLoaded
          ? task(game)
          : game.refreshPresence(this.presenceStore).then(() => task(game)),
      );
      // Not after a failure: a timer that fails would spin, so the poll tries it again instead.
      if (game.isLoaded) this.setTimer(game);
      return result;
    } finally {
      if (game.queue.pending === 0 && (!game.isLoaded || hasEnded(game.state))) this.evict(game);
    }
  }

  private evict(game: LiveGame): void {
    game.timer?.cancel();
    if (this.games.get(game.id) === game) this.games.delete(game.id);
  }

  private setTimer(game: LiveGame): void {
    const due = nextDue(game.module.rules, game.state);
    // An earlier timer may stay: it finds nothing to do, and sets the next.
    if (!due || this.stops.length === 0 || (game.timer && game.timer.at <= due.at)) return;
    const { clock } = this.parts;
    game.timer?.cancel();
    // A move that came in time may still lie unread, so a deadline waits for the sockets to be read.
    const msLeft = (): number => due.at - (due.what === 'BOT' ? clock.now() : clock.caughtUpTo());
    const cancel = clock.after(msLeft(), () => {
      game.timer = null;
      return game.isLoaded && msLeft() > 0 ? this.setTimer(game) : this.runDue(game.id);
    });
    game.timer = { at: due.at, cancel };
  }

  private async runDue(id: string): Promise<void> {
    const asOf = this.parts.clock.caughtUpTo();
    await this.punctualMoves(id, asOf);
    await this.inBackground(id, async (game) => {
      if (!game.isLoaded) await this.referee.catchUp(game);
      await this.referee.runDue(game, asOf);
    });
  }

  private async catchUpTo(id: string, seq: number): Promise<void> {
    if (!this.games.has(id)) return;
    await this.inBackground(id, async (game) => {
      if (game.seq < seq) await this.referee.catchUp(game);
    });
  }

  private async inBackground(
    gameId: string,
    task: (game: LiveGame) => Promise<void>,
  ): Promise<void> {
    if (this.stops.length === 0) return;
    await this.withGame(gameId, task).catch((err: unknown) => {
      this.parts.log[isOutage(err) ? 'warn' : 'error'](
        { err, gameId },
        'A game could not be brought up to date',
      );
    });
  }

  /** Covers what timers and notices miss: a restart, a dead instance, a lost NOTIFY. */
  private async poll(): Promise<void> {
    const now = this.parts.clock.now();
    const followed: LiveGame[] = [];
    for (const game of this.games.values()) {
      if (game.subscribers.size > 0) followed.push(game);
      else if (game.queue.pending === 0 && now - game.lastUsedAt > KEEP_MS) this.evict(game);
    }
    try {
      const ahead = await this.store.findAhead(followed);
      const due = await this.store.findDue(now + POLL_MS);
      await Promise.all([
        ...ahead.map(({ id, seq }) => this.catchUpTo(id, seq)),
        ...due.map((id) => this.runDue(id)),
      ]);
    } catch (err) {
      this.parts.log.warn({ err }, 'The database did not answer the poll');
    }
  }
}
