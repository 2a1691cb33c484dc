import { byId, type Color, COLORS, isBlank, type Row, samePrompts, stored } from './rows.ts';

/** Until the user settles it, their side of it is not saved. */
export type Conflict =
  | { readonly kind: 'bothChanged'; readonly id: string; readonly color: Color }
  | { readonly kind: 'theyDeleted' | 'iDeleted'; readonly id: string };

export interface Sides {
  /** What the server had when `mine` last took it in. */
  readonly base: readonly Row[];
  /** What it would have if a save with no answer went through. */
  readonly maybeSent: readonly Row[];
  readonly mine: readonly Row[];
  readonly theirs: readonly Row[];
  /** The rows that were added or moved here, and not yet saved there. */
  readonly placed: ReadonlySet<string>;
}

/** Takes in the server's cards, and keeps what was typed here and is not yet saved. */
export function merge(sides: Sides): { rows: Row[]; conflicts: Conflict[] } {
  const base = byId(sides.base);
  const sent = byId(sides.maybeSent);
  const mine = byId(sides.mine);
  const theirs = byId(sides.theirs);
  const conflicts: Conflict[] = [];
  const kept = new Map<string, Row>();

  for (const id of new Set([...mine.keys(), ...theirs.keys()])) {
    const blank = { id, blue: '', purple: '' };
    const their = theirs.get(id) ?? blank;
    const known = knownTo(base.get(id) ?? blank, sent.get(id) ?? blank, their);
    const my = mine.get(id);
    const didTheyChange = !samePrompts(known, their);
    if (!my) {
      if (didTheyChange) kept.set(id, their);
      if (didTheyChange && !isBlank(known)) conflicts.push({ kind: 'iDeleted', id });
    } else if (!didTheyChange) {
      kept.set(id, my);
    } else if (theirs.has(id)) {
      kept.set(id, mergePrompts(known, my, their, conflicts));
    } else if (COLORS.some((color) => !['', known[color]].includes(stored(my[color])))) {
      kept.set(id, my);
      conflicts.push({ kind: 'theyDeleted', id });
    }
  }
  return { rows: inOrder(kept, sides, theirs), conflicts };
}

/** A prompt that has become what this editor sent is not someone else's change. */
function knownTo(base: Row, sent: Row, their: Row): Row {
  const known = (color: Color): string => (sent[color] === their[color] ? sent : base)[color];
  return { id: base.id, blue: known('blue'), purple: known('purple') };
}

function mergePrompts(known: Row, my: Row, their: Row, conflicts: Conflict[]): Row {
  let row = my;
  for (const color of COLORS) {
    const text = stored(my[color]);
    if (their[color] === known[color] || their[color] === text) continue;
    if (text === known[color]) row = { ...row, [color]: their[color] };
    else conflicts.push({ kind: 'bothChanged', id: my.id, color });
  }
  return row;
}

/** The server's order, with each row that was placed here after the row that it follows here. */
function inOrder(
  kept: ReadonlyMap<string, Row>,
  sides: Sides,
  theirs: ReadonlyMap<string, Row>,
): Row[] {
  const followers = new Map<string | null, Row[]>([[null, []]]);
  const isOwn = new Set<string>();
  let anchor: string | null = null;
  for (const { id } of sides.mine) {
    const row = kept.get(id);
    if (!row) continue;
    if (sides.placed.has(id) || !theirs.has(id)) {
      followers.get(anchor)?.push(row);
      isOwn.add(id);
    } else {
      anchor = id;
      followers.set(id, []);
    }
  }
  const rest = sides.theirs.flatMap(({ id }) => {
    const row = kept.get(id);
    return row && !isOwn.has(id) ? [row, ...(followers.get(id) ?? [])] : [];
  });
  return [...(followers.get(null) ?? []), ...rest];
}
