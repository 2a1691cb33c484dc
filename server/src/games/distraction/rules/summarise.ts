import type { LoggedEvent } from '../../../engine/rules/types.ts';
import { itemAt } from '../../../support/random.ts';
import type {
  BluffHighlight,
  DistractionFacts,
  DistractionSeatFacts,
  JudgedRecitation,
  PileHighlight,
} from './facts.ts';
import type { Distraction, DistractionPlay, DistractionState } from './types.ts';

type Event = LoggedEvent<Distraction>;
type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The events of one turn that statistics care about. */
interface Turn {
  readonly seat: number;
  readonly recited: EventOf<'NumbersRecited'>[];
  prompt?: EventOf<'PromptDrawn'>;
  settled?: EventOf<'ChallengeSettled'>;
  hasStood?: true;
}

function turnsOf(log: readonly Event[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of log) {
    if (event.type === 'TurnStarted') turns.push({ seat: event.seat, recited: [] });
    const turn = turns.at(-1);
    if (!turn) continue;
    if (event.type === 'PromptDrawn') turn.prompt = event;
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
  return [highlightOf(turn).pile.length, wasRight(turn) === true, !!turn.prompt, wasChallenged];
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

export function summarise(state: DistractionState, log: readonly Event[]): DistractionFacts {
  const { play } = state;
  if (!play) throw new Error('A game that never started has no facts.');
  const turns = turnsOf(log);
  const piles = turns.filter(wasRight).map(highlightOf);
  const bluffs = turns.filter(isBluff).map(bluffOf);
  const byPile = (a: PileHighlight, b: PileHighlight): number => b.pile.length - a.pile.length;
  return {
    deckId: play.deck.deckId,
    deckVersion: play.deck.version,
    seats: state.seats.map(({ hasLeft }, seat) =>
      seatFacts(turns, seat, hasLeft ? 0 : cardsLeft(play, seat)),
    ),
    prompts: turns.flatMap((turn) => {
      if (!turn.prompt) return [];
      const { cardId, color } = turn.prompt;
      return { cardId, color, wentWrong: wasRight(turn) === null ? null : !wasRight(turn) };
    }),
    longestPile: piles.sort(byPile)[0] ?? null,
    boldestBluff: bluffs.sort((a, b) => b.wrongCount - a.wrongCount || byPile(a, b))[0] ?? null,
  };
}
