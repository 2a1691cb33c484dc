import { type EncodedFile, encodeFile } from '../files/file.ts';
import { defineJob } from '../files/workers/job.ts';
import { writeCsv, writeXlsx } from '../files/write-table.ts';
import { COLORS, type Prompts } from './cards.ts';
import type { DeckDetails, DeckLabels } from './details.ts';

export const DECK_FORMATS = ['CSV', 'XLSX', 'JSON'] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

const JSON_FILE = { extension: 'json', mediaType: 'application/json' };

export async function exportDeck(
  { name, description, language, audience }: Omit<DeckDetails, 'searchText'> & DeckLabels,
  cards: readonly Prompts[],
  format: DeckFormat,
): Promise<EncodedFile> {
  if (format === 'JSON') {
    const deck = {
      name,
      description,
      language,
      audience,
      cards: cards.map(({ blue, purple }) => ({ blue, purple })),
    };
    return encodeFile(name, JSON_FILE, `${JSON.stringify(deck, null, 2)}\n`);
  }
  const rows = [COLORS, ...cards.map((card) => [card.blue, card.purple])];
  return format === 'CSV' ? writeCsv(name, rows) : writeXlsx(name, 'Cards', rows);
}

export const EXPORT_DECK = defineJob(import.meta.url, exportDeck);
