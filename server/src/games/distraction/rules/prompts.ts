import { type PromptCard, type PromptColor, sideOf } from '../../../decks/prompt-deck.ts';
import type { Draft } from '../../../engine/rules/draft.ts';
import { pick } from '../../../support/random.ts';
import type { Distraction, DistractionPlay } from './types.ts';

export const MAX_MIXED_DECKS = 5;

export function promptKey(deckId: string, cardId: string, color: PromptColor): string {
  return `${deckId} ${cardId} ${color}`;
}

function otherColor(color: PromptColor): PromptColor {
  return color === 'BLUE' ? 'PURPLE' : 'BLUE';
}

/** A card with one prompt shows it in both colours. */
function colorShown(card: PromptCard, wanted: PromptColor): PromptColor {
  return card[sideOf(wanted)] ? wanted : otherColor(wanted);
}

export function hasSwapped({ shown = [], turnSeq }: DistractionPlay): boolean {
  return (shown.at(-2)?.seq ?? 0) > turnSeq;
}

/**
 * Draws among the cards left whose prompt was never met, or else was met longest ago. That is as good
 * as a shuffle beforehand, and there is no order to store or to keep secret.
 */
export function drawPrompt(draft: Draft<Distraction>, seat: number, swappedOut?: number): void {
  const { props } = draft;
  const all = [props, ...(props.others ?? [])].flatMap((deck) =>
    deck.cards.map((card) => ({ deck, card })),
  );
  if (draft.play.discards.length >= all.length) {
    draft.emit({ type: 'PromptsReshuffled', color: otherColor(draft.play.color) });
  }
  const discards = new Set(draft.play.discards);
  // A reshuffle must not bring back the prompt that is being swapped.
  if (swappedOut !== undefined && all.length > 1) discards.add(swappedOut);
  const left = all.flatMap(({ deck, card }, position) => {
    if (discards.has(position)) return [];
    const color = colorShown(card, draft.play.color);
    const metAt = props.met?.get(promptKey(deck.deckId, card.id, color)) ?? 0;
    return { deck, card, position, color, metAt };
  });
  const earliest = left.reduce((least, { metAt }) => Math.min(least, metAt), Infinity);
  const due = left.filter(({ metAt }) => metAt === earliest);
  const { deck, card, position, color } = pick(draft.random, due);
  draft.emit({
    type: 'PromptDrawn',
    seat,
    position,
    cardId: card.id,
    color,
    prompt: card[sideOf(color)] ?? '',
    ...(deck !== props && { deckId: deck.deckId }),
    ...(deck.language && { language: deck.language }),
  });
}

/** The wait goes on, and so does its timer. */
export function swapPrompt(draft: Draft<Distraction>, seat: number): void {
  draft.emit({ type: 'PromptSwapped', seat });
  drawPrompt(draft, seat, draft.play.discards.at(-1));
}
