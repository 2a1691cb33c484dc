import type { Caller } from '../../accounts/caller.ts';
import { checkRetryKey } from '../../lobby/games.ts';
import { hashOfArguments, sha256 } from '../../support/ids.ts';
import { Refusal } from '../../support/refusal.ts';

/** Stored with a row, so that a second try of the request that made it finds it. */
export interface Origin {
  readonly originKey: string | null;
  readonly originHash: string | null;
}

export function originOf(caller: Caller, input: { readonly key?: string | null }): Origin {
  checkRetryKey(input.key);
  return {
    originKey: input.key ? sha256(`${caller.playerId} ${input.key}`) : null,
    originHash: hashOfArguments(input),
  };
}

/** The id of the row that an earlier try made. `conflict` is said if that try gave other details. */
export async function earlierTry(
  { originKey, originHash }: Origin,
  find: (originKey: string) => Promise<(Origin & { readonly id: string }) | null>,
  conflict: string,
): Promise<string | null> {
  const earlier = originKey === null ? null : await find(originKey);
  if (earlier && earlier.originHash !== originHash)
    throw new Refusal('CONFLICT', conflict, { field: 'key' });
  return earlier?.id ?? null;
}
