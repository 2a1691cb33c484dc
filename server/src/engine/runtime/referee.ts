import type { Infrastructure } from '../../db/infrastructure.ts';
import { newId } from '../../support/ids.ts';
import { notFound, Refusal } from '../../support/refusal.ts';
import { decideDue } from '../bots/bot.ts';
import { decide, decideEntry, needsPresence, type Premise } from '../rules/decide.ts';
import { takesEntries } from '../rules/entries.ts';
import { decideHostPause, pauseForHost } from '../rules/host-pause.ts';
import { hasEnded, isAtTable } from '../rules/seats.ts';
import { decideAct, type ServiceAct } from '../rules/service-acts.ts';
import type { Mover } from '../rules/table-move.ts';
import { expire, nextDue } from '../rules/timers.ts';
import type {
  Decision,
  GameState,
  GameTypes,
  LoggedEvent,
  Move,
  Surroundings,
} from '../rules/types.ts';
import type { Committer, MoveRow } from './committer.ts';
import type { EntryStore } from './entry-store.ts';
import { checkFamilyWords, familyAct, familyEntry } from './family-setting.ts';
import type { LiveGame, Receipt, Update } from './live-game.ts';
import type { LogStore } from './log-store.ts';
import { hashOfMove } from './move-hash.ts';
import type { PresenceStore } from './presence-store.ts';
import { rosterChanges } from './roster.ts';

/** A signed-in person, whose rights were settled before their move reached the game. */
export interface PersonActor extends Mover {
  /** True for a right to see the game that holds without a place at its table, such as its code. */
  readonly isLetIn: boolean;
}

/** In place of a move: what the seat has typed so far. It makes no event. */
export interface SaveEntry<G extends GameTypes = GameTypes> {
  readonly name: 'SAVE_ENTRY';
  readonly entry: G['entry'];
}

function savesEntry(move: Move | SaveEntry): move is SaveEntry {
  return move.name === 'SAVE_ENTRY';
}

export type MoveRequest =
  | (Premise & {
      readonly actor: PersonActor;
      readonly move: Move | SaveEntry;
      readonly key?: string | null;
    })
  | { readonly actor: 'SERVICE'; readonly act: ServiceAct };

/** A new move's broadcast, or else the stored events of a retry. A move that changed nothing has none. */
export type Outcome = { readonly update: Update } | { readonly earlier: readonly LoggedEvent[] };

type Signature = Pick<MoveRow, 'actorId' | 'key' | 'hash'>;

export interface RefereeParts extends Infrastructure {
  readonly store: LogStore;
  readonly presenceStore: PresenceStore;
  readonly entries: EntryStore;
  readonly committer: Committer;
  /** Refuses a start that the rules allow, for a right from outside the game. */
  readonly checkStart: (state: GameState, starterId: string) => Promise<void>;
  /** Called after this instance has committed a move that changed the game's status. */
  readonly onStatusChange: (state: GameState) => void;
}

/** Decides and commits the moves of a loaded game. The caller runs one call of a game at a time. */
export class Referee {
  private readonly moveIdPrefix = newId().slice(0, 10);
  private moveCount = 0;
  private servingSince: number | undefined;

  constructor(private readonly parts: RefereeParts) {}

  startServing(): void {
    this.servingSince = this.parts.clock.now();
  }

  /** Reads what other instances have added. True when there was something. */
  async catchUp(game: LiveGame): Promise<boolean> {
    const range = { gameId: game.id, afterSeq: game.seq, maxMoves: null };
    const moves = await this.parts.store.readMoves(range);
    game.absorb(moves);
    return moves.length > 0;
  }

  /** Whether the log holds nothing new. It changes nothing, so it needs no turn in the game's queue. */
  async isUpToDate(game: LiveGame): Promise<boolean> {
    const range = { gameId: game.id, afterSeq: game.seq, maxMoves: 1 };
    return (await this.parts.store.readMoves(range)).length === 0 && game.isLoaded;
  }

  async move(game: LiveGame, request: MoveRequest, arrivedAt: number): Promise<Outcome> {
    for (;;) {
      let outcome: Outcome | null;
      try {
        outcome = await this.attempt(game, request, arrivedAt);
      } catch (error) {
        // Memory may have been behind, so a refusal is decided again after reading the log.
        if (error instanceof Refusal && game.isLoaded && (await this.catchUp(game))) continue;
        throw error;
      }
      if (outcome && ('update' in outcome || !(await this.catchUp(game)))) return outcome;
    }
  }

  /** Pauses or resumes for the host, or else applies one bot's move or deadline that was due by `asOf`. */
  async runDue(game: LiveGame, asOf: number): Promise<void> {
    if (game.state.settings.pauseWithoutHost) await game.refreshPresence(this.parts.presenceStore);
    const surroundings = await this.surroundings(game, asOf);
    const forHost = decideHostPause(game.module.rules, game.state, surroundings);
    if (forHost) return void (await this.commit(game, forHost, {}));
    const decision = decideDue(game.module, game.state, game.log, surroundings);
    await (decision ? this.commitDue(game, decision, surroundings) : this.catchUp(game));
  }

  /** For an outage that only the host's return has shown. The scheduler then resumes the game. */
  async pauseForHost(game: LiveGame): Promise<void> {
    while (game.state.status === 'PLAYING') {
      const surroundings = await this.surroundings(game, this.parts.clock.now());
      await this.commit(game, pauseForHost(game.module.rules, game.state, surroundings), {});
    }
  }

  /** Null when another instance got there first. */
  private async attempt(
    game: LiveGame,
    request: MoveRequest,
    arrivedAt: number,
  ): Promise<Outcome | null> {
    const { rules } = game.module;
    const byPerson = request.actor === 'SERVICE' ? null : request;
    const receipt = byPerson && this.admit(game, byPerson.actor, byPerson.key);

    const surroundings = await this.surroundings(game, arrivedAt, byPerson?.move);
    const expiry = expire(rules, game.state, surroundings);
    if (expiry)
      return (await this.commitDue(game, expiry, surroundings))
        ? this.attempt(game, request, arrivedAt)
        : null;

    if (request.actor === 'SERVICE') {
      const act = familyAct(game.state, request.act);
      return this.commit(game, decideAct(rules, game.state, act, surroundings), {});
    }
    const { actor, move, key, step, deadline } = request;
    const hash = typeof key === 'string' ? hashOfMove(move) : undefined;
    if (receipt) {
      if (receipt.hash === hash) return { earlier: receipt.events };
      throw new Refusal('CONFLICT', 'That key was used for another move.', { field: 'key' });
    }
    if (savesEntry(move)) {
      const attempt = { mover: actor, step, deadline, value: move.entry };
      const entry = decideEntry(rules, game.state, attempt);
      await this.parts.entries.save(game.id, familyEntry(game.state.settings, entry));
      return { earlier: [] };
    }
    const decision = decide(
      rules,
      game.state,
      { mover: actor, step, deadline, move },
      surroundings,
    );
    if (move.name === 'START_GAME') await this.parts.checkStart(game.state, actor.playerId);
    checkFamilyWords(game.state.settings, move);
    return this.commit(game, decision, { actorId: actor.playerId, key: key ?? undefined, hash });
  }

  /** Whoever has left a lobby can no longer see it, but may still learn that their move was made. */
  private admit(game: LiveGame, actor: PersonActor, key?: string | null): Receipt | undefined {
    const receipt = typeof key === 'string' ? game.receiptFor(actor.playerId, key) : undefined;
    if (receipt || actor.isLetIn || isAtTable(game.state, actor.playerId)) return receipt;
    throw notFound('game');
  }

  private async surroundings(game: LiveGame, asOf: number, move?: Move): Promise<Surroundings> {
    const { state, module } = game;
    let props: unknown = null;
    if (state.status === 'LOBBY') {
      if (move?.name === 'START_GAME') props = await module.loadProps(state);
    } else if (!hasEnded(state)) {
      game.props ??= { value: await module.loadProps(state) };
      props = game.props.value;
    }
    if (move && needsPresence(move)) await game.refreshPresence(this.parts.presenceStore);
    const { clock, random, entries } = this.parts;
    return {
      now: clock.now(),
      asOf,
      servingSince: this.servingSince,
      random,
      props,
      presence: game.presence,
      entries: takesEntries(module.rules, state) ? await entries.readStanding(game) : undefined,
    };
  }

  private async commitDue(
    game: LiveGame,
    decision: Decision,
    { now }: Surroundings,
  ): Promise<boolean> {
    const dueAt = nextDue(game.module.rules, game.state)?.at ?? now;
    const isCommitted = (await this.commit(game, decision, {})) !== null;
    if (isCommitted) this.parts.metrics.timerLagSeconds.observe((now - dueAt) / 1000);
    return isCommitted;
  }

  /** Null when another instance moved first. The game has then caught up. */
  private async commit(
    game: LiveGame,
    decision: Decision,
    signature: Signature,
  ): Promise<Outcome | null> {
    const before = game.state;
    const { state, events } = decision;
    if (events.length === 0) return { earlier: [] };
    if (!(await this.parts.committer.commit(this.rowFor(game, decision, signature)))) {
      if (await this.catchUp(game)) return null;
      // The log has less than memory, as after a restore. Deciding again would never end.
      game.forget();
      throw new Refusal('UNAVAILABLE', 'This game was changed in the database. Load it again.');
    }
    const { actorId = null, key = null, hash = null } = signature;
    game.accept({ actorId, key, hash, events }, state);
    const update = game.broadcast(events);
    if (state.status !== before.status) this.parts.onStatusChange(state);
    if (takesEntries(game.module.rules, before) && (state.step > before.step || hasEnded(state)))
      await this.parts.entries.removeBefore(game.id, state.seq);
    return { update };
  }

  private rowFor(game: LiveGame, { state, events }: Decision, signature: Signature): MoveRow {
    const { rules } = game.module;
    const roster = rosterChanges(game.state, { state, events });
    return {
      id: this.moveIdPrefix + (this.moveCount++).toString(36),
      gameId: game.id,
      fromSeq: game.seq,
      seq: state.seq,
      actorId: signature.actorId,
      key: signature.key,
      hash: signature.hash,
      events,
      status: state.status,
      dueAt: nextDue(rules, state)?.at,
      endedAt: state.endedAt ?? undefined,
      finalState: hasEnded(state) ? state : undefined,
      facts: state.result ? rules.summarise(state, [...game.log, ...events]) : undefined,
      roster: roster.length > 0 ? roster : undefined,
    };
  }
}
