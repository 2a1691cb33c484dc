import { applyChanges, type Change } from './changes.ts';
import type { Conflict, Sides } from './merge.ts';
import type { Paste } from './paste.ts';
import { blankRow, byId, isBlank, type Row, samePrompts } from './rows.ts';

/** One row on each side of a merge. Null where that side does not have it. */
interface UnsavedRow {
  readonly id: string;
  readonly base: Row | null;
  readonly maybeSent: Row | null;
  readonly mine: Row | null;
  /** Set if it was added or moved here. Null for the top. */
  readonly afterId?: string | null;
}

/** All of a draft that the server does not have, and no more, so that it is small enough to store. */
export interface Unsaved {
  readonly rows: readonly UnsavedRow[];
  readonly conflicts: readonly Conflict[];
  readonly pastes: readonly Paste[];
}

type OwnSides = Omit<Sides, 'theirs'>;

export function isEmpty({ rows, conflicts, pastes }: Unsaved): boolean {
  return rows.length + conflicts.length + pastes.length === 0;
}

function areAlike(a: Row | null, b: Row | null): boolean {
  return a && b ? samePrompts(a, b) : [a, b].every((row) => !row || isBlank(row));
}

export function unsavedRows(sides: OwnSides): UnsavedRow[] {
  const [base, sent, mine] = [byId(sides.base), byId(sides.maybeSent), byId(sides.mine)];
  const places = new Map<string, string | null>();
  let previous: string | null = null;
  for (const row of sides.mine) {
    if (isBlank(row)) continue;
    if (sides.placed.has(row.id) || !base.has(row.id)) places.set(row.id, previous);
    previous = row.id;
  }
  return [...new Set([...mine.keys(), ...base.keys(), ...sent.keys()])]
    .map((id) => ({
      id,
      base: base.get(id) ?? null,
      maybeSent: sent.get(id) ?? null,
      mine: mine.get(id) ?? null,
      afterId: places.get(id),
    }))
    .filter(
      (row) =>
        row.afterId !== undefined ||
        !areAlike(row.base, row.mine) ||
        !areAlike(row.base, row.maybeSent),
    );
}

/** The sides as they stood when `kept` was taken, as far as those rows go, ready to be merged. */
export function withUnsavedRows(sides: OwnSides, kept: readonly UnsavedRow[]): OwnSides {
  const changedHere = byId(unsavedRows(sides));
  // Where two tabs left different wordings of one card, the second becomes a card of its own.
  const entries = kept.flatMap((entry): UnsavedRow[] => {
    const other = changedHere.get(entry.id);
    if (!other) return [entry];
    if (!entry.mine || areAlike(other.mine, entry.mine)) return [];
    const { id } = blankRow();
    return [{ id, base: null, maybeSent: null, mine: { ...entry.mine, id }, afterId: entry.id }];
  });
  const entryOf = byId(entries);
  function side(name: 'base' | 'maybeSent' | 'mine'): Row[] {
    const present = byId(sides[name]);
    return [
      ...sides[name].flatMap((row) => {
        const entry = entryOf.get(row.id);
        return entry ? (entry[name] ?? []) : row;
      }),
      ...entries.flatMap((entry) => (present.has(entry.id) ? [] : (entry[name] ?? []))),
    ];
  }
  const moves = entries.flatMap(({ id, afterId }) =>
    afterId === undefined ? [] : ({ type: 'move', id, afterId } satisfies Change),
  );
  return {
    base: side('base'),
    maybeSent: side('maybeSent'),
    mine: applyChanges(side('mine'), moves).rows,
    placed: new Set([...sides.placed, ...moves.map(({ id }) => id)]),
  };
}
