import { type Random, shuffled } from '../../../support/random.ts';

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
const COPIES = 6;
export const PACK_SIZE = NUMBERS.length * COPIES;
const ORANGE = 10;
/** The time allowed for showing one number of a recitation, or turning over one card. */
export const MS_PER_NUMBER = 500;

/** A number card as stored: its number, plus 10 if it is orange. */
export type Card = number;

export interface NumberCard {
  readonly number: number;
  readonly isOrange: boolean;
}

export function numberOf(card: Card): number {
  return card % ORANGE;
}

export function isOrange(card: Card): boolean {
  return card > ORANGE;
}

export function faceOf(card: Card): NumberCard {
  return { number: numberOf(card), isOrange: isOrange(card) };
}

/** Which numbers get the odd orange cards is random, so that a prompt gives no number away. */
export function newPack(orangeCards: number, random: Random): Card[] {
  const numbers = shuffled(random, NUMBERS);
  return Array.from({ length: COPIES }, () => numbers)
    .flat()
    .map((number, index) => (index < orangeCards ? number + ORANGE : number));
}

/** Counts from 1, and is null for a match. A missing or extra number is a mistake. */
export function firstMistakeIn(numbers: readonly number[], pile: readonly number[]): number | null {
  const length = Math.max(numbers.length, pile.length);
  for (let index = 0; index < length; index++) {
    if (numbers[index] !== pile[index]) return index + 1;
  }
  return null;
}
