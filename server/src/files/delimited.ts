import { CsvError } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { badInput } from '../support/refusal.ts';
import { MAX_COLUMNS, unreadable } from './file.ts';
import { unguardFormula } from './formula-guard.ts';
import {
  describeSeparator,
  detectSeparator,
  NO_SEPARATOR,
  type SeparatorHints,
  separatorNamed,
} from './separators.ts';
import { type Row, SizeGuard } from './table.ts';

export interface DelimitedOptions extends SeparatorHints {
  readonly separator?: string | null;
}

export interface DelimitedText {
  readonly separator: string;
  readonly rows: readonly Row[];
  /** The `#name:value` lines at the top of an Anki export. */
  readonly directives: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

const MAX_SEPARATOR_LENGTH = 100;
const SEP_LINE = /^"?sep=([^\r\n"]{1,100}?)"?[,;\t]{0,200}(?:\r\n?|\n|$)/i;
/** A line that ends in a question mark is a card, however it starts. */
const DIRECTIVE =
  /^"?#(separator|html|columns|tags|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(?![^\r\n]*\?"?(?:[\r\n]|$))([^\r\n]*)(?:\r\n?|\n|$)/i;
/** A spreadsheet that saves such a line again pads it with its own separator, which may be another. */
const PADDED = /^(.+?)"?(?:([,;\t])(?:\2| |""){0,400})?$/s;
/** These lines hold one word, so whatever follows a separator is in other cells. */
const ONE_WORD = { name: /^(separator|html|\w+ column)$/i, value: /^(\w+)"?([,;\t])/ };
// A spreadsheet quotes a cell only when it must. Other quotation marks in a list were typed.
const NEEDED_QUOTES = /^"[^"\r\n,;]*(?:[,;\r\n]|"")/m;
const MAX_DIRECTIVES = 20;
const MAX_PADDED_LENGTH = 1000;
// csv-parse needs some delimiter, even for a list. No text holds this pair of noncharacters.
const NEVER_FOUND = '\uFFFF\uFFFE';

interface AfterDirectives {
  readonly text: string;
  readonly directives: ReadonlyMap<string, string>;
  readonly firstRow: number;
  /** The separator with which a spreadsheet padded them. */
  readonly padding: string | undefined;
}

function takeDirectives(source: string): AfterDirectives {
  let text = source;
  const directives = new Map<string, string>();
  let firstRow = 1;
  let padding: string | undefined;
  for (let line; firstRow <= MAX_DIRECTIVES && (line = DIRECTIVE.exec(text)); firstRow += 1) {
    const [whole, name = '', given = ''] = line;
    const [, value = given, pad] =
      (ONE_WORD.name.test(name) && ONE_WORD.value.exec(given)) ||
      (given.length <= MAX_PADDED_LENGTH && PADDED.exec(given)) ||
      [];
    directives.set(name.toLowerCase(), value.trim() || value);
    if (/^(separator|html)$/i.test(name)) padding ??= pad;
    text = text.slice(whole.length);
  }
  return { text, directives, firstRow, padding };
}

export function readDelimited(source: string, options: DelimitedOptions): DelimitedText {
  const sepLine = SEP_LINE.exec(source);
  // A spreadsheet hides the sep= line, so it has no row number. It shows the other kind.
  const { text, directives, firstRow, padding } = takeDirectives(
    source.slice(sepLine?.[0].length ?? 0),
  );

  const declared = sepLine?.[1] ?? padding ?? directives.get('separator');
  const separator = checkSeparator(
    options.separator ?? (declared ? separatorNamed(declared) : detectSeparator(text, options)),
  );
  const notes = [
    separator === NO_SEPARATOR
      ? 'Read as a list with no separator: each line is one entry.'
      : `Columns are separated by ${describeSeparator(separator)}.`,
  ];
  const body = withoutEmptyEnd(text, separator);
  const isTypedList =
    separator === NO_SEPARATOR && options.extension !== 'csv' && !NEEDED_QUOTES.test(body);
  const rows = isTypedList
    ? parseRows(body, separator, firstRow, false)
    : splitRows(body, separator, firstRow, notes);
  return { separator, rows, directives, notes };
}

function checkSeparator(separator: string): string {
  if (separator.length > MAX_SEPARATOR_LENGTH || /[\r\n\0\p{Cs}]/u.test(separator)) {
    throw badInput(
      'separator',
      `A separator is text on one line, of at most ${MAX_SEPARATOR_LENGTH} characters.`,
    );
  }
  return separator;
}

/** A spreadsheet may save a million rows of bare separators after the last real one. */
function withoutEmptyEnd(text: string, separator: string): string {
  const filler = `\r\n${separator.length === 1 ? separator : ''}`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd === -1 ? text : text.slice(0, end + lineEnd);
}

class StrayQuote extends Error {
  constructor(readonly row: number) {
    super();
  }
}

function splitRows(text: string, separator: string, firstRow: number, notes: string[]): Row[] {
  try {
    return parseRows(text, separator, firstRow, !separator.includes('"'));
  } catch (error) {
    if (!(error instanceof StrayQuote)) throw error;
    const problem = `A quotation mark in row ${error.row} is never closed`;
    // Where commas separate, quotation marks decide which of them do, and nothing can be trusted.
    if (separator === ',' || separator === ';') {
      throw unreadable(`${problem}, so the rows cannot be told apart. Close it or remove it.`);
    }
    notes.push(`${problem}, so all quotation marks were read as text.`);
    return parseRows(text, separator, firstRow, false);
  }
}

function parseRows(text: string, separator: string, firstRow: number, quotes: boolean): Row[] {
  const rows: Row[] = [];
  const size = new SizeGuard();
  let number = firstRow;
  const take = (record: string[], raw: string): void => {
    if (quotes && record.some((cell) => hasSwallowedLines(cell, raw))) throw new StrayQuote(number);
    const cells = record.map((cell) => unguardFormula(cell.trim()));
    while (cells.length > MAX_COLUMNS && cells.at(-1) === '') cells.pop();
    size.countRow(cells.length);
    const isMarkdownRule = separator === '|' && cells.every((cell) => /^(:?-+:?)?$/.test(cell));
    if (cells.some(Boolean) && !isMarkdownRule) rows.push({ number, cells });
    number += 1;
  };
  // csv-parse builds an error for each row of another length, and its stack is most of the work.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(text, {
      delimiter: separator || NEVER_FOUND,
      record_delimiter: ['\r\n', '\n', '\r'],
      quote: quotes && '"',
      ltrim: separator.trim() === separator,
      relax_quotes: true,
      relax_column_count: true,
      raw: true,
      on_record: (entry) => {
        const { record, raw } = entry as unknown as { record: string[]; raw: string };
        take(record, raw);
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new StrayQuote(number) : error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return rows;
}

/** The lenient parser joins all the lines from one stray quotation mark to the next. */
function hasSwallowedLines(cell: string, raw: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell) && !raw.includes(cell.replaceAll('"', '""'));
}
