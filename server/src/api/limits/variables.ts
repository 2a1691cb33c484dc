import type { Refusal } from '../../support/refusal.ts';
import type { Variables } from './cost.ts';
import {
  limitExceeded,
  MAX_ALIAS_LENGTH,
  MAX_VARIABLE_DEPTH,
  MAX_VARIABLE_LIST,
  MAX_VARIABLE_VALUES,
  withCommas,
} from './limits.ts';

/** Room for what a request holds besides its variables. */
const OTHER_VALUES = 100;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT] = Buffer.from('"\\,[{');

function tooManyValues(): Refusal {
  return limitExceeded(`Variables may hold at most ${withCommas(MAX_VARIABLE_VALUES)} values.`);
}

/** Comes before graphql-js coerces them, which takes far longer for each value. */
export function refusalOfVariables(variables: Variables): Refusal | null {
  let count = 0;
  const check = (value: unknown, depth: number): Refusal | null => {
    if (typeof value !== 'object' || value === null) return null;
    if (depth > MAX_VARIABLE_DEPTH)
      return limitExceeded(`A variable may have a depth of at most ${MAX_VARIABLE_DEPTH}.`);
    const isList = Array.isArray(value);
    if (isList && value.length > MAX_VARIABLE_LIST)
      return limitExceeded(`A list may have at most ${withCommas(MAX_VARIABLE_LIST)} items.`);
    if (!isList && Object.keys(value).some((name) => name.length > MAX_ALIAS_LENGTH))
      return limitExceeded(`A name in variables may have at most ${MAX_ALIAS_LENGTH} characters.`);
    for (const inner of Object.values(value)) {
      const refusal = ++count > MAX_VARIABLE_VALUES ? tooManyValues() : check(inner, depth + 1);
      if (refusal) return refusal;
    }
    return null;
  };
  return check(variables, 0);
}

/** Counts the values in JSON as it arrives, since parsing millions would itself hold up the server. */
export class JsonValueCounter {
  private marks = 0;
  private isInString = false;
  private isEscaped = false;

  /** Throws once the text is sure to hold too many. */
  add(chunk: Buffer): void {
    // Nearly all of a file is one string, which a search gets through far faster than this loop.
    const isPlainText = !this.isEscaped && !chunk.includes('"') && !chunk.includes('\\');
    if (this.isInString && isPlainText) return;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.isEscaped) this.isEscaped = false;
      else if (byte === QUOTE) this.isInString = !this.isInString;
      else if (this.isInString) this.isEscaped = byte === BACKSLASH;
      else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) this.marks++;
    }
    // A value has one mark before it, and an empty list or object one more.
    if (this.marks / 2 > MAX_VARIABLE_VALUES + OTHER_VALUES) throw tooManyValues();
  }
}
