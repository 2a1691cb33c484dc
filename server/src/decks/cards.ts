import { badInput, Refusal } from '../support/refusal.ts';
import { cleanText, foldText, MAX_PROMPT_LENGTH } from '../support/text.ts';

export const MAX_CARDS = 5000;

export const COLORS = ['blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

/** At least one prompt is set. */
export interface Prompts {
  readonly blue: string | null;
  readonly purple: string | null;
}

/** Every prompt comes in through here, which is why an export imports back unchanged. */
export function cleanPrompt(
  color: Color,
  text: string | null | undefined,
  field: string,
): string | null {
  if (text == null) return null;
  try {
    const clean = cleanText(`${color} prompt`, text.normalize('NFC'), {
      maxLength: MAX_PROMPT_LENGTH,
      mayBeEmpty: true,
      mayBreakLines: true,
    });
    return foldText(clean) === '' ? null : clean;
  } catch (error) {
    throw error instanceof Refusal ? badInput(field, error.message) : error;
  }
}

export function cleanCard(card: Partial<Prompts>, field: string): Prompts {
  const blue = cleanPrompt('blue', card.blue, `${field}.blue`);
  const purple = cleanPrompt('purple', card.purple, `${field}.purple`);
  if (blue === null && purple === null) {
    throw badInput(field, 'A card needs a blue or a purple prompt.');
  }
  return { blue, purple };
}

/** Equal for cards that differ only in letter case, spacing or Unicode form. */
export function repeatKey(card: Prompts): string {
  return `${foldText(card.blue ?? '')}\n${foldText(card.purple ?? '')}`;
}

export function checkCardCount(count: number, field: string): void {
  if (count > MAX_CARDS) {
    const limit = MAX_CARDS.toLocaleString('en');
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `That is too many cards: the limit is ${limit} in a deck.`,
      {
        field,
      },
    );
  }
}
