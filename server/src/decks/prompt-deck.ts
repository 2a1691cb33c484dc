import { badInput } from '../support/refusal.ts';

export type PromptColor = 'BLUE' | 'PURPLE';

export interface PromptCard {
  readonly id: string;
  readonly blue: string | null;
  readonly purple: string | null;
}

/** One version of a deck, which never changes. */
export interface PromptDeck {
  readonly deckId: string;
  readonly version: number;
  readonly name: string;
  readonly language?: string | null;
  readonly cards: readonly PromptCard[];
}

export function sideOf(color: PromptColor): 'blue' | 'purple' {
  return color === 'BLUE' ? 'blue' : 'purple';
}

export function refuseIfEmpty(deck: PromptDeck): void {
  if (deck.cards.length === 0) {
    throw badInput('deckId', 'That deck has no cards. Add some, or choose another deck.');
  }
}
