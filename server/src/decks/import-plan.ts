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

export function planImport(present: readonly Card[], file: RowsRead, mode: ImportMode): ImportPlan {
  return mode === 'ADD' ? planAdding(present, file) : planReplacing(present, file);
}

function planAdding(present: readonly Card[], file: RowsRead): ImportPlan {
  const known = new Set(present.map(repeatKey));
  const added: ImportedCard[] = [];
  const skipped = [...file.skipped];
  for (const card of file.cards) {
    if (known.has(repeatKey(card)))
      skipped.push({ row: card.row, reason: 'It is already in the deck.' });
    else added.push(card);
  }
  checkCardCount(present.length + added.length, 'file');
  return {
    cards: [...present, ...added.map(newCard)],
    added,
    removed: [],
    keptCount: present.length,
    skipped: skipped.sort((a, b) => a.row - b.row),
  };
}

/** Letter case counts here, so that a file can correct it. */
function planReplacing(present: readonly Card[], file: RowsRead): ImportPlan {
  const unmatched = new Map(file.cards.map((card) => [exactKey(card), card]));
  const removed = present.filter((card) => !unmatched.delete(exactKey(card)));
  return {
    cards: replacing(present, file.cards),
    added: [...unmatched.values()],
    removed,
    keptCount: present.length - removed.length,
    skipped: file.skipped,
  };
}
