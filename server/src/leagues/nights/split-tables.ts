import { itemAt, type Random, shuffled } from '../../support/random.ts';

export type Tables = string[][];

const MAX_SWAPS_TRIED = 20_000;
const SWAPS_TRIED_PER_MEMBER = 200;

/** As few tables as `tableSize` allows, within one of each other in size, and nobody alone. */
function tableCount(people: number, tableSize: number): number {
  return Math.min(Math.ceil(people / tableSize), Math.floor(people / 2));
}

/** Deals to the tables back and forth, as captains pick teams. */
function dealt(memberIds: readonly string[], tableSize: number): Tables {
  const count = tableCount(memberIds.length, tableSize);
  const tables: Tables = Array.from({ length: count }, () => []);
  for (const [index, memberId] of memberIds.entries()) {
    const isForth = Math.floor(index / count) % 2 === 0;
    itemAt(tables, isForth ? index % count : count - 1 - (index % count)).push(memberId);
  }
  return tables.sort((a, b) => b.length - a.length);
}

/** Swaps pairs at random, keeping each swap that costs no more. */
function improved(tables: Tables, costOf: (table: string[]) => number, random: Random): Tables {
  if (tables.length < 2) return tables;
  const costs = tables.map(costOf);
  const tries = Math.min(MAX_SWAPS_TRIED, SWAPS_TRIED_PER_MEMBER * tables.flat().length);
  for (let tried = 0; tried < tries; tried++) {
    const a = random(tables.length);
    const b = (a + 1 + random(tables.length - 1)) % tables.length;
    const [tableA, tableB] = [itemAt(tables, a), itemAt(tables, b)];
    const [seatA, seatB] = [random(tableA.length), random(tableB.length)];
    const newA = tableA.with(seatA, itemAt(tableB, seatB));
    const newB = tableB.with(seatB, itemAt(tableA, seatA));
    const [costA, costB] = [costOf(newA), costOf(newB)];
    if (costA + costB > itemAt(costs, a) + itemAt(costs, b)) continue;
    [tables[a], tables[b], costs[a], costs[b]] = [newA, newB, costA, costB];
  }
  return tables;
}

/** Tables whose mean ratings are as near each other as can be found. */
export function balancedTables(
  memberIds: readonly string[],
  tableSize: number,
  strengthOf: (memberId: string) => number,
  random: Random,
): Tables {
  const meanOf = (ids: readonly string[]): number =>
    ids.reduce((sum, id) => sum + strengthOf(id), 0) / ids.length;
  const mean = meanOf(memberIds);
  const strongestFirst = shuffled(random, memberIds).sort((a, b) => strengthOf(b) - strengthOf(a));
  return improved(dealt(strongestFirst, tableSize), (table) => (meanOf(table) - mean) ** 2, random);
}

/** Tables at which people have met each other as little as can be found. */
export function mixedTables(
  memberIds: readonly string[],
  tableSize: number,
  meetingsOf: (a: string, b: string) => number,
  random: Random,
): Tables {
  const costOf = (table: string[]): number => {
    let cost = 0;
    for (const [index, a] of table.entries()) {
      for (let other = 0; other < index; other++) cost += meetingsOf(a, itemAt(table, other));
    }
    return cost;
  };
  return improved(dealt(shuffled(random, memberIds), tableSize), costOf, random);
}
