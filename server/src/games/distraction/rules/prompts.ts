import { itemAt, type Random } from '../../../support/random.ts';
import { badInput } from '../../../support/refusal.ts';
import type { Draft } from '../../../engine/rules/draft.ts';
import type { Distraction, PromptColor, PromptDeck } from './types.ts';

const SIDES = { BLUE: 'blue', PURPLE: 'purple' } as const;

function otherColor(color: PromptColor): PromptColor {
  return color === 'BLUE' ? 'PURPLE' : 'BLUE';
}

export function refuseIfEmpty(deck: PromptDeck): void {
  if (deck.cards.length === 0) {
    throw badInput('deckId', 'That deck has no cards. Add some, or choose another deck.');
  }
}

/** As good as a shuffle beforehand, and there is no order to store or to keep secret. */
function pickUndrawn(deckSize: number, discards: readonly number[], random: Random): number {
  let position = random(deckSize - discards.length);
  for (const discard of discards.toSorted((a, b) => a - b)) {
    if (discard <= position) position++;
  }
  return position;
}

export function drawPrompt(draft: Draft<Distraction>, seat: number): void {
  const { cards } = draft.props;
  if (draft.play.discards.length >= cards.length) {
    draft.emit({ type: 'PromptsReshuffled', color: otherColor(draft.play.color) });
  }
  const { color: wanted, discards } = draft.play;
  const position = pickUndrawn(cards.length, discards, draft.random);
  const card = itemAt(cards, position);
  const color = card[SIDES[wanted]] ? wanted : otherColor(wanted);
  const prompt = card[SIDES[color]] ?? '';
  draft.emit({ type: 'PromptDrawn', seat, position, cardId: card.id, color, prompt });
}
