import type { Random } from '../support/random.ts';
import { newTypedCode } from '../support/typed-codes.ts';

const LENGTH = 6;

export function newJoinCode(random: Random): string {
  return newTypedCode(random, LENGTH);
}
