import type { TableSettings, Telling } from '../../../engine/rules/types.ts';

export type Hint = 'right' | 'too low' | 'too high';

export interface Guess {
  readonly number: number;
  readonly hint: Hint;
}

export interface SeatFacts {
  readonly guesses: number;
}

/** The service hides a number, and players guess in turn. */
export interface HiddenNumber {
  settings: TableSettings & { readonly turnSeconds: number; readonly highest: number };
  play: { readonly secret: number; readonly turnSeat: number };
  phase: 'GUESSING';
  move: { readonly name: 'GUESS_NUMBER'; readonly number: number };
  event:
    | { readonly type: 'NumberHidden'; readonly number: number }
    | { readonly type: 'GuessAwaited' | 'GuessSkipped'; readonly seat: number }
    | ({ readonly type: 'NumberGuessed'; readonly seat: number } & Guess);
  view: { readonly settings: TableSettings; readonly turnSeat: number | null };
  told: Telling & { readonly number?: number | null };
  props: null;
  perception: { readonly highest: number; readonly guesses: readonly Guess[] };
  facts: { readonly seats: readonly SeatFacts[] };
}
