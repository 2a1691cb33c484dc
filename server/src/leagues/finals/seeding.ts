import { itemAt } from '../../support/random.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { compareText } from '../figures/order.ts';
import type { Standing } from '../figures/standings.ts';
import type { NameKeyOf, Place } from '../figures/types.ts';

export interface Entrant {
  readonly memberId: string;
  /** Counts from 1 among those who took part. Null for someone whom an organiser seated later. */
  readonly seed: number | null;
}

/** Who sits where in the next round of a final. */
export interface Draw {
  readonly tables: readonly (readonly Entrant[])[];
  /** How many of each heat go through. Null when the one table is the final itself. */
  readonly advancing: number | null;
  /** Those who would have a seat, were they present. */
  readonly absentIds: readonly string[];
  /** Those who are level with someone who has a seat, and lost on the tie-break. */
  readonly tiedOutIds: readonly string[];
}

export interface PlayedHeat {
  readonly entrants: readonly Entrant[];
  readonly places: readonly Place[];
  readonly advancing: number;
}

export type IsPresent = (memberId: string) => boolean;

/** Someone in line for a seat. Those with the same `rank` are level but for a tie-break. */
interface Candidate {
  readonly memberId: string;
  readonly rank: number;
}

interface Cut<C extends Candidate> {
  readonly seated: C[];
  readonly absent: C[];
  readonly tiedOut: C[];
}

function cut<C extends Candidate>(line: readonly C[], seats: number, isPresent: IsPresent): Cut<C> {
  const present = line.filter(({ memberId }) => isPresent(memberId));
  const seated = present.slice(0, seats);
  const last = seated.length === seats ? seated.at(-1) : undefined;
  const reached = last ? line.slice(0, line.indexOf(last)) : line;
  return {
    seated,
    absent: reached.filter(({ memberId }) => !isPresent(memberId)),
    tiedOut: present.slice(seats).filter(({ rank }) => rank === last?.rank),
  };
}

const idsOf = (people: readonly Candidate[]): string[] => people.map(({ memberId }) => memberId);

function checkTwo(count: number, who: string): void {
  if (count < 2) throw new Refusal('CONFLICT', `Mark at least two ${who} as present first.`);
}

/** Deals back and forth, so that the top seeds meet only in the final. */
function heatsOf(field: readonly Entrant[], tableSize: number): Entrant[][] {
  const count = Math.ceil(field.length / tableSize);
  if (count > tableSize) {
    const message = `${field.length} players make ${count} heats, whose winners do not fit at a table of ${tableSize}. Take fewer players or larger tables.`;
    throw badInput('size', message);
  }
  if (field.length < 2 * count) {
    const message = `${field.length} players at tables of ${tableSize} would leave one alone in a heat.`;
    throw badInput('size', message);
  }
  const heats = Array.from({ length: count }, (): Entrant[] => []);
  for (const [index, entrant] of field.entries()) {
    const isForth = Math.floor(index / count) % 2 === 0;
    itemAt(heats, isForth ? index % count : count - 1 - (index % count)).push(entrant);
  }
  return heats;
}

export interface FieldWish {
  /** How many take part, if that many are present. */
  readonly size: number;
  readonly tableSize: number;
}

/** The best of those present. Of members who share a rank, the one who needed fewer games is first. */
export function drawFromStandings(
  standings: readonly Pick<Standing, 'memberId' | 'rank' | 'played'>[],
  { size, tableSize }: FieldWish,
  isPresent: IsPresent,
  nameKeyOf: NameKeyOf,
): Draw {
  const line = standings.toSorted(
    (a, b) =>
      a.rank - b.rank ||
      a.played - b.played ||
      compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId)),
  );
  const { seated, absent, tiedOut } = cut(line, size, isPresent);
  checkTwo(seated.length, 'members of the season’s standings');
  const field = seated.map(({ memberId }, index) => ({ memberId, seed: index + 1 }));
  const left = { absentIds: idsOf(absent), tiedOutIds: idsOf(tiedOut) };
  if (field.length <= tableSize) return { ...left, tables: [field], advancing: null };
  const tables = heatsOf(field, tableSize);
  // As many as the final's table holds, so long as every heat puts someone out.
  const smallest = Math.min(...tables.map(({ length }) => length));
  const advancing = Math.min(Math.floor(tableSize / tables.length), smallest - 1);
  return { ...left, tables, advancing };
}

type Finisher = Candidate & Entrant;

function byPlaceAndSeed(nameKeyOf: NameKeyOf): (a: Finisher, b: Finisher) => number {
  const seedOf = ({ seed }: Entrant): number => seed ?? Number.MAX_SAFE_INTEGER;
  return (a, b) =>
    a.rank - b.rank ||
    seedOf(a) - seedOf(b) ||
    compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId));
}

/**
 * The best of each heat, with a tie going to the better seed. An absent one's seat goes to the next
 * of that heat, or else to the best placed of the rest.
 */
export function qualifiersOf(
  heats: readonly PlayedHeat[],
  isPresent: IsPresent,
  nameKeyOf: NameKeyOf,
): Cut<Finisher> {
  const bestFirst = byPlaceAndSeed(nameKeyOf);
  const entrants = heats.flatMap((heat) => heat.entrants);
  const all: Cut<Finisher> = { seated: [], absent: [], tiedOut: [] };
  const finishers: Finisher[] = [];
  // After a merge, one member may have played in two heats.
  const isUnseated = ({ memberId }: Candidate): boolean => !idsOf(all.seated).includes(memberId);
  let seats = 0;
  for (const { places, advancing } of heats) {
    const line = places
      .map(({ memberId, place }) => {
        const seed = entrants.find((entrant) => entrant.memberId === memberId)?.seed ?? null;
        return { memberId, seed, rank: place };
      })
      .sort(bestFirst);
    const { seated, absent, tiedOut } = cut(line.filter(isUnseated), advancing, isPresent);
    all.seated.push(...seated);
    all.absent.push(...absent);
    all.tiedOut.push(...tiedOut);
    finishers.push(...line);
    seats += advancing;
  }
  for (const next of finishers.sort(bestFirst)) {
    if (all.seated.length < seats && isPresent(next.memberId) && isUnseated(next))
      all.seated.push(next);
  }
  return { ...all, seated: all.seated.sort(bestFirst), tiedOut: all.tiedOut.filter(isUnseated) };
}

export function drawFromHeats(
  heats: readonly PlayedHeat[],
  isPresent: IsPresent,
  nameKeyOf: NameKeyOf,
): Draw {
  // If the other heats were removed, the one that is left must still fill a final.
  const least = heats.length === 1 ? 2 : 1;
  const widened = heats.map((heat) => ({ ...heat, advancing: Math.max(heat.advancing, least) }));
  const { seated, absent, tiedOut } = qualifiersOf(widened, isPresent, nameKeyOf);
  checkTwo(seated.length, 'of those who played the heats');
  return {
    tables: [seated.map(({ memberId, seed }) => ({ memberId, seed }))],
    advancing: null,
    absentIds: [...new Set(idsOf(absent))],
    tiedOutIds: [...new Set(idsOf(tiedOut))],
  };
}
