import type { Stamp } from '../../../engine/rules/types.ts';
import { itemAt } from '../../../support/random.ts';
import type { DistractionEvent, DistractionPlay, DistractionState } from './types.ts';

type EventOf<Type> = Extract<DistractionEvent, { type: Type }> & Stamp;

const NONE = [] as const;

function without(seats: readonly number[], seat: number): readonly number[] {
  return seats.includes(seat) ? seats.filter((other) => other !== seat) : seats;
}

function newPlay(state: DistractionState, chosen: EventOf<'DeckChosen'>): DistractionPlay {
  const { deckId, version, name, others = NONE } = chosen;
  return {
    deck: { deckId, version, name },
    otherDecks: others,
    shown: NONE,
    color: state.settings.color,
    discards: NONE,
    prompt: null,
    hands: state.seats.map(() => NONE),
    pile: NONE,
    aside: NONE,
    stage: 'MAIN',
    turnSeat: 0,
    turnSeq: 0,
    recitation: null,
    waivedSeats: NONE,
    challengerSeat: null,
    cardsTurnedOver: 0,
    outSeats: NONE,
    owedSeats: NONE,
    tieBreakerSeats: NONE,
    eliminatedSeats: NONE,
    cardsBeforeTieBreaker: null,
  };
}

function withPrompt(play: DistractionPlay, event: EventOf<'PromptDrawn'>): DistractionPlay {
  const { seq, seat, cardId, color, deckId = play.deck.deckId, language = null } = event;
  return {
    ...play,
    prompt: event.prompt,
    discards: [...play.discards, event.position],
    shown: [...(play.shown ?? NONE), { seq, seat, deckId, cardId, color, language }],
  };
}

function withHandAside(play: DistractionPlay, seat: number): DistractionPlay {
  return {
    ...play,
    hands: play.hands.with(seat, NONE),
    aside: [...play.aside, ...itemAt(play.hands, seat)],
    outSeats: without(play.outSeats, seat),
    owedSeats: without(play.owedSeats, seat),
    tieBreakerSeats: without(play.tieBreakerSeats, seat),
  };
}

export function evolvePlay(
  state: DistractionState,
  event: DistractionEvent & Stamp,
): DistractionPlay {
  if (event.type === 'DeckChosen') return newPlay(state, event);
  const { play } = state;
  if (play === null) throw new Error(`${event.type} came before the game was set up.`);

  switch (event.type) {
    case 'CardsDealt':
      return { ...play, hands: event.hands, aside: event.aside, pile: NONE };
    case 'TurnStarted':
      return {
        ...play,
        turnSeat: event.seat,
        turnSeq: event.seq,
        prompt: null,
        waivedSeats: NONE,
        challengerSeat: null,
        owedSeats: without(play.owedSeats, event.seat),
      };
    case 'TurnSkipped':
      return { ...play, cardsTurnedOver: 0 };
    case 'CardDrawn':
      return {
        ...play,
        hands: play.hands.with(event.seat, itemAt(play.hands, event.seat).slice(0, -1)),
        pile: [...play.pile, event.card],
        recitation: null,
        cardsTurnedOver: 0,
      };
    case 'PromptsReshuffled':
      return { ...play, color: event.color, discards: NONE };
    case 'PromptDrawn':
      return withPrompt(play, event);
    case 'PromptSwapped':
    case 'PromptAnswered':
      return { ...play, prompt: null };
    case 'NumbersRecited':
      if (event.isProof) return play;
      return { ...play, recitation: { seq: event.seq, numbers: event.numbers } };
    case 'RecitedAloud':
      return { ...play, recitation: { seq: event.seq, numbers: null } };
    case 'ChallengeWaived':
      return { ...play, waivedSeats: [...play.waivedSeats, event.seat] };
    case 'RecitationStood':
      return play;
    case 'ChallengeCalled':
      return { ...play, challengerSeat: event.challengerSeat };
    case 'ChallengeLapsed':
      return { ...play, challengerSeat: null };
    case 'ChallengeSettled':
      return {
        ...play,
        hands: event.hand ? play.hands.with(event.loserSeat, event.hand) : play.hands,
        aside: event.hand ? play.aside : [...play.aside, ...play.pile],
        pile: NONE,
        challengerSeat: null,
        cardsTurnedOver: event.pile.length,
      };
    case 'PlayerWentOut':
      return { ...play, outSeats: [...play.outSeats, event.seat] };
    case 'PlayerCameBackIn':
      return { ...play, outSeats: without(play.outSeats, event.seat) };
    case 'LastLapStarted':
      return { ...play, stage: 'LAST_LAP', owedSeats: event.owedSeats };
    case 'LastLapCancelled':
      return { ...play, stage: 'MAIN', owedSeats: NONE };
    case 'TieBreakerStarted':
      return {
        ...play,
        stage: 'TIE_BREAKER',
        outSeats: NONE,
        tieBreakerSeats: event.tieBreakerSeats,
        cardsBeforeTieBreaker: play.hands.map((hand) => hand.length),
      };
    case 'PlayerEliminated':
      return {
        ...withHandAside(play, event.seat),
        eliminatedSeats: [...play.eliminatedSeats, event.seat],
      };
    case 'HandSetAside':
      return withHandAside(play, event.seat);
  }
}
