import { itemAt } from '../../support/random.ts';
import { legalMoves } from './decide.ts';
import type { GameRules } from './game-rules.ts';
import { type Entry, entryOf } from './lobby.ts';
import { leadersOf } from './places.ts';
import { isConnected, NOBODY_CONNECTED } from './presence.ts';
import { unlessMayAnswer, unlessMayApprove } from './seat-requests.ts';
import { hasEnded, presentSeatOf, seatOf, wasRemoved } from './seats.ts';
import { deadlineOf } from './timers.ts';
import type {
  Actor,
  BotStrength,
  GameState,
  GameStatus,
  GameTypes,
  Presence,
  Result,
  SeatRequest,
} from './types.ts';

export interface SeatView {
  readonly index: number;
  readonly playerId: string;
  readonly name: string;
  readonly botStrength: BotStrength | null;
  readonly isAway: boolean;
  readonly isConnected: boolean;
  readonly hasLeft: boolean;
  readonly wasRemoved: boolean;
}

export interface SeatRequestView extends SeatRequest {
  readonly mayApprove: boolean;
  readonly mayDecline: boolean;
}

export interface ResultView {
  readonly winner: SeatView;
  readonly placings: readonly { readonly seat: SeatView; readonly place: number }[];
  readonly wasTimeCalled: boolean;
  readonly wasPlayerRemoved: boolean;
  readonly wasWonByLot: boolean;
}

export interface TableView {
  readonly id: string;
  readonly kind: string;
  readonly status: GameStatus;
  readonly code: string | null;
  readonly leagueId: string | null;
  readonly hostId: string;
  readonly isHostConnected: boolean;
  readonly seats: readonly SeatView[];
  readonly seatRequests: readonly SeatRequestView[];
  readonly mySeat: number | null;
  readonly entry: Entry;
  readonly seq: number;
  readonly step: number;
  readonly turnsPlayed: number;
  readonly waitingFor: readonly number[];
  readonly legalMoves: readonly string[];
  readonly deadline: number | null;
  readonly waitMs: number | null;
  readonly isTimeCalled: boolean;
  readonly isFamily: boolean;
  readonly pausesWithoutHost: boolean;
  readonly isPausedForHost: boolean;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly result: ResultView | null;
}

export type GameView<G extends GameTypes = GameTypes> = TableView & G['view'];

const NO_REQUESTS: readonly SeatRequestView[] = [];

// Seats and presence seldom change, so nearly every view of a game shares one list.
const seatViews = new WeakMap<
  GameState['seats'],
  { readonly presence: Presence; readonly views: readonly SeatView[] }
>();

function viewSeats(state: GameState, presence: Presence): readonly SeatView[] {
  const known = seatViews.get(state.seats);
  if (known?.presence === presence) return known.views;
  const views = state.seats.map((seat, index) => ({
    index,
    playerId: seat.playerId,
    name: seat.name,
    botStrength: seat.bot,
    isAway: seat.isAway,
    isConnected: isConnected(seat, presence),
    hasLeft: seat.hasLeft,
    wasRemoved: wasRemoved(state, seat),
  }));
  seatViews.set(state.seats, { presence, views });
  return views;
}

function viewRequests(
  state: GameState,
  viewer: Actor,
  presence: Presence,
): readonly SeatRequestView[] {
  if (state.seatRequests.length === 0) return NO_REQUESTS;
  return state.seatRequests.map((request) => ({
    ...request,
    mayApprove: !unlessMayApprove(state, viewer, request, presence),
    mayDecline: !unlessMayAnswer(state, viewer, request),
  }));
}

export function viewResult(rules: GameRules, state: GameState, result: Result): ResultView {
  const placings = viewSeats(state, NOBODY_CONNECTED)
    .map((seat) => ({ seat, place: itemAt(result.places, seat.index) }))
    .sort((a, b) => a.place - b.place);
  const { wasTimeCalled, wasPlayerRemoved } = result;
  // Where it was not recorded, the game still shows whether its leaders were level.
  const wasWonByLot =
    result.wasWonByLot ?? (wasTimeCalled && leadersOf(rules.ranking(state)).length > 1);
  const winner = itemAt(placings, 0).seat;
  return { winner, placings, wasTimeCalled, wasPlayerRemoved, wasWonByLot };
}

/** The game as one viewer may see it. Only what is listed here and in `rules.view` gets out. */
export function viewGame<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  viewer: Actor,
  followers: Presence = NOBODY_CONNECTED,
): GameView<G> {
  const presence = hasEnded(state) ? NOBODY_CONNECTED : followers;
  const table: TableView = {
    id: state.id,
    kind: state.kind,
    status: state.status,
    code: hasEnded(state) ? null : state.code,
    leagueId: state.leagueId,
    hostId: state.hostId,
    isHostConnected: presence.connectedIds.has(state.hostId),
    seats: viewSeats(state, presence),
    seatRequests: viewRequests(state, viewer, presence),
    mySeat: seatOf(state, viewer.playerId),
    entry: entryOf(state, viewer.playerId),
    seq: state.seq,
    step: state.step,
    turnsPlayed: state.turnsPlayed,
    waitingFor: state.wait?.seats ?? [],
    legalMoves: legalMoves(rules, state, viewer, presence),
    deadline: deadlineOf(state),
    waitMs: state.wait?.ms ?? null,
    isTimeCalled: state.isTimeCalled,
    isFamily: state.settings.family ?? false,
    pausesWithoutHost: state.settings.pauseWithoutHost ?? false,
    isPausedForHost: state.pause?.isForHost ?? false,
    createdAt: state.createdAt,
    startedAt: state.startedAt,
    endedAt: state.endedAt,
    result: state.result && viewResult(rules, state, state.result),
  };
  return Object.assign(table, rules.view(state, presentSeatOf(state, viewer.playerId)));
}
