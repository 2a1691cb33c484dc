import { badInput, Refusal } from '../support/refusal.ts';
import { eachInSlices } from '../support/slices.ts';
import { type Card, type DraftCard, newCard, samePrompts } from './card-list.ts';
import {
  checkCardCount,
  cleanCard,
  cleanPrompt,
  type Color,
  COLORS,
  MAX_CARDS,
  type Prompts,
} from './cards.ts';

export interface AddCard extends Partial<Prompts> {
  readonly id?: string | null;
  readonly beforeId?: string | null;
}

export interface SetPrompt {
  readonly cardId: string;
  readonly color: Uppercase<Color>;
  readonly was?: string | null;
  readonly text?: string | null;
}

export interface MoveCard {
  readonly cardId: string;
  readonly beforeId?: string | null;
}

export interface RemoveCard {
  readonly cardId: string;
  readonly was: Partial<Prompts>;
}

/** Exactly one is set. */
export interface DeckEdit {
  readonly add?: AddCard | null;
  readonly setPrompt?: SetPrompt | null;
  readonly move?: MoveCard | null;
  readonly remove?: RemoveCard | null;
}

const FIELD = 'edits';
const CARD_ID = /^[\w-]{8,40}$/;

/**
 * An edit says what its author saw, so only edits to one prompt can conflict. One that finds its
 * work already done does nothing, which makes a retry safe.
 */
export async function applyEdits(
  cards: readonly Card[],
  edits: readonly DeckEdit[],
): Promise<DraftCard[]> {
  if (edits.length > MAX_CARDS) {
    const limit = MAX_CARDS.toLocaleString('en');
    throw new Refusal('LIMIT_EXCEEDED', `The limit is ${limit} edits at a time.`, { field: FIELD });
  }
  const draft = new DeckDraft(cards);
  await eachInSlices(edits.entries(), ([index, edit]) => draft.apply(edit, `${FIELD}.${index}`));
  return draft.cards();
}

export function checkCardId(id: string, field: string): void {
  if (!CARD_ID.test(id))
    throw badInput(field, "A card's id is 8 to 40 letters, digits, hyphens or underscores.");
}

function conflict(field: string, message: string): Refusal {
  return new Refusal('CONFLICT', message, { field });
}

export class DeckDraft {
  private readonly byId: Map<string, DraftCard>;
  private readonly order: string[];

  constructor(cards: readonly Card[]) {
    this.byId = new Map(cards.map((card) => [card.id, card]));
    this.order = [...this.byId.keys()];
  }

  cards(): DraftCard[] {
    checkCardCount(this.order.length, FIELD);
    return this.order.flatMap((id) => this.byId.get(id) ?? []);
  }

  apply({ add, setPrompt, move, remove }: DeckEdit, field: string): void {
    if ([add, setPrompt, move, remove].filter(Boolean).length !== 1) {
      throw badInput(field, 'Each edit takes exactly one of add, setPrompt, move and remove.');
    }
    if (add) this.add(add, `${field}.add`);
    if (setPrompt) this.setPrompt(setPrompt, `${field}.setPrompt`);
    if (move) this.move(move);
    if (remove) this.remove(remove, `${field}.remove`);
  }

  add({ id, beforeId, ...prompts }: AddCard, field: string): void {
    if (id != null) checkCardId(id, `${field}.id`);
    const card = { ...newCard(cleanCard(prompts, field)), ...(id && { id }) };
    const existing = this.byId.get(card.id);
    if (!existing) this.insert(card, beforeId);
    else if (!samePrompts(existing, card))
      throw conflict(field, 'Another card already has that id.');
  }

  setPrompt({ cardId, color: side, was, text }: SetPrompt, field: string): void {
    const color = side === 'BLUE' ? 'blue' : 'purple';
    const wanted = cleanPrompt(color, text, `${field}.text`);
    const card = this.byId.get(cardId);
    if ((card?.[color] ?? null) === wanted) return;
    if (!card) throw conflict(field, 'That card is no longer in the deck.');
    checkUnchanged(card, color, was, field);
    const changed = { ...card, [color]: wanted };
    if (changed.blue === null && changed.purple === null) this.takeOut(cardId);
    else this.byId.set(cardId, changed);
  }

  move({ cardId, beforeId }: MoveCard): void {
    const card = this.byId.get(cardId);
    if (!card || cardId === beforeId) return;
    const next = this.order[this.order.indexOf(cardId) + 1];
    if (next === (beforeId ?? undefined)) return;
    this.takeOut(cardId);
    this.insert({ ...card, position: null }, beforeId);
  }

  remove({ cardId, was }: RemoveCard, field: string): void {
    const card = this.byId.get(cardId);
    if (!card) return;
    for (const color of COLORS) checkUnchanged(card, color, was[color], field);
    this.takeOut(cardId);
  }

  private insert(card: DraftCard, beforeId: string | null | undefined): void {
    const isAnchored = beforeId != null && this.byId.has(beforeId);
    this.order.splice(isAnchored ? this.order.indexOf(beforeId) : this.order.length, 0, card.id);
    this.byId.set(card.id, card);
  }

  private takeOut(id: string): void {
    this.order.splice(this.order.indexOf(id), 1);
    this.byId.delete(id);
  }
}

function checkUnchanged(
  card: Prompts,
  color: Color,
  was: string | null | undefined,
  field: string,
): void {
  const now = card[color];
  if (now === cleanPrompt(color, was, `${field}.was`)) return;
  const outcome = now === null ? 'cleared it' : `changed it to "${now}"`;
  throw conflict(field, `Since you saw that ${color} prompt, someone has ${outcome}.`);
}
