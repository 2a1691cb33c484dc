import { randomText } from '../support/ids.ts';
import type { Random } from '../support/random.ts';

// Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, 6, U and V. Without vowels it spells nothing.
const ALPHABET = '3479CDFGHJKMNPQRTWXY';
const LENGTH = 6;

export function newJoinCode(random: Random): string {
  return randomText(random, ALPHABET, LENGTH);
}

/** A code as it is stored, from the way that someone typed it. */
export function readJoinCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
}
