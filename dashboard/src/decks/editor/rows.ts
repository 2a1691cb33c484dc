export const COLORS = ['blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

export const MAX_CARDS = 5000;
export const MAX_PROMPT_LENGTH = 500;

/** A card as it is typed. A missing prompt is empty, and a row with none is not stored. */
export interface Row {
  readonly id: string;
  readonly blue: string;
  readonly purple: string;
}

export interface Cell {
  readonly id: string;
  readonly color: Color;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const UNSTORABLE = /(?!\n)[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export function blankRow(): Row {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  const id = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return { id, blue: '', purple: '' };
}

/** The text as the server would keep it. */
export function stored(text: string): string {
  const clean = text.replace(/\r\n?/g, '\n').replace(UNSTORABLE, ' ').normalize('NFC').trim();
  return clean.replace(INVISIBLE, '').trim() === '' ? '' : clean;
}

/** How many characters a prompt is over the limit. */
export function excess(text: string): number {
  if (text.length <= MAX_PROMPT_LENGTH) return 0;
  return Math.max(0, [...stored(text)].length - MAX_PROMPT_LENGTH);
}

export function samePrompts(a: Row, b: Row): boolean {
  return COLORS.every((color) => a[color] === b[color] || stored(a[color]) === stored(b[color]));
}

// Rows never change, so a keystroke looks at one row and not at all of them.
const blankRows = new WeakMap<Row, boolean>();

export function isBlank(row: Row): boolean {
  const known = blankRows.get(row) ?? COLORS.every((color) => stored(row[color]) === '');
  blankRows.set(row, known);
  return known;
}

/** A blank row is no card: it is not counted, numbered or printed. */
export function cardsIn(rows: readonly Row[]): Row[] {
  return rows.filter((row) => !isBlank(row));
}

/** What to call a row in a sentence. */
export function nameOfRow(rows: readonly Row[], id: string): string {
  const index = cardsIn(rows).findIndex((row) => row.id === id);
  return index < 0 ? 'a new card' : `card ${index + 1}`;
}

/** Says why a deck cannot take this many more cards, if it cannot. */
export function lackOfRoom(rows: readonly Row[], count: number): string | null {
  const room = MAX_CARDS - cardsIn(rows).length;
  if (count <= Math.max(room, 0)) return null;
  const state = room > 0 ? `has room for ${room.toLocaleString('en')} more` : 'is full';
  return `A deck holds ${MAX_CARDS.toLocaleString('en')} cards, and this one ${state}.`;
}

export function byId<Item extends { readonly id: string }>(
  items: readonly Item[],
): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

const foldedRows = new WeakMap<Row, Row>();

export function folded(row: Row): Row {
  const known = foldedRows.get(row) ?? {
    id: row.id,
    blue: fold(row.blue),
    purple: fold(row.purple),
  };
  foldedRows.set(row, known);
  return known;
}

/** For each prompt that occurs twice or more, folded, the numbers of its first two cards. */
export function findRepeats(rows: readonly Row[]): Map<string, readonly [number, number]> {
  const firsts = new Map<string, number>();
  const repeats = new Map<string, [number, number]>();
  cardsIn(rows).forEach((row, index) => {
    const { blue, purple } = folded(row);
    for (const text of blue === purple ? [blue] : [blue, purple]) {
      const first = firsts.get(text);
      if (first === undefined) firsts.set(text, index + 1);
      else if (text !== '' && !repeats.has(text)) repeats.set(text, [first, index + 1]);
    }
  });
  return repeats;
}
