import { describeColumns, type FileColumn } from '../../files/columns.ts';
import { type InputFile, unreadable } from '../../files/file.ts';
import { looksLikeJson } from '../../files/json.ts';
import { openFile } from '../../files/open-file.ts';
import { tableOf, type TabularFile } from '../../files/read-table.ts';
import { NO_SEPARATOR } from '../../files/separators.ts';
import { cellAt, type Row } from '../../files/table.ts';
import { badInput } from '../../support/refusal.ts';
import { type Color, COLORS } from '../cards.ts';
import { layOutAnki } from './anki.ts';
import { type FileDetails, readDetails } from './file-details.ts';
import { isDeckHeader } from './headings.ts';
import { layOutJson } from './json.ts';
import { type Layout, layOutTable } from './layout.ts';
import { type RowsRead, rowsToCards } from './rows-to-cards.ts';

/** The user's corrections. What is left out is worked out. Rows and columns count from 1; 0 is none. */
export interface ReadingChoices {
  readonly encoding?: string | null;
  readonly separator?: string | null;
  readonly sheet?: string | null;
  readonly headerRow?: number | null;
  readonly blueColumn?: number | null;
  readonly purpleColumn?: number | null;
}

/** What was understood, in the terms in which it can be corrected. */
export interface FileReading extends Required<ReadingChoices> {
  readonly format: 'TEXT' | 'XLSX' | 'JSON';
  readonly sheets: readonly string[];
  readonly columns: readonly FileColumn[];
}

export interface DeckFile extends RowsRead {
  readonly reading: FileReading;
  readonly details: FileDetails;
}

type Source = Omit<TabularFile, 'rows' | 'directives'> & Pick<FileReading, 'format'>;

const FORMATS = 'CSV, TSV, plain text, xlsx and JSON';
const LIST_MARKER = /^(?:[-*•–]|\d{1,4}[.)])\s+(?=\S)/;

export function readDeckFile(file: InputFile, choices: ReadingChoices = {}): DeckFile {
  const { source, layout: found } = layOut(file, choices);
  const columns = describeColumns(found.headings, found.body, found.faults);
  const layout = withChosenColumns(found, choices, columns.length);
  const { cards, skipped, notes } = rowsToCards(layout);
  const isCorrected = Object.values(choices).some((choice) => choice != null);
  if (cards.length + skipped.length === 0 && !isCorrected) {
    throw unreadable('The file has no cards: there are no prompts in it.');
  }
  const about = readDetails(layout.about);
  const fromOne = (column: number | null): number | null => (column === null ? null : column + 1);
  return {
    cards,
    skipped,
    notes: [
      ...source.notes,
      ...layout.notes,
      ...columnNotes(layout, columns, source),
      ...notes,
      ...about.notes,
    ],
    details: about.details,
    reading: {
      format: source.format,
      encoding: source.encoding,
      separator: source.separator,
      sheet: source.sheet,
      sheets: source.sheets,
      headerRow: layout.headerRow,
      blueColumn: fromOne(layout.blue),
      purpleColumn: fromOne(layout.purple),
      columns,
    },
  };
}

function layOut(file: InputFile, choices: ReadingChoices): { source: Source; layout: Layout } {
  const opened = openFile(file, { encoding: choices.encoding, formats: FORMATS });
  if (opened.kind === 'text' && choices.separator == null) {
    const { text, extension, encoding, notes } = opened;
    if (looksLikeJson(text, extension)) {
      return {
        source: { format: 'JSON', encoding, separator: null, sheet: null, sheets: [], notes },
        layout: layOutJson(text),
      };
    }
  }
  const table = tableOf(opened, { ...choices, isHeader: isDeckHeader });
  const isAnki = table.directives.size > 0 && !choices.headerRow;
  const layout = isAnki ? layOutAnki(table) : layOutTable(table, choices.headerRow);
  return {
    source: { ...table, format: opened.kind === 'text' ? 'TEXT' : 'XLSX' },
    layout: table.separator === NO_SEPARATOR ? withoutListMarkers(layout) : layout,
  };
}

function withoutListMarkers(layout: Layout): Layout {
  const { body } = layout;
  const listed = body.filter((row) => !layout.faults.has(row.number));
  if (listed.length < 2 || !listed.every((row) => LIST_MARKER.test(cellAt(row, 0)))) return layout;
  return {
    ...layout,
    body: body.map((row): Row => ({ ...row, cells: [cellAt(row, 0).replace(LIST_MARKER, '')] })),
    notes: [...layout.notes, 'The bullet or number at the start of each line was left out.'],
  };
}

function withChosenColumns(layout: Layout, choices: ReadingChoices, width: number): Layout {
  const chosen = { blue: choices.blueColumn, purple: choices.purpleColumn };
  const columnFor = (color: Color, other: Color): number | null => {
    const number = chosen[color];
    if (number == null) return layout[color] === (chosen[other] ?? 0) - 1 ? null : layout[color];
    if (number < 0 || number > width) {
      const message = `The ${color} column must be from 1 to ${width}, or 0 for none.`;
      throw badInput(`${color}Column`, message);
    }
    return number === 0 ? null : number - 1;
  };
  return { ...layout, blue: columnFor('blue', 'purple'), purple: columnFor('purple', 'blue') };
}

function columnNotes(layout: Layout, columns: readonly FileColumn[], source: Source): string[] {
  const used = COLORS.flatMap((color) => {
    const label = columns[layout[color] ?? -1]?.label;
    return label && source.format !== 'JSON'
      ? [`The ${color} prompts are in column ${label}.`]
      : [];
  });
  const leftOut = columns
    .filter(
      ({ example }, index) => example !== null && index !== layout.blue && index !== layout.purple,
    )
    .map((column) => column.label);
  return leftOut.length > 0 ? [...used, `Columns left out: ${leftOut.join(', ')}.`] : used;
}
