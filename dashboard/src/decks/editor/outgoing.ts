import type { DeckEditInput } from '@/generated/graphql.ts';
import type { Conflict } from './merge.ts';
import { byId, type Color, COLORS, excess, type Row, stored } from './rows.ts';

/** The rows as the server should have them. A prompt that is too long or in conflict waits. */
export function savable(
  saved: readonly Row[],
  rows: readonly Row[],
  conflicts: readonly Conflict[],
): Row[] {
  const before = byId(saved);
  const isHeld = (id: string, color: Color): boolean =>
    conflicts.some(
      (held) =>
        held.id === id &&
        (held.kind === 'theyDeleted' || (held.kind === 'bothChanged' && held.color === color)),
    );
  return rows.flatMap((row) => {
    const old = before.get(row.id);
    if (old?.blue === row.blue && old.purple === row.purple) return old;
    const text = (color: Color): string =>
      excess(row[color]) > 0 || isHeld(row.id, color) ? (old?.[color] ?? '') : stored(row[color]);
    const card = { id: row.id, blue: text('blue'), purple: text('purple') };
    return card.blue || card.purple ? card : [];
  });
}

/** The edits that turn `saved` into `wanted`, where only the `placed` rows have changed places. */
export function editsBetween(
  saved: readonly Row[],
  wanted: readonly Row[],
  placed: ReadonlySet<string>,
): DeckEditInput[] {
  const before = byId(saved);
  const after = byId(wanted);
  const edits: DeckEditInput[] = saved
    .filter((row) => !after.has(row.id))
    .map(({ id, blue, purple }) => ({ remove: { cardId: id, was: { blue, purple } } }));

  let waiting: Row[] = [];
  const placeWaiting = (beforeId: string | null): void => {
    for (const row of waiting) {
      edits.push(
        before.has(row.id) ? { move: { cardId: row.id, beforeId } } : { add: { ...row, beforeId } },
      );
    }
    waiting = [];
  };
  for (const row of wanted) {
    const old = before.get(row.id);
    if (old && old !== row) edits.push(...promptEdits(old, row));
    if (!old || placed.has(row.id)) waiting.push(row);
    else placeWaiting(row.id);
  }
  placeWaiting(null);
  return edits;
}

function promptEdits(old: Row, row: Row): DeckEditInput[] {
  // Clearing comes last, or the card would be left with no prompt for a moment, and be removed.
  return (row.blue === '' ? COLORS.toReversed() : COLORS)
    .filter((color) => old[color] !== row[color])
    .map((color) => ({
      setPrompt: {
        cardId: row.id,
        color: color === 'blue' ? 'BLUE' : 'PURPLE',
        was: old[color],
        text: row[color],
      },
    }));
}
