import type { Caller, Someone } from '../accounts/caller.ts';
import type { Deck as DeckRow } from '../db/generated/client.ts';
import { notFound, Refusal } from '../support/refusal.ts';

export type DeckVisibility = 'PRIVATE' | 'UNLISTED' | 'PUBLIC';
export type DeckRole = 'OWNER' | 'EDITOR';

export interface StoredDeck extends DeckRow {
  /** The co-editors, longest serving first. */
  readonly editors: readonly { readonly playerId: string }[];
}

export function roleIn(deck: StoredDeck, caller: Someone | null): DeckRole | null {
  if (!caller) return null;
  if (deck.ownerId === caller.playerId) return 'OWNER';
  return deck.editors.some((editor) => editor.playerId === caller.playerId) ? 'EDITOR' : null;
}

export function maySee(deck: StoredDeck, caller: Someone | null): boolean {
  if (deck.isPurged) return false;
  const role = roleIn(deck, caller);
  if (deck.deletedAt) return role === 'OWNER';
  return role !== null || deck.visibility !== 'PRIVATE';
}

export function visible(deck: StoredDeck | null, caller: Caller | null): StoredDeck {
  if (!deck || !maySee(deck, caller)) throw notFound('deck', 'deckId');
  return deck;
}

function changeable(found: StoredDeck | null, caller: Caller): StoredDeck {
  const deck = visible(found, caller);
  if (deck.ownerId === null) {
    throw new Refusal(
      'FORBIDDEN',
      'A built-in deck cannot be changed. Fork it, and change the copy.',
    );
  }
  return deck;
}

/** Lets a deleted deck through, so that its owner can restore it. */
export function owned(found: StoredDeck | null, caller: Caller): StoredDeck {
  const deck = changeable(found, caller);
  if (roleIn(deck, caller) !== 'OWNER') {
    throw new Refusal('FORBIDDEN', "Only the deck's owner can do that.");
  }
  return deck;
}

export function editable(found: StoredDeck | null, caller: Caller): StoredDeck {
  const deck = changeable(found, caller);
  if (roleIn(deck, caller) === null) {
    throw new Refusal(
      'FORBIDDEN',
      'Only its owner and co-editors can change this deck. Fork it to have your own.',
    );
  }
  if (deck.deletedAt) {
    throw new Refusal('CONFLICT', 'This deck is deleted. Restore it first.', { field: 'deckId' });
  }
  return deck;
}
