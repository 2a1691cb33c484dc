import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../rules/random.ts';

export const systemRandom: Random = (bound) => randomInt(bound);

const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 20;

export function randomText(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(random(alphabet.length))).join('');
}

/** 100 random bits, so an id cannot be guessed. */
export function newId(): string {
  return randomText(systemRandom, ID_ALPHABET, ID_LENGTH);
}

/** 256 random bits, safe in a header and in an address. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for arguments that differ only in the order of fields, or in null against left out. */
export function hashOfArguments(value: unknown): string {
  return sha256(JSON.stringify(value, withSortedKeys)).slice(0, 22);
}
