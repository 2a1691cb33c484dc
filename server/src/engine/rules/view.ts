import { itemAt } from '../../support/random.ts';
import { legalMoves } from './decide.ts';
import type { GameRules } from './game-rules.ts';
import { hasEnded, presentSeatOf, seatOf } from './seats.ts';
import { deadlineOf } from './timers.ts';
import type {
  Actor,
  BotStrength,
  GameState,
  GameStatus,
  GameTypes,
  Result,
  SeatRequest,
} from './types.ts';

export interface SeatView {
  readonly index: number;
  readonly playerId: string;
  readonly name: string;
  readonly botStrength: BotStrength | null;
  readonly isAway: boolean;
  readonly hasLeft: boolean;
}

export interface ResultView {
  readonly winner: SeatView;
  readonly placings: readonly { readonly seat: SeatView; readonly place: number }[];
  readonly wasTimeCalled: boolean;
  readonly wasPlayerRemoved: boolean;
}

export interface TableView {
  readonly id: string;
  readonly kind: string;
  readonly status: GameStatus;
  readonly code: string | null;
  readonly leagueId: string | null;
  readonly hostId: string;
  readonly seats: readonly SeatView[];
  readonly seatRequests: readonly SeatRequest[];
  readonly mySeat: number | null;
  readonly seq: number;
  readonly step: number;
  readonly turnsPlayed: number;
  readonly waitingFor: readonly number[];
  readonly legalMoves: readonly string[];
  readonly deadline: number | null;
  readonly waitMs: number | null;
  readonly isTimeCalled: boolean;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly result: ResultView | null;
}

export type GameView<G extends GameTypes = GameTypes> = TableView & G['view'];

// Seats seldom change, so nearly every view of a game shares one list.
const seatViews = new WeakMap<GameState['seats'], readonly SeatView[]>();

function viewSeats({ seats }: GameState): readonly SeatView[] {
  let views = seatViews.get(seats);
  if (!views) {
    views = seats.map(({ playerId, name, bot, isAway, hasLeft }, index) => ({
      index,
      playerId,
      name,
      botStrength: bot,
      isAway,
      hasLeft,
    }));
    seatViews.set(seats, views);
  }
  return views;
}

export function viewResult(state: GameState, result: Result): ResultView {
  const placings = viewSeats(state)
    .map((seat) => ({ seat, place: itemAt(result.places, seat.index) }))
    .sort((a, b) => a.place - b.place);
  const { wasTimeCalled, wasPlayerRemoved } = result;
  return { winner: itemAt(placings, 0).seat, placings, wasTimeCalled, wasPlayerRemoved };
}

/** The game as one viewer may see it. Only what is listed here and in `rules.view` gets out. */
export function viewGame<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  viewer: Actor,
): GameView<G> {
  const table: TableView = {
    id: state.id,
    kind: state.kind,
    status: state.status,
    code: hasEnded(state) ? null : state.code,
    leagueId: state.leagueId,
    hostId: state.hostId,
    seats: viewSeats(state),
    seatRequests: state.seatRequests,
    mySeat: seatOf(state, viewer.playerId),
    seq: state.seq,
    step: state.step,
    turnsPlayed: state.turnsPlayed,
    waitingFor: state.wait?.seats ?? [],
    legalMoves: legalMoves(rules, state, viewer),
    deadline: deadlineOf(state),
    waitMs: state.wait?.ms ?? null,
    isTimeCalled: state.isTimeCalled,
    createdAt: state.createdAt,
    startedAt: state.startedAt,
    endedAt: state.endedAt,
    result: state.result && viewResult(state, state.result),
  };
  return Object.assign(table, rules.view(state, presentSeatOf(state, viewer.playerId)));
}
