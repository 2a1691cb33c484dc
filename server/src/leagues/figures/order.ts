import type { NameKeyOf, Place, Played } from './types.ts';

/** By code unit and not by locale, so that every instance agrees for ever. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function inOrderOfPlace<P extends Place>(places: readonly P[], nameKeyOf: NameKeyOf): P[] {
  return places.toSorted(
    (a, b) => a.place - b.place || compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId)),
  );
}

function compareLists<T>(
  a: readonly T[],
  b: readonly T[],
  compare: (a: T, b: T) => number,
): number {
  for (const [index, item] of a.entries()) {
    const other = b[index];
    const order = other === undefined ? 1 : compare(item, other);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** The order of play. It looks at what a result says, and never at when it was entered. */
export function inOrderOfPlay(
  nameKeyOf: NameKeyOf,
  titleKeyOf: (titleId: string) => string,
): (a: Played, b: Played) => number {
  const byName = (a: Place, b: Place): number =>
    compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId));
  return (a, b) =>
    a.playedAt - b.playedAt ||
    (a.round ?? 0) - (b.round ?? 0) ||
    (a.table ?? 0) - (b.table ?? 0) ||
    compareLists(a.places, b.places, byName) ||
    compareLists(a.places, b.places, (x, y) => x.place - y.place) ||
    compareText(a.kind, b.kind) ||
    compareText(a.day, b.day) ||
    compareLists(a.places, b.places, (x, y) => compareText(x.team ?? '', y.team ?? '')) ||
    compareText(String(a.isWon), String(b.isWon)) ||
    compareText(titleKeyOf(a.titleId), titleKeyOf(b.titleId)) ||
    compareLists(a.places, b.places, (x, y) => compareText(String(x.score), String(y.score)));
}

/** Competition ranks (1, 2, 2, 4) that keep the order of any other numbering. */
export function rankedAgain<P extends { readonly place: number }>(places: readonly P[]): P[] {
  return places.map((entry) => ({
    ...entry,
    place: 1 + places.filter((other) => other.place < entry.place).length,
  }));
}
