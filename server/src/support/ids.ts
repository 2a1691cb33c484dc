import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from './random.ts';

export const systemRandom: Random = (bound) => randomInt(bound);

const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
export const ID_LENGTH = 20;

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
  return hash('sha256', text, 'base64url');
}

/** JSON with the keys in order and null fields left out. Stored hashes depend on this very text. */
function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Date) {
    return JSON.stringify(value ?? null);
  }
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  let fields = '';
  for (const name of Object.keys(value).sort()) {
    const field = (value as Record<string, unknown>)[name] ?? null;
    if (field !== null) fields += `${fields && ','}${JSON.stringify(name)}:${canonicalJson(field)}`;
  }
  return `{${fields}}`;
}

/** Equal for arguments that differ only in the order of fields, or in null against left out. */
export function hashOfArguments(value: unknown): string {
  return sha256(canonicalJson(value)).slice(0, 22);
}
