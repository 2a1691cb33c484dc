import { isTableEvent } from './evolve.ts';
import type { GameRules } from './game-rules.ts';
import { hasEnded, seatName } from './seats.ts';
import type {
  AbandonReason,
  GameState,
  GameTypes,
  LoggedEvent,
  Stamp,
  TableEvent,
  Telling,
} from './types.ts';
import { type ResultView, viewResult } from './view.ts';

interface TableTelling {
  readonly text: string;
  readonly seat?: number;
  readonly formerSeat?: number | null;
  readonly name?: string;
  readonly wasRemoved?: boolean;
  readonly wasApproved?: boolean;
  readonly answeredBy?: string | null;
  readonly wasTakenOver?: boolean;
  readonly isAutomatic?: boolean;
  readonly isForHost?: boolean;
  readonly abandonReason?: AbandonReason;
  readonly result?: ResultView;
}

export type ToldEvent<G extends GameTypes = GameTypes> = ((Telling & TableTelling) | G['told']) &
  Stamp & { readonly isMinor: boolean };

/** A listener who is there as it happens, a host who makes up for an outage, or the time of asking. */
export type Listening = 'LIVE' | 'RELAYING' | number;

const MINOR_TABLE_EVENTS: readonly TableEvent['type'][] = ['PlayerReturned'];

const ABANDON_TEXTS: Record<AbandonReason, string> = {
  HOST: 'The host abandoned the game.',
  NOBODY_LEFT: 'The game was abandoned, as nobody is left to play.',
  IDLE: 'The game was abandoned after a day with no move.',
  ADMIN: 'An admin ended the game.',
};

/** Whoever is given a seat goes by its name from then on, but asked for it under their own. */
function askerName(state: GameState, playerId: string): string {
  return state.ownNames?.[playerId] ?? state.names[playerId] ?? '';
}

function tellAnswer(
  state: GameState,
  { playerId, seat, wasApproved, by }: Extract<TableEvent, { type: 'SeatRequestAnswered' }>,
): TableTelling {
  const name = askerName(state, playerId);
  const answeredBy = by ? (state.names[by.playerId] ?? '') : null;
  // Not by the seat's number, as seats close up in a lobby.
  const given = `${answeredBy} handed the seat of ${state.names[playerId]} to ${name}, on another device.`;
  const [approved, declined] = by
    ? [given, `${answeredBy} did not give ${name} the seat.`]
    : [`${name} is back on another device.`, `${name} was not given the seat.`];
  return { text: wasApproved ? approved : declined, seat, name, wasApproved, answeredBy };
}

function tellTableEvent(rules: GameRules, state: GameState, event: TableEvent): TableTelling {
  const name = 'playerId' in event ? (state.names[event.playerId] ?? '') : '';
  switch (event.type) {
    case 'GameCreated':
      return { text: `${name} opened a game of ${rules.title}.` };
    case 'PlayerJoined':
      return { text: `${name} took a seat.`, seat: event.seat, name };
    case 'PlayerLeft': {
      const { seat: formerSeat, wasRemoved } = event;
      return {
        text: `${name} ${wasRemoved ? 'was removed' : 'left'}.`,
        formerSeat,
        name,
        wasRemoved,
      };
    }
    case 'PlayerRenamed':
      return { text: `A player is now shown as ${name}.`, name };
    case 'HostChanged': {
      const { takenFromId } = event;
      const text = takenFromId
        ? `${name} took over as host, as ${state.names[takenFromId]} has been gone for a minute.`
        : `${name} is now the host.`;
      return { text, name, wasTakenOver: takenFromId !== undefined };
    }
    case 'SeatRequested': {
      const asker = askerName(state, event.playerId);
      const text = `${asker} asks to take a seat back on another device.`;
      return { text, seat: event.seat, name: asker };
    }
    case 'SeatRequestAnswered':
      return tellAnswer(state, event);
    case 'GameStarted':
      return { text: 'The game has started.' };
    case 'GamePaused': {
      const { isAutomatic, isForHost = false } = event;
      const text = isForHost
        ? 'The game is paused until its host is connected.'
        : `The game is paused${isAutomatic ? ', as everyone is away' : ''}.`;
      return { text, isAutomatic, isForHost };
    }
    case 'GameResumed':
      return { text: 'The game goes on.' };
    case 'TimerRestarted':
      return { text: 'The service was down, so the timer starts again.' };
    case 'PlayerWentAway':
      return { text: `${seatName(state, event.seat)} is away.`, seat: event.seat };
    case 'PlayerReturned':
      return { text: `${seatName(state, event.seat)} is back.`, seat: event.seat };
    case 'TimeCalled':
      return { text: 'Time is called: this turn is the last.' };
    case 'GameFinished': {
      const result = viewResult(rules, state, event.result);
      return {
        text: `${result.winner.name} wins${event.result.wasWonByLot ? ' by lot' : ''}!`,
        result,
      };
    }
    case 'GameAbandoned':
      return { text: ABANDON_TEXTS[event.reason], abandonReason: event.reason };
  }
}

/** An event as any viewer may hear it. Only what is listed here and in `rules.tell` gets out. */
export function tellEvent<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  event: LoggedEvent<G>,
  listening: Listening,
): ToldEvent<G> {
  const { type, seq, at } = event;
  if (isTableEvent(event)) {
    const isMinor = MINOR_TABLE_EVENTS.includes(event.type);
    return { type, seq, at, isMinor, showForMs: null, ...tellTableEvent(rules, state, event) };
  }
  const isRevealed = hasEnded(state);
  const mayHear =
    isRevealed ||
    listening === 'LIVE' ||
    ((listening === 'RELAYING' || listening - at < state.settings.earshotSeconds * 1000) &&
      !rules.hasFaded(state, event));
  const isMinor = rules.minorEvents?.includes(type) ?? false;
  return Object.assign(rules.tell(state, event, { mayHear, isRevealed }), { seq, at, isMinor });
}
