import type { Infrastructure } from '../db/infrastructure.ts';
import type { WorkerPool } from '../files/workers/pool.ts';
import { DeckCursors } from './deck-cursors.ts';
import { DeckEditing } from './deck-editing.ts';
import { DeckHistory } from './deck-history.ts';
import { DeckImports } from './deck-imports.ts';
import { DeckReports } from './deck-reports.ts';
import { DeckSittings } from './deck-sittings.ts';
import { DeckStorage } from './deck-storage.ts';
import { DeckStore } from './deck-store.ts';
import { Decks } from './decks.ts';
import { PromptFlags } from './prompt-flags.ts';
import { PromptStatistics } from './prompt-statistics.ts';

export interface DeckServices {
  readonly decks: Decks;
  readonly deckEditing: DeckEditing;
  readonly deckImports: DeckImports;
  readonly deckHistory: DeckHistory;
  readonly deckSittings: DeckSittings;
  readonly deckCursors: DeckCursors;
  readonly deckStorage: DeckStorage;
  readonly deckReports: DeckReports;
  readonly promptFlags: PromptFlags;
  readonly promptStatistics: PromptStatistics;
}

export function createDeckServices(
  infrastructure: Infrastructure,
  workers: WorkerPool,
): DeckServices {
  const store = new DeckStore(infrastructure);
  return {
    decks: new Decks(store),
    deckEditing: new DeckEditing(store),
    deckImports: new DeckImports(store, workers),
    deckHistory: new DeckHistory(store),
    deckSittings: new DeckSittings(store),
    deckCursors: new DeckCursors(store),
    deckStorage: new DeckStorage(store),
    deckReports: new DeckReports(store),
    promptFlags: new PromptFlags(store),
    promptStatistics: new PromptStatistics(store),
  };
}
