import type { Infrastructure } from '../db/infrastructure.ts';
import { DeckEditing } from './deck-editing.ts';
import { DeckHistory } from './deck-history.ts';
import { DeckImports } from './deck-imports.ts';
import { DeckStorage } from './deck-storage.ts';
import { DeckStore } from './deck-store.ts';
import { Decks } from './decks.ts';
import { PromptStatistics } from './prompt-statistics.ts';

export interface DeckServices {
  readonly decks: Decks;
  readonly deckEditing: DeckEditing;
  readonly deckImports: DeckImports;
  readonly deckHistory: DeckHistory;
  readonly deckStorage: DeckStorage;
  readonly promptStatistics: PromptStatistics;
}

export function createDeckServices({ prisma, bus, clock }: Infrastructure): DeckServices {
  const store = new DeckStore(prisma, bus, clock);
  return {
    decks: new Decks(store),
    deckEditing: new DeckEditing(store),
    deckImports: new DeckImports(store),
    deckHistory: new DeckHistory(store),
    deckStorage: new DeckStorage(store),
    promptStatistics: new PromptStatistics(store),
  };
}
