import { nextTurn } from '../../support/turns.ts';

const CHUNK_LENGTH = 256 * 1024;
const PIECES_PER_TURN = 4000;

function isSmall(value: unknown): boolean {
  if (typeof value === 'string') return value.length <= CHUNK_LENGTH;
  return typeof value !== 'object' || value === null;
}

function* piecesOf(value: unknown): Generator<string> {
  if (typeof value === 'string' && !isSmall(value)) {
    yield '"';
    // Half of a surrogate pair is written as an escape, so a cut between the two does no harm.
    for (let start = 0; start < value.length; start += CHUNK_LENGTH)
      yield JSON.stringify(value.slice(start, start + CHUNK_LENGTH)).slice(1, -1);
    yield '"';
  } else if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ',';
      yield* piecesOf(item);
    }
    yield ']';
  } else if (isSmall(value) || Object.values(value as object).every(isSmall)) {
    yield JSON.stringify(value);
  } else {
    let before = '{';
    for (const [key, inner] of Object.entries(value as object)) {
      if (inner === undefined) continue;
      yield `${before}${JSON.stringify(key)}:`;
      yield* piecesOf(inner);
      before = ',';
    }
    yield '}';
  }
}

/** The JSON of a large reply, written a chunk in each turn of the event loop. */
export async function largeJson(reply: object): Promise<Buffer[]> {
  const chunks: Buffer[] = [];
  let text = '';
  let pieces = 0;
  for (const piece of piecesOf(reply)) {
    if (text.length >= CHUNK_LENGTH || ++pieces % PIECES_PER_TURN === 0) {
      chunks.push(Buffer.from(text));
      text = '';
      await nextTurn();
    }
    text += piece;
  }
  return [...chunks, Buffer.from(text)];
}

export function sizeOf(chunks: readonly Buffer[]): number {
  return chunks.reduce((bytes, chunk) => bytes + chunk.length, 0);
}
