import { eachInSlices, mapInSlices } from '../support/slices.ts';
import { type Card, type DraftCard, exactKey, newCard, replacing } from './card-list.ts';
import { checkCardCount, repeatKey } from './cards.ts';
import type { ImportedCard, RowsRead, SkippedRow } from './reading/rows-to-cards.ts';

export type ImportMode = 'ADD' | 'REPLACE';

export interface ImportPlan {
  /** The deck's cards after the import. */
  readonly cards: readonly DraftCard[];
  readonly added: readonly ImportedCard[];
  readonly removed: readonly Card[];
  readonly keptCount: number;
  readonly skipped: readonly SkippedRow[];
}

export function planImport(
  present: readonly Card[],
  file: RowsRead,
  mode: ImportMode,
): Promise<ImportPlan> {
  return mode === 'ADD' ? planAdding(present, file) : planReplacing(present, file);
}

async function planAdding(present: readonly Card[], file: RowsRead): Promise<ImportPlan> {
  const known = new Set<string>();
  await eachInSlices(present, (card) => known.add(repeatKey(card)));
  const added: ImportedCard[] = [];
  const skipped = [...file.skipped];
  await eachInSlices(file.cards, (card) => {
    if (known.size > 0 && known.has(repeatKey(card)))
      skipped.push({ row: card.row, reason: 'It is already in the deck.' });
    else added.push(card);
  });
  checkCardCount(present.length + added.length, 'file');
  return {
    cards: [...present, ...(await mapInSlices(added, newCard))],
    added,
    removed: [],
    keptCount: present.length,
    skipped: skipped.sort((a, b) => a.row - b.row),
  };
}

/** Letter case counts here, so that a file can correct it. */
async function planReplacing(present: readonly Card[], file: RowsRead): Promise<ImportPlan> {
  const unmatched = new Map<string, ImportedCard>();
  await eachInSlices(file.cards, (card) => unmatched.set(exactKey(card), card));
  const removed: Card[] = [];
  await eachInSlices(present, (card) => unmatched.delete(exactKey(card)) || removed.push(card));
  return {
    cards: await replacing(present, file.cards),
    added: [...unmatched.values()],
    removed,
    keptCount: present.length - removed.length,
    skipped: file.skipped,
  };
}
