import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { Day } from '../figures/types.ts';
import type { Origin } from './origins.ts';

/** What a result, or an entry of points, says. The lists go in order of place. */
export interface Statement {
  readonly day: Day;
  /** The game, round and table. */
  readonly slot: string;
  /** Whether a day can hardly have this slot twice with the same people. */
  readonly isSlotUnique: boolean;
  readonly people: readonly string[];
  /** The places, the teams and whether it was won, or the points. */
  readonly outcome: string;
  /** Null if there are none. */
  readonly scores: string | null;
  /** Null if only its day is known. */
  readonly playedAt: number | null;
}

export interface Incoming extends Statement, Origin {}

export interface HeldOrigin extends Omit<Origin, 'formerKey'> {
  /** Null for all that 0.1.0 imported. */
  readonly importId: string | null;
  readonly source: string;
}

export interface Held extends Statement {
  readonly id: string;
  readonly isVoid: boolean;
  readonly origin: HeldOrigin | undefined;
}

export interface Correction {
  readonly held: Held;
  /** Otherwise it may as well be another game of the same people. */
  readonly isSure: boolean;
}

export interface Comparison<T> {
  readonly known: ReadonlySet<T>;
  readonly corrections: ReadonlyMap<T, Correction>;
}

/** Keeps the work small when a day has thousands of results that nothing tells apart. */
const CANDIDATES_TRIED = 200;

const join = (...parts: unknown[]): string => JSON.stringify(parts);
const contentOf = ({ day, slot, people, outcome }: Statement): string =>
  join(day, slot, people, outcome);

function doScoresAgree(a: Statement, b: Statement): boolean {
  return a.scores === null || b.scores === null || a.scores === b.scores;
}

/** The share of the larger party that is in both. */
function overlapOf(a: Statement, b: Statement): number {
  return (
    a.people.filter((key) => b.people.includes(key)).length /
    Math.max(a.people.length, b.people.length)
  );
}

/** Pairs what a file says with what the league holds, each at most once. */
class Pairing<T extends Incoming> implements Comparison<T> {
  readonly known = new Set<T>();
  readonly corrections = new Map<T, Correction>();
  readonly claimed = new Set<Held>();
  /** The earlier imports that this file repeats some of. */
  readonly repeated = new Set<string | null>();

  constructor(
    private readonly incoming: readonly T[],
    private readonly held: readonly Held[],
  ) {}

  /** Offers each unpaired item the unpaired ones with its key. A null key matches nothing. */
  async pass(
    heldKey: (held: Held) => string | null,
    key: (item: T) => string | null,
    visit: (item: T, candidates: readonly Held[]) => void,
  ): Promise<void> {
    if (this.known.size + this.corrections.size === this.incoming.length) return;
    const byKey = new Map<string | null, Set<Held>>();
    await eachInSlices(this.held, (held) => {
      if (!this.claimed.has(held)) entryOf(byKey, heldKey(held), () => new Set()).add(held);
    });
    byKey.delete(null);
    if (byKey.size === 0) return;
    await eachInSlices(this.incoming, (item) => {
      if (this.known.has(item) || this.corrections.has(item)) return;
      const all = byKey.get(key(item)) ?? new Set<Held>();
      const candidates: Held[] = [];
      for (const held of all) {
        if (this.claimed.has(held)) all.delete(held);
        else if (candidates.push(held) === CANDIDATES_TRIED) break;
      }
      visit(item, candidates);
    });
  }

  know(item: T, held: Held | undefined): void {
    if (!held) return;
    this.known.add(item);
    this.claimed.add(held);
    if (held.origin) this.repeated.add(held.origin.importId);
  }

  correct(item: T, held: Held | undefined, isSure: boolean): void {
    if (!held) return;
    this.corrections.set(item, { held, isSure });
    this.claimed.add(held);
  }
}

/** Each leaves out what may have been mistyped: the date, the game, or the names. */
const LOOSE_KEYS: readonly ((said: Statement) => string)[] = [
  ({ slot, people, outcome, scores }) => join(slot, people, outcome, scores),
  ({ day, people, outcome, scores }) => join(day, people, outcome, scores),
  ({ day, slot, outcome, scores }) => join(day, slot, outcome, scores),
];

/**
 * Finds what the league has already, and what corrects something that was imported before. What a
 * file said before is known even if it has since been corrected or voided, or its names have changed.
 */
export async function compare<T extends Incoming>(
  incoming: readonly T[],
  held: readonly Held[],
  source: string,
): Promise<Comparison<T>> {
  const pairing = new Pairing(incoming, held);
  for (const field of ['key', 'formerKey'] as const)
    await pairing.pass(
      ({ origin }) => origin?.key ?? null,
      (item) => item[field],
      (item, [same]) => pairing.know(item, same),
    );

  await pairing.pass(
    ({ origin }) => origin?.sourceKey ?? null,
    ({ sourceKey }) => sourceKey,
    (item, [old]) => {
      const isSame = old && contentOf(old) === contentOf(item) && doScoresAgree(old, item);
      if (isSame || old?.isVoid) pairing.know(item, old);
      else pairing.correct(item, old, true);
    },
  );

  // Two plays to which one app gave different ids are different, however alike.
  const mayBeSame = (item: T, { origin }: Held): boolean =>
    item.sourceKey === null || !origin?.sourceKey || origin.source !== source;
  await pairing.pass(contentOf, contentOf, (item, candidates) =>
    pairing.know(
      item,
      candidates.find((old) => mayBeSame(item, old) && doScoresAgree(old, item)),
    ),
  );

  const ifReplaceable =
    (keyOf: (said: Statement) => string) =>
    (old: Held): string | null =>
      old.origin?.source === source && !old.origin.sourceKey && !old.isVoid ? keyOf(old) : null;
  const isRepeated = ({ origin }: Held): boolean => pairing.repeated.has(origin?.importId ?? null);
  const occasionOf = ({ day, slot }: Statement): string => join(day, slot);
  await pairing.pass(ifReplaceable(occasionOf), occasionOf, (item, candidates) => {
    const [old] = candidates
      .filter((each) => item.isSlotUnique || (item.playedAt ?? each.playedAt) === each.playedAt)
      .filter((each) => overlapOf(item, each) >= 0.5)
      .sort((a, b) => overlapOf(item, b) - overlapOf(item, a));
    if (old) pairing.correct(item, old, item.isSlotUnique || isRepeated(old));
  });

  // These are weak signs, so they count only if the file then accounts for all of an earlier import.
  const firm = new Set(pairing.corrections.keys());
  for (const keyOf of LOOSE_KEYS)
    await pairing.pass(ifReplaceable(keyOf), keyOf, (item, candidates) =>
      pairing.correct(item, candidates.find(isRepeated), true),
    );
  const unaccounted = new Set(
    held
      .filter((old) => !old.isVoid && !pairing.claimed.has(old))
      .map(({ origin }) => origin?.importId),
  );
  for (const [item, { held: old }] of pairing.corrections)
    if (!firm.has(item) && unaccounted.has(old.origin?.importId)) pairing.corrections.delete(item);
  return pairing;
}
