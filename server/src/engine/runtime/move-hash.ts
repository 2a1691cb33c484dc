import { entryOf } from '../../support/collections.ts';
import { hashOfArguments } from '../../support/ids.ts';
import type { Move } from '../rules/types.ts';

/** Most moves are nothing but a name, so their hashes are worked out once. */
const hashesByName = new Map<string, string>();

/** Tells a retry from another move that was sent with the same key. */
export function hashOfMove(move: Move): string {
  return Object.keys(move).length === 1
    ? entryOf(hashesByName, move.name, () => hashOfArguments(move))
    : hashOfArguments(move);
}
