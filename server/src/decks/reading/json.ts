import { decodeHTML } from 'entities';
import { parseJson } from '../../files/json.ts';
import { checkColumnCount, type Row, SizeGuard } from '../../files/table.ts';
import { COLORS } from '../cards.ts';
import { columnsNamedBy, roleOf } from './headings.ts';
import type { Layout } from './layout.ts';

type JsonObject = Readonly<Record<string, unknown>>;

const LIST_KEYS = ['cards', 'prompts', 'questions', 'results', 'items', 'data', 'deck'];
const MAX_NESTING = 4;

/** Makes a row of each item: its two prompts first, and then a column for each other key. */
export function layOutJson(text: string): Layout {
  const root = parseJson(text);
  const items = findItems(root, MAX_NESTING) ?? [root];
  const hasEntities = isOpenTrivia(root, items);
  const headings: string[] = [...COLORS];
  const faults = new Map<number, string>();
  const size = new SizeGuard();
  const body: Row[] = [];

  for (const [index, item] of items.entries()) {
    const number = index + 1;
    const values = valuesOf(item, headings);
    size.countRow(values.length);
    const cells = Array.from(values, textOf);
    if (cells.slice(0, 2).includes(undefined)) faults.set(number, 'The prompt is not text.');
    const shown = cells.map((cell = '…') => (hasEntities ? decodeHTML(cell) : cell).trim());
    if (shown.some(Boolean)) body.push({ number, cells: shown });
  }

  const notes = ['Read as JSON: each item of its list counts as a row.'];
  if (hasEntities) notes.push("It has Open Trivia DB's shape, so HTML entities were decoded.");
  const about = isObject(root) && items[0] !== root ? root : undefined;
  return { blue: 0, purple: 1, body, headerRow: null, headings, faults, notes, about };
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function findItems(value: unknown, nesting: number): readonly unknown[] | undefined {
  if (isList(value)) return value;
  if (!isObject(value) || nesting === 0) return undefined;
  const entries = Object.entries(value);
  checkColumnCount(entries.length);
  const [blue = [], purple = []] = COLORS.map((color) =>
    entries.flatMap(([key, list]) => (roleOf(key) === color && isList(list) ? list : [])),
  );
  const pairs = Math.max(blue.length, purple.length);
  if (pairs > 0) return Array.from({ length: pairs }, (_, index) => [blue[index], purple[index]]);

  const known = LIST_KEYS.flatMap((name) => entries.filter(([key]) => key.toLowerCase() === name));
  // An object with a prompt of its own is one card, and its lists are its answers.
  const isCard = entries.some(([key, text]) => roleOf(key) && typeof text === 'string');
  for (const [, inner] of isCard ? known : [...known, ...entries]) {
    const items = findItems(inner, nesting - 1);
    if (items) return items;
  }
  return undefined;
}

function isOpenTrivia(root: unknown, [first]: readonly unknown[]): boolean {
  if (isObject(root) && 'response_code' in root) return true;
  return isObject(first) && 'correct_answer' in first && 'incorrect_answers' in first;
}

/** Adds the keys that it meets to `headings`. */
function valuesOf(item: unknown, headings: string[]): readonly unknown[] {
  if (isList(item)) return item;
  if (!isObject(item)) return [item];
  const keys = Object.keys(item);
  checkColumnCount(keys.length);
  const named = columnsNamedBy(keys);
  const values: unknown[] = [];
  for (const [index, key] of keys.entries()) {
    let column = [named?.blue, named?.purple].indexOf(index);
    if (column === -1) column = headings.indexOf(key, 2);
    if (column === -1) column = headings.push(key) - 1;
    values[column] = item[key];
  }
  return values;
}

/** Undefined for what cannot be a prompt. */
function textOf(value: unknown): string | undefined {
  const plain = isObject(value) ? (value.text ?? value) : (value ?? '');
  return typeof plain === 'string' || typeof plain === 'number' ? String(plain) : undefined;
}
