import { randomText } from './ids.ts';
import type { Random } from './random.ts';

// Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, 6, U and V. Without vowels it spells nothing.
const ALPHABET = '3479CDFGHJKMNPQRTWXY';

/** A code for a person to read and type. */
export function newTypedCode(random: Random, length: number): string {
  return randomText(random, ALPHABET, length);
}

/** A code as it is stored, from the way that someone typed it. */
export function readTypedCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
}
