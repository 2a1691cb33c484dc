import { encodeFile, type EncodedFile } from '../files/file.ts';
import { writeCsv, writeXlsx } from '../files/write-table.ts';
import { COLORS, type Prompts } from './cards.ts';

export const DECK_FORMATS = ['CSV', 'XLSX', 'JSON'] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

const JSON_FILE = { extension: 'json', mediaType: 'application/json' };

export async function exportDeck(
  { name, description }: { name: string; description: string },
  cards: readonly Prompts[],
  format: DeckFormat,
): Promise<EncodedFile> {
  if (format === 'JSON') {
    const deck = { name, description, cards: cards.map(({ blue, purple }) => ({ blue, purple })) };
    return encodeFile(name, JSON_FILE, `${JSON.stringify(deck, null, 2)}\n`);
  }
  const rows = [COLORS, ...cards.map((card) => [card.blue, card.purple])];
  return format === 'CSV' ? writeCsv(name, rows) : writeXlsx(name, 'Cards', rows);
}
