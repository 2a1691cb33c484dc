import type { LoggedEvent } from '../../../engine/rules/types.ts';
import { itemAt } from '../../../support/random.ts';
import type {
  BluffHighlight,
  DistractionFacts,
  DistractionSeatFacts,
  JudgedRecitation,
  PileHighlight,
  PromptFact,
} from './facts.ts';
import type { Distraction, DistractionPlay, DistractionState } from './types.ts';

type Event = LoggedEvent<Distraction>;
type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The events of one turn that statistics care about. */
interface Turn {
  readonly seat: number;
  readonly recited: EventOf<'NumbersRecited'>[];
  /** Two when the first was swapped. */
  readonly prompts: EventOf<'PromptDrawn'>[];
  pileLength: number;
  settled?: EventOf<'ChallengeSettled'>;
  hasStood?: true;
}

function turnsOf(log: readonly Event[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of log) {
    if (event.type === 'TurnStarted')
      turns.push({ seat: event.seat, recited: [], prompts: [], pileLength: 0 });
    const turn = turns.at(-1);
    if (!turn) continue;
    if (event.type === 'CardDrawn') turn.pileLength = event.pileSize;
    else if (event.type === 'PromptDrawn') turn.prompts.push(event);
    else if (event.type === 'NumbersRecited') turn.recited.push(event);
    else if (event.type === 'ChallengeSettled') turn.settled = event;
    else if (event.type === 'RecitationStood') turn.hasStood = true;
  }
  return turns;
}

/** Null when the service had nothing to judge. */
function wasRight({ recited }: Turn): boolean | null {
  return recited.length === 0 ? null : recited.every((event) => event.truth === undefined);
}

function highlightOf(turn: Turn): PileHighlight {
  const { seat, seq, truth, numbers } = itemAt(turn.recited, 0);
  return { seat, seq, pile: truth ?? numbers };
}

function judged(turn: Turn): JudgedRecitation {
  const wasChallenged = typeof turn.settled?.challengerSeat === 'number';
  return [
    highlightOf(turn).pile.length,
    wasRight(turn) === true,
    turn.prompts.length > 0,
    wasChallenged,
  ];
}

function isBluff(turn: Turn): boolean {
  return turn.hasStood === true && wasRight(turn) === false;
}

/** Edit distance, so that one dropped number does not make all those after it wrong. */
function countWrong(numbers: readonly number[], pile: readonly number[]): number {
  let above = Array.from({ length: pile.length + 1 }, (_, index) => index);
  for (const [count, said] of numbers.entries()) {
    const row = [count + 1];
    for (const [index, card] of pile.entries()) {
      const changed = itemAt(above, index) + (said === card ? 0 : 1);
      row.push(Math.min(changed, itemAt(above, index + 1) + 1, itemAt(row, index) + 1));
    }
    above = row;
  }
  return itemAt(above, pile.length);
}

function bluffOf(turn: Turn): BluffHighlight {
  const highlight = highlightOf(turn);
  const { numbers } = itemAt(turn.recited, 0);
  return { ...highlight, numbers, wrongCount: countWrong(numbers, highlight.pile) };
}

/** The tie-breaker takes everyone's cards, so the count from before it is the one that places them. */
export function cardsLeft(play: DistractionPlay, seat: number): number {
  return play.cardsBeforeTieBreaker?.[seat] ?? itemAt(play.hands, seat).length;
}

function seatFacts(turns: readonly Turn[], seat: number, cards: number): DistractionSeatFacts {
  const own = turns.filter((turn) => turn.seat === seat);
  const recitations = own.filter((turn) => wasRight(turn) !== null).map(judged);
  const rightLengths = recitations.filter(([, isRight]) => isRight).map(([length]) => length);
  const challenges = turns.filter((turn) => turn.settled?.challengerSeat === seat);
  return {
    recitations,
    longestPile: Math.max(0, ...rightLengths),
    mistakes: recitations.length - rightLengths.length,
    timeOuts: own.filter((turn) => turn.settled?.verdict === 'TIME_OUT').length,
    bluffsGotAway: own.filter(isBluff).length,
    challengesMade: challenges.length,
    challengesWon: challenges.filter((turn) => turn.settled?.loserSeat !== seat).length,
    cardsLeft: cards,
  };
}

function promptFacts(state: DistractionState, turn: Turn): PromptFact[] {
  const { pileLength, prompts } = turn;
  const byBot = itemAt(state.seats, turn.seat).bot !== null;
  return prompts.map(({ cardId, color, deckId }, index) => {
    const isRight = index === prompts.length - 1 ? wasRight(turn) : null;
    const wentWrong = isRight === null ? null : !isRight;
    return { cardId, color, wentWrong, pileLength, byBot, ...(deckId && { deckId }) };
  });
}

export function summarise(state: DistractionState, log: readonly Event[]): DistractionFacts {
  const { play } = state;
  if (!play) throw new Error('A game that never started has no facts.');
  const turns = turnsOf(log);
  const piles = turns.filter(wasRight).map(highlightOf);
  const bluffs = turns.filter(isBluff).map(bluffOf);
  const others = (play.otherDecks ?? []).map(({ deckId, version }) => [deckId, version] as const);
  const byPile = (a: PileHighlight, b: PileHighlight): number => b.pile.length - a.pile.length;
  return {
    deckId: play.deck.deckId,
    deckVersion: play.deck.version,
    ...(others.length > 0 && { otherDecks: Object.fromEntries(others) }),
    wasSpoken: state.settings.spoken,
    seats: state.seats.map(({ hasLeft }, seat) =>
      seatFacts(turns, seat, hasLeft ? 0 : cardsLeft(play, seat)),
    ),
    prompts: turns.flatMap((turn) => promptFacts(state, turn)),
    longestPile: piles.sort(byPile)[0] ?? null,
    boldestBluff: bluffs.sort((a, b) => b.wrongCount - a.wrongCount || byPile(a, b))[0] ?? null,
  };
}
