import { Parser } from 'htmlparser2';
import type { TabularFile } from '../../files/read-table.ts';
import { columnsNamedBy } from './headings.ts';
import { firstTextColumns, type Layout } from './layout.ts';

const NOT_FIELDS = ['guid', 'notetype', 'deck', 'tags'];
const BREAKS = new Set(['br', 'div', 'p', 'li', 'tr']);
const UNSHOWN = new Set(['script', 'style']);
// Far more than a prompt's limit, with any likely markup. Longer cells are skipped as they are.
const MAX_HTML_LENGTH = 5000;

/** An Anki export says in its first lines what its columns hold, and has no header row. */
export function layOutAnki({ rows, directives, separator }: TabularFile): Layout {
  const headings = separator ? (directives.get('columns')?.split(separator) ?? []) : [];
  const ignored: number[] = [];
  for (const name of NOT_FIELDS) {
    const column = Number(directives.get(`${name} column`)) - 1;
    if (!rows.some((row) => row.cells[column] !== undefined)) continue;
    ignored.push(column);
    while (headings.length <= column) headings.push('');
    headings[column] = name;
  }

  const isHtml = directives.get('html')?.toLowerCase() === 'true';
  const body = rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => plainField(cell, isHtml)),
  }));
  return {
    ...(columnsNamedBy(headings) ?? firstTextColumns(body, [], ignored)),
    body,
    headerRow: null,
    headings,
    faults: new Map(),
    notes: [
      `Read as an Anki export. ${isHtml ? 'HTML, sounds' : 'Sounds'} and cloze marks were taken out of its fields.`,
    ],
  };
}

function plainField(field: string, isHtml: boolean): string {
  if (field.length > MAX_HTML_LENGTH) return field;
  return (isHtml && /[<&]/.test(field) ? textOfHtml(field) : field)
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split('::')[0] ?? '')
    .trim();
}

function textOfHtml(html: string): string {
  let text = '';
  let isShown = true;
  const atTag = (name: string, isOpening: boolean): void => {
    if (BREAKS.has(name)) text += '\n';
    if (UNSHOWN.has(name)) isShown = !isOpening;
  };
  new Parser({
    onopentag: (name) => atTag(name, true),
    onclosetag: (name) => atTag(name, false),
    ontext(part) {
      if (isShown) text += part;
    },
  }).end(html);
  return text.replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
}
