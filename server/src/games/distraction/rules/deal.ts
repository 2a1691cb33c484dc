import type { Draft } from '../../../engine/rules/draft.ts';
import { itemAt, pick, type Random, shuffled } from '../../../support/random.ts';
import { type Card, numberOf } from './cards.ts';
import type { Distraction, TurnedUpCard } from './types.ts';

/** Those tied for the highest card turn up again, until one is left. */
function turnUp(
  hands: readonly (readonly Card[])[],
  seats: readonly number[],
  random: Random,
): { starter: number; turnedUp: TurnedUpCard[] } {
  const turnedUp: TurnedUpCard[] = [];
  let tied = seats;
  for (let round = 1; tied.length > 1; round++) {
    const cards = tied.map((seat) => {
      return { round, seat, number: numberOf(pick(random, itemAt(hands, seat))) };
    });
    const highest = Math.max(...cards.map((card) => card.number));
    turnedUp.push(...cards);
    tied = cards.filter((card) => card.number === highest).map((card) => card.seat);
  }
  return { starter: itemAt(tied, 0), turnedUp };
}

/**
 * Deals to `seats`, given in seat order, and returns who starts. With a `handSize` the rest of the
 * pack stays out; without one it is all shared.
 */
export function deal(
  draft: Draft<Distraction>,
  pack: readonly Card[],
  seats: readonly number[],
  handSize?: number,
): number {
  const { random } = draft;
  const stock = shuffled(random, pack);
  const share = handSize ?? Math.floor(pack.length / seats.length);
  const hands = draft.state.seats.map((_, seat) =>
    seats.includes(seat) ? stock.splice(0, share) : [],
  );
  const { starter, turnedUp } = turnUp(hands, seats, random);
  if (handSize === undefined) {
    stock.splice(0).forEach((card, offset) => {
      itemAt(hands, itemAt(seats, (seats.indexOf(starter) + offset) % seats.length)).push(card);
    });
  }
  draft.emit({
    type: 'CardsDealt',
    hands: hands.map((hand) => shuffled(random, hand)),
    aside: stock,
    turnedUp,
    seat: starter,
    ...(draft.play.stage === 'TIE_BREAKER' && { isRedeal: true }),
  });
  return starter;
}
