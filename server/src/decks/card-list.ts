import { generateNKeysBetween } from 'fractional-indexing';
import { newId } from '../support/ids.ts';
import { eachInSlices, mapInSlices } from '../support/slices.ts';
import { COLORS, type Prompts } from './cards.ts';

export interface Card extends Prompts {
  readonly id: string;
  /** Cards sort by it, so that a move or an insertion touches no other card. */
  readonly position: string;
}

/** A card on its way into a version. With no position, it goes where it stands in the list. */
export interface DraftCard extends Prompts {
  readonly id: string;
  readonly position: string | null;
}

/** A card added has no `before`, and one removed has no `after`. */
export interface CardChange {
  readonly id: string;
  readonly before: Card | null;
  readonly after: Card | null;
}

export function byPosition(a: Card, b: Card): number {
  return a.position < b.position ? -1 : 1;
}

export function samePrompts(a: Prompts, b: Prompts): boolean {
  return a.blue === b.blue && a.purple === b.purple;
}

export function newCard({ blue, purple }: Prompts): DraftCard {
  return { id: newId(), blue, purple, position: null };
}

/** Keeps each position that is still in order, and gives the other cards new ones between them. */
export function positioned(drafts: readonly DraftCard[]): Card[] {
  const cards: Card[] = [];
  let waiting: DraftCard[] = [];
  const placeWaiting = (before: string | null): void => {
    const keys = generateNKeysBetween(cards.at(-1)?.position ?? null, before, waiting.length);
    waiting.forEach((draft, index) => cards.push({ ...draft, position: keys[index] as string }));
    waiting = [];
  };
  for (const draft of drafts) {
    if (hasPosition(draft) && draft.position > (cards.at(-1)?.position ?? '')) {
      if (waiting.length > 0) placeWaiting(draft.position);
      cards.push(draft);
    } else {
      waiting.push(draft);
    }
  }
  placeWaiting(null);
  return cards;
}

function hasPosition(draft: DraftCard): draft is Card {
  return draft.position !== null;
}

export function changesBetween(before: readonly Card[], after: readonly Card[]): CardChange[] {
  const unmatched = new Map(before.map((card) => [card.id, card]));
  const changes: CardChange[] = [];
  for (const card of after) {
    const old = unmatched.get(card.id) ?? null;
    unmatched.delete(card.id);
    if (!old || old.position !== card.position || !samePrompts(old, card)) {
      changes.push({ id: card.id, before: old, after: card });
    }
  }
  for (const old of unmatched.values()) changes.push({ id: old.id, before: old, after: null });
  return changes;
}

export function exactKey(card: Prompts): string {
  return JSON.stringify([card.blue, card.purple]);
}

/**
 * The wanted cards, in their order. One that shares a prompt with a present card takes its id,
 * so that a corrected card is still the same card to its statistics and to a co-editor.
 */
export async function replacing(
  present: readonly Card[],
  wanted: readonly Prompts[],
): Promise<DraftCard[]> {
  const free = new Set(present);
  const matches = new Map<Prompts, Card>();
  for (const keyOf of [exactKey, ...COLORS.map((color) => (card: Prompts) => card[color])]) {
    const byKey = new Map<string | null, Card>();
    await eachInSlices([...free].reverse(), (card) => byKey.set(keyOf(card), card));
    byKey.delete(null);
    await eachInSlices(wanted, (card) => {
      const match = matches.has(card) ? undefined : byKey.get(keyOf(card));
      if (match && free.delete(match)) matches.set(card, match);
    });
  }
  return mapInSlices(wanted, (card) => ({
    ...(matches.get(card) ?? newCard(card)),
    blue: card.blue,
    purple: card.purple,
  }));
}

export type ChangeCounts = Record<`${'added' | 'changed' | 'moved' | 'removed'}Count`, number>;

export function countChanges(changes: readonly CardChange[]): ChangeCounts {
  const counts = { addedCount: 0, changedCount: 0, movedCount: 0, removedCount: 0 };
  for (const { before, after } of changes) {
    if (!before) counts.addedCount++;
    else if (!after) counts.removedCount++;
    else counts[samePrompts(before, after) ? 'movedCount' : 'changedCount']++;
  }
  return counts;
}
