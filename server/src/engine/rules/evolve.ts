import { itemAt } from '../../support/random.ts';
import type { GameRules } from './game-rules.ts';
import type {
  Consequences,
  GameState,
  GameTypes,
  LoggedEvent,
  Seat,
  Stamp,
  TableEvent,
} from './types.ts';

type EventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }> & Stamp;
type Change = Partial<GameState>;

function changeSeat(state: GameState, index: number, change: Partial<Seat>): Seat[] {
  return state.seats.with(index, { ...itemAt(state.seats, index), ...change });
}

function ending(at: number): Change {
  return { endedAt: at, wait: null, pause: null, seatRequests: [] };
}

function playerLeft(
  state: GameState,
  { playerId, seat, wasRemoved }: EventOf<'PlayerLeft'>,
): Change {
  if (seat === null) return {};
  const removedIds = wasRemoved ? [...state.removedIds, playerId] : state.removedIds;
  if (state.status === 'LOBBY') {
    // The seats close up, so a request for one by its number no longer holds.
    return { removedIds, seats: state.seats.toSpliced(seat, 1), seatRequests: [] };
  }
  return {
    removedIds,
    seats: changeSeat(state, seat, { hasLeft: true, isAway: false }),
    leavers: [...state.leavers, seat],
    seatRequests: state.seatRequests.filter((request) => request.seat !== seat),
    wait: state.wait && { ...state.wait, seats: state.wait.seats.filter((s) => s !== seat) },
  };
}

function seatRequestAnswered(state: GameState, event: EventOf<'SeatRequestAnswered'>): Change {
  const { playerId, seat, by } = event;
  const names = by ? { [by.playerId]: by.name, ...state.names } : state.names;
  if (!event.wasApproved) {
    return {
      names,
      seatRequests: state.seatRequests.filter((request) => request.playerId !== playerId),
    };
  }
  return {
    seats: changeSeat(state, seat, { playerId }),
    names: { ...names, [playerId]: itemAt(state.seats, seat).name },
    ownNames: by ? { ...state.ownNames, [playerId]: names[playerId] ?? '' } : state.ownNames,
    seatRequests: state.seatRequests.filter((request) => request.seat !== seat),
  };
}

const CHANGES: {
  [Type in TableEvent['type']]: (state: GameState, event: EventOf<Type>) => Change;
} = {
  GameCreated: () => ({}),
  PlayerJoined: (state, { playerId, name, bot, memberId }) => ({
    names: { ...state.names, [playerId]: name },
    seats: [
      ...state.seats,
      { playerId, firstPlayerId: playerId, name, bot, memberId, isAway: false, hasLeft: false },
    ],
    seatRequests: state.seatRequests.filter((request) => request.playerId !== playerId),
  }),
  PlayerLeft: playerLeft,
  PlayerRenamed: (state, { playerId, name }) => withName(state, playerId, name),
  HostChanged: (_state, { playerId }) => ({ hostId: playerId }),
  SeatRequested: (state, { playerId, name, seat }) => ({
    names: { ...state.names, [playerId]: name },
    seatRequests: [
      ...state.seatRequests.filter((request) => request.playerId !== playerId),
      { playerId, name, seat },
    ],
  }),
  SeatRequestAnswered: seatRequestAnswered,
  GameStarted: (_state, { at }) => ({ status: 'PLAYING', startedAt: at }),
  GamePaused: (_state, { at, isAutomatic, isForHost }) => ({
    status: 'PAUSED',
    pause: { at, isAutomatic, ...(isForHost && { isForHost }) },
  }),
  GameResumed: (state, { waitStartedAt }) => ({
    status: 'PLAYING',
    pause: null,
    wait: state.wait && { ...state.wait, startedAt: waitStartedAt },
  }),
  TimerRestarted: (state, { at }) => ({ wait: state.wait && { ...state.wait, startedAt: at } }),
  PlayerWentAway: (state, { seat }) => ({ seats: changeSeat(state, seat, { isAway: true }) }),
  PlayerReturned: (state, { seat }) => ({ seats: changeSeat(state, seat, { isAway: false }) }),
  TimeCalled: () => ({ isTimeCalled: true }),
  GameFinished: (_state, { at, result }) => ({ ...ending(at), status: 'FINISHED', result }),
  GameAbandoned: (_state, { at }) => ({ ...ending(at), status: 'ABANDONED' }),
};

/** The parts of a state that hold a player's name, with another name in its place. */
export function withName(
  state: GameState,
  playerId: string,
  name: string,
): Pick<GameState, 'names' | 'ownNames' | 'seats' | 'seatRequests'> {
  const isTheirs = (seat: Seat): boolean =>
    seat.playerId === playerId || seat.firstPlayerId === playerId;
  // A seat keeps its name when it moves to another device, so that player's name changes too.
  const holders = state.seats.filter(isTheirs).flatMap((s) => [s.playerId, s.firstPlayerId]);
  const renamedIds = [playerId, ...holders];
  return {
    names: { ...state.names, ...Object.fromEntries(renamedIds.map((id) => [id, name])) },
    ownNames:
      state.ownNames &&
      Object.fromEntries(Object.entries(state.ownNames).filter(([id]) => !renamedIds.includes(id))),
    seats: state.seats.map((seat) => (isTheirs(seat) ? { ...seat, name } : seat)),
    seatRequests: state.seatRequests.filter((request) => request.playerId !== playerId),
  };
}

export function isTableEvent(event: { type: string }): event is TableEvent {
  return Object.hasOwn(CHANGES, event.type);
}

export function initialState<G extends GameTypes>(event: EventOf<'GameCreated'>): GameState<G> {
  return {
    id: event.id,
    kind: event.kind,
    code: event.code,
    leagueId: event.leagueId,
    settings: event.settings,
    status: 'LOBBY',
    hostId: event.playerId,
    opening: { openedById: event.playerId, ...event.opening },
    names: { [event.playerId]: event.name },
    ownNames: {},
    seats: [],
    seatRequests: [],
    removedIds: [],
    leavers: [],
    seq: 0,
    step: 0,
    turnsPlayed: 0,
    wait: null,
    pause: null,
    isTimeCalled: false,
    createdAt: event.at,
    startedAt: null,
    endedAt: null,
    lastHumanMoveAt: event.at,
    play: null,
    result: null,
  };
}

/** Field by field, as this runs several times a move, and a spread is far slower. */
function copyOf<G extends GameTypes>(
  state: GameState<G>,
): { -readonly [Key in keyof GameState<G>]: GameState<G>[Key] } {
  return {
    id: state.id,
    kind: state.kind,
    code: state.code,
    leagueId: state.leagueId,
    settings: state.settings,
    status: state.status,
    hostId: state.hostId,
    opening: state.opening,
    names: state.names,
    ownNames: state.ownNames,
    seats: state.seats,
    seatRequests: state.seatRequests,
    removedIds: state.removedIds,
    leavers: state.leavers,
    seq: state.seq,
    step: state.step,
    turnsPlayed: state.turnsPlayed,
    wait: state.wait,
    pause: state.pause,
    isTimeCalled: state.isTimeCalled,
    createdAt: state.createdAt,
    startedAt: state.startedAt,
    endedAt: state.endedAt,
    lastHumanMoveAt: state.lastHumanMoveAt,
    play: state.play,
    result: state.result,
  };
}

/** Applies what an event records, and no rule, so that an old log replays the same under new code. */
export function evolve<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  event: LoggedEvent<G>,
): GameState<G> {
  return withConsequences(withEvent(rules, state, event), event);
}

export function withEvent<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  event: LoggedEvent<G>,
): GameState<G> {
  const next = copyOf(state);
  if (isTableEvent(event)) {
    const change = CHANGES[event.type] as (state: GameState, event: TableEvent & Stamp) => Change;
    Object.assign(next, change(state, event));
  } else {
    next.play = rules.evolve(state, event);
  }
  next.seq = event.seq;
  return next;
}

export function withConsequences<G extends GameTypes>(
  state: GameState<G>,
  event: Consequences<G['phase']> & Stamp,
): GameState<G> {
  const { at, wait, waitingFor, endsTurn, byHuman } = event;
  if (!wait && !waitingFor && !endsTurn && !byHuman) return state;
  const next = copyOf(state);
  if (wait) {
    next.wait = { startedAt: at, ...wait };
    next.step++;
  }
  if (waitingFor && next.wait) next.wait = { ...next.wait, seats: waitingFor };
  if (endsTurn) next.turnsPlayed++;
  if (byHuman) next.lastHumanMoveAt = at;
  return next;
}

export function replay<G extends GameTypes>(
  rules: GameRules<G>,
  log: readonly LoggedEvent<G>[],
): GameState<G> {
  const first = itemAt(log, 0);
  if (!isTableEvent(first) || first.type !== 'GameCreated') {
    throw new Error('A log must start with GameCreated.');
  }
  return log.reduce((state, event) => evolve(rules, state, event), initialState<G>(first));
}
