import { itemAt, type Random } from '../../support/random.ts';
import { standingEntries } from './entries.ts';
import { withConsequences, withEvent } from './evolve.ts';
import type { GameRules } from './game-rules.ts';
import { leadersOf, placesOf, withOneWinner } from './places.ts';
import { NOBODY_CONNECTED } from './presence.ts';
import { wasRemoved } from './seats.ts';
import type {
  Consequences,
  Decision,
  SavedEntry,
  GameState,
  GameTypes,
  LoggedEvent,
  Presence,
  Surroundings,
  TableEvent,
  WaitPlan,
} from './types.ts';

export const MAX_TURNS = 2000;
/** How long a draw, pick or ask waits for a player who is away. */
export const AWAY_WAIT_MS = 5000;

/** A timer from a setting in which 0 means off. */
export function timerMs(seconds: number, extraMs = 0): number | null {
  return seconds === 0 ? null : seconds * 1000 + extraMs;
}

/** A move being decided. Each event takes effect in `state` at once, for the next rule to read. */
export class Draft<G extends GameTypes = GameTypes> implements Decision<G> {
  readonly events: LoggedEvent<G>[] = [];
  readonly now: number;
  readonly random: Random;
  readonly props: G['props'];
  readonly presence: Presence;
  private readonly entries: readonly SavedEntry<G>[];
  /** The state after the newest event, before what `note` added to that event. */
  private unnoted: GameState<G>;

  constructor(
    readonly rules: GameRules<G>,
    public state: GameState<G>,
    surroundings: Surroundings<G>,
  ) {
    this.now = surroundings.now;
    this.random = surroundings.random;
    this.props = surroundings.props;
    this.presence = surroundings.presence ?? NOBODY_CONNECTED;
    this.entries = surroundings.entries ?? [];
    this.unnoted = state;
  }

  get play(): G['play'] {
    if (this.state.play === null) throw new Error('The game has not been set up.');
    return this.state.play;
  }

  /** What a seat has typed in this wait and not sent. */
  entryOf(seat: number): G['entry'] | undefined {
    const standing = standingEntries(this.rules, this.entries, this.events);
    return standing.find((entry) => entry.seat === seat)?.value;
  }

  emit(event: TableEvent | G['event']): void {
    const logged: LoggedEvent<G> = { seq: this.state.seq + 1, at: this.now, ...event };
    this.events.push(logged);
    this.state = this.unnoted = withEvent(this.rules, this.state, logged);
  }

  /** Records something on the newest event. */
  note(consequences: Consequences<G['phase']>): void {
    const last = Object.assign(itemAt(this.events, this.events.length - 1), consequences);
    this.state = withConsequences(this.unnoted, last);
  }

  /** Starts a new wait, which raises `step`. */
  wait(plan: WaitPlan<G['phase']>): void {
    this.note({ wait: plan, waitingFor: undefined });
  }

  /** Keeps the wait and its `step`, but no longer for this seat. */
  stopWaitingFor(seat: number): void {
    this.note({ waitingFor: this.state.wait?.seats.filter((other) => other !== seat) });
  }

  /** For a human who let their time run out. Bots are never away. */
  markAway(seat: number): void {
    const { bot, isAway } = itemAt(this.state.seats, seat);
    if (bot === null && !isAway) this.emit({ type: 'PlayerWentAway', seat });
  }

  /** Counts a turn. Returns false when time has been called, and the game has finished with it. */
  endTurn(): boolean {
    this.note({ endsTurn: true });
    if (this.state.turnsPlayed >= MAX_TURNS && !this.state.isTimeCalled) {
      this.emit({ type: 'TimeCalled' });
    }
    if (!this.state.isTimeCalled) return true;
    this.finish();
    return false;
  }

  /** Ends the game by the rules' ranking. Without a winner, a tie for first is settled by lot. */
  finish(winner?: number): void {
    const { state } = this;
    const ranking = this.rules.ranking(state);
    const groups = [
      ...withOneWinner(ranking, this.random, winner),
      ...state.leavers.toReversed().map((seat) => [seat]),
    ];
    this.emit({
      type: 'GameFinished',
      result: {
        places: placesOf(groups),
        wasTimeCalled: state.isTimeCalled,
        wasPlayerRemoved: state.seats.some((seat) => wasRemoved(state, seat)),
        wasWonByLot: winner === undefined && leadersOf(ranking).length > 1,
      },
    });
  }
}
