import type { Channel } from '../../support/channel.ts';
import type { Cancel } from '../../support/clock.ts';
import { notFound, Refusal } from '../../support/refusal.ts';
import { SerialQueue } from '../../support/serial-queue.ts';
import { evolve, replay } from '../rules/evolve.ts';
import { differsAtTable, NOBODY_CONNECTED } from '../rules/presence.ts';
import { hasEnded } from '../rules/seats.ts';
import { tellEvent, type ToldEvent } from '../rules/tell.ts';
import type { GameState, LoggedEvent, Presence } from '../rules/types.ts';
import type { GameModule } from './game-module.ts';
import type { StoredMove } from './log-store.ts';
import type { PresenceStore } from './presence-store.ts';

/** Committed events, as they may be heard, and the state after them. */
export interface Update {
  readonly state: GameState;
  readonly events: readonly ToldEvent[];
}

export interface Receipt {
  readonly hash: string | null;
  readonly events: readonly LoggedEvent[];
}

export type ModuleOf = (kind: string) => GameModule;

/** One game in this instance's memory. It holds only what is committed, and may be behind. */
export class LiveGame {
  readonly log: LoggedEvent[] = [];
  readonly subscribers = new Set<Channel<Update>>();
  /** Those of the subscribers who also get an update, with no events, when presence changes. */
  readonly presenceSubscribers = new Set<Channel<Update>>();
  presence: Presence = NOBODY_CONNECTED;
  readonly queue = new SerialQueue();
  timer: { readonly at: number; readonly cancel: Cancel } | null = null;
  /** The rules' props, once the running game has needed them. */
  props: { readonly value: unknown } | null = null;
  lastUsedAt = 0;
  private presenceReads = { started: 0, applied: 0 };
  private known: GameState | null = null;
  /** By mover, and then by key. */
  private readonly receipts = new Map<string | null, Map<string, Receipt>>();

  constructor(
    readonly id: string,
    private readonly moduleOf: ModuleOf,
  ) {}

  get isLoaded(): boolean {
    return this.known !== null;
  }

  get seq(): number {
    return this.log.length;
  }

  get state(): GameState {
    if (!this.known) throw notFound('game');
    return this.known;
  }

  get module(): GameModule {
    return this.moduleOf(this.state.kind);
  }

  receiptFor(actorId: string, key: string): Receipt | undefined {
    return this.receipts.get(actorId)?.get(key);
  }

  /** Takes in moves read from the log. */
  absorb(moves: readonly StoredMove[]): void {
    for (const move of moves) {
      this.accept(move, this.stateAfter(move.events));
      if (this.subscribers.size > 0) this.broadcast(move.events);
    }
  }

  /** Takes in a committed move. */
  accept({ actorId, key, hash, events }: Omit<StoredMove, 'format'>, state: GameState): void {
    this.known = state;
    this.log.push(...events);
    if (key === null) return;
    const own = this.receipts.get(actorId) ?? new Map<string, Receipt>();
    this.receipts.set(actorId, own.set(key, { hash, events }));
  }

  /** Redacts the newest move's events once, for all subscribers and for the mover's reply. */
  broadcast(events: readonly LoggedEvent[]): Update {
    const { state } = this;
    const { rules } = this.module;
    const update = { state, events: events.map((event) => tellEvent(rules, state, event, 'LIVE')) };
    for (const subscriber of this.subscribers) {
      subscriber.push(update);
      if (hasEnded(state)) subscriber.close();
    }
    return update;
  }

  /** It runs beside the queue, so that no move waits for it. Of two reads, the later one counts. */
  async refreshPresence(store: PresenceStore): Promise<void> {
    const number = ++this.presenceReads.started;
    const presence = await store.read(this.id);
    if (number < this.presenceReads.applied) return;
    this.presenceReads.applied = number;
    const { known: state, presence: before } = this;
    this.presence = presence;
    if (!state || !differsAtTable(state, before, presence)) return;
    for (const subscriber of this.presenceSubscribers) subscriber.push({ state, events: [] });
  }

  /** Drops what is known, and ends the streams that were told of it. */
  forget(): void {
    this.known = this.props = null;
    this.log.length = 0;
    this.receipts.clear();
    for (const subscriber of this.subscribers) subscriber.close();
  }

  private stateAfter(events: readonly LoggedEvent[]): GameState {
    if (this.known) {
      const { rules } = this.module;
      return events.reduce((state, event) => evolve(rules, state, event), this.known);
    }
    const [created] = events;
    if (!created || !('kind' in created))
      throw new Refusal('UNAVAILABLE', 'This game cannot be read.');
    return replay(this.moduleOf(created.kind).rules, events);
  }
}
