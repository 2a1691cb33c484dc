import { eachInSlices } from '../../support/slices.ts';

const ITEMS_PER_PART = 200;

/**
 * A long list on its way between threads, as parts of JSON. Tens of thousands of objects would be
 * copied in one go, whereas these are written and read a slice at a time.
 */
export interface Packed<T> {
  readonly parts: readonly string[];
  /** Never set. It only carries the type. */
  readonly item?: T;
}

export async function pack<T>(items: Iterable<T>): Promise<Packed<T>> {
  const parts: string[] = [];
  const waiting: T[] = [];
  await eachInSlices(items, (item) => {
    if (waiting.push(item) === ITEMS_PER_PART) parts.push(JSON.stringify(waiting.splice(0)));
  });
  return { parts: [...parts, JSON.stringify(waiting)] };
}

export function* itemsOf<T>({ parts }: Packed<T>): Generator<T> {
  for (const part of parts) yield* JSON.parse(part) as T[];
}

export async function unpack<T>(packed: Packed<T>): Promise<T[]> {
  const items: T[] = [];
  await eachInSlices(itemsOf(packed), (item) => items.push(item));
  return items;
}
