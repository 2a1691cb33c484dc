import { type InputFile, unreadable } from '../../files/file.ts';
import { looksLikeJson } from '../../files/json.ts';
import { type OpenedFile, openFile } from '../../files/open-file.ts';
import { tableOf, type TabularFile } from '../../files/read-table.ts';
import { itemAt } from '../../support/random.ts';
import { Refusal } from '../../support/refusal.ts';
import { readBgStats } from './apps/bg-stats.ts';
import { looksLikeXml, readBoardGameGeek } from './apps/board-game-geek.ts';
import { quoted } from './cells.ts';
import type { Contents } from './play.ts';
import { isHeader } from './sheets/layout.ts';
import {
  type Question,
  readSheet,
  type SheetOptions,
  type SheetReading,
} from './sheets/read-sheet.ts';

export type ResultSource = 'SHEET' | 'BG_STATS' | 'BOARD_GAME_GEEK';

export interface FileChoices {
  readonly separator?: string | null;
  readonly encoding?: string | null;
  readonly sheet?: string | null;
}

export interface OpenedFiles {
  readonly source: ResultSource;
  readonly files: readonly OpenedFile[];
}

/** What was understood, in the terms in which it can be corrected. */
export interface Reading
  extends
    Omit<SheetReading, 'layout'>,
    Pick<TabularFile, 'encoding' | 'separator' | 'sheet' | 'sheets'> {
  readonly source: ResultSource;
  readonly layout: SheetReading['layout'] | null;
}

export interface ReadFiles extends Contents {
  readonly reading: Reading;
  readonly question: Question | null;
}

const FORMATS = 'CSV, TSV, xlsx, the JSON of BG Stats and the XML of BoardGameGeek';

function sourceOf(file: OpenedFile): ResultSource {
  if (file.kind === 'workbook') return 'SHEET';
  if (looksLikeXml(file.text)) return 'BOARD_GAME_GEEK';
  return looksLikeJson(file.text, '') ? 'BG_STATS' : 'SHEET';
}

/** Goes by their content. Only an app's export may come as several files. */
export function openFiles(given: readonly InputFile[], { encoding }: FileChoices): OpenedFiles {
  const files = given.map((file) => {
    try {
      return openFile(file, { encoding, formats: FORMATS, mayBeXml: true });
    } catch (error) {
      if (!(error instanceof Refusal) || given.length === 1) throw error;
      throw new Refusal(error.code, `${quoted(file.name)}: ${error.message}`, error.details);
    }
  });
  const sources = files.map(sourceOf);
  const source = itemAt(sources, 0);
  if (files.length > 1 && (source === 'SHEET' || sources.some((other) => other !== source))) {
    throw unreadable(
      'Files that go together must all be from BoardGameGeek, or all from BG Stats. Import sheets one at a time.',
    );
  }
  return { source, files };
}

export function readFiles(
  { source, files }: OpenedFiles,
  options: SheetOptions & FileChoices,
): ReadFiles {
  const first = itemAt(files, 0);
  if (source === 'SHEET') {
    const table = tableOf(first, { ...options, isHeader });
    const { encoding, separator, sheet, sheets } = table;
    const read = readSheet(table, options);
    return { ...read, reading: { ...read.reading, source, encoding, separator, sheet, sheets } };
  }
  const texts = files.flatMap((file) => (file.kind === 'text' ? file.text : []));
  const contents = (source === 'BG_STATS' ? readBgStats : readBoardGameGeek)(
    texts,
    options.timeZone,
  );
  if (contents.plays.length + contents.problems.length === 0)
    throw unreadable('The file has no plays.');
  const encoding = first.kind === 'text' ? first.encoding : null;
  const noSheet = { separator: null, sheet: null, sheets: [], layout: null, headerRow: null };
  return {
    ...contents,
    question: null,
    reading: { ...noSheet, source, encoding, columns: [], roles: [] },
  };
}
