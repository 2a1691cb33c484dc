import { HEADER_SEARCH_ROWS } from './table.ts';

/** The separator of a plain list: each line is one cell. */
export const NO_SEPARATOR = '';

const CANDIDATES = ['\t', ';', ',', '|'] as const;
const SAMPLE_LENGTH = 65_536;
const NAMES: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

export interface SeparatorHints {
  readonly extension: string;
  /** Tells whether these cells could be the header of the table that the caller expects. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
}

/** Reads a separator given by name, as in "tab", or as itself. */
export function separatorNamed(name: string): string {
  return name === '\\t' ? '\t' : (NAMES.get(name.toLowerCase()) ?? name);
}

export function describeSeparator(separator: string): string {
  const name = [...NAMES].find(([, value]) => value === separator)?.[0];
  return name ? `${name}s` : `"${separator}"`;
}

/** A header that the caller knows settles it. Otherwise the separator must split most lines. */
export function detectSeparator(text: string, { extension, isHeader }: SeparatorHints): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/(?<=^|[,;|\t] ?)"(?:[^"]|"")*"/gm, (quoted) => quoted.replace(/[,;|\t\r\n]/g, ' '))
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '' && !line.startsWith('# '));

  for (const line of lines.slice(0, HEADER_SEARCH_ROWS)) {
    const found = CANDIDATES.find((separator) => {
      const cells = line.split(separator).map((cell) => cell.replaceAll('"', '').trim());
      return cells.length > 1 && isHeader?.(cells) && isBorneOut(lines, line, separator);
    });
    if (found) return found;
  }

  const shares = CANDIDATES.map(
    (separator) => lines.filter((line) => isSplitBy(line, separator)).length / lines.length,
  );
  const [tabShare = 0] = shares;
  const bestShare = Math.max(...shares.slice(1));
  // People seldom type a tab, so one counts for more than a comma does.
  const fewestTabs = { tsv: 0, csv: 0.5 }[extension] ?? 0.2;
  if (tabShare >= 0.6 || (tabShare > fewestTabs && bestShare <= 0.5)) return '\t';
  const best = CANDIDATES[shares.indexOf(bestShare, 1)];
  return best && bestShare > (extension === 'csv' ? 0.3 : 0.5) ? best : NO_SEPARATOR;
}

/** "Red, green, blue" in a list is not a header: the lines under a real one are split as it is. */
function isBorneOut(lines: readonly string[], header: string, separator: string): boolean {
  const below = lines.slice(lines.indexOf(header) + 1);
  const split = below.filter((line) => line.includes(separator));
  return (header === lines[0] && isSplitBy(header, separator)) || split.length * 2 > below.length;
}

function isSplitBy(line: string, separator: string): boolean {
  if (separator === '\t' || separator === '|') return line.includes(separator);
  // Prose has a space after its commas, except in 1,000. A comma after the end of a sentence, or
  // after a row's number, is not prose.
  return line
    .replace(/(?<=\d),(?=\d{3}(?!\d))|;-?[()DP](?!\w)/g, '')
    .replace(/(?<![.?!"]|^\d{1,5})[,;](?=\s[^"\s])/g, '')
    .includes(separator);
}
