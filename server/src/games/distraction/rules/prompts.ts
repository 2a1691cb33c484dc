import type { PromptColor } from '../../../decks/prompt-deck.ts';
import type { Draft } from '../../../engine/rules/draft.ts';
import { itemAt, type Random } from '../../../support/random.ts';
import type { Distraction } from './types.ts';

const SIDES = { BLUE: 'blue', PURPLE: 'purple' } as const;

function otherColor(color: PromptColor): PromptColor {
  return color === 'BLUE' ? 'PURPLE' : 'BLUE';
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
