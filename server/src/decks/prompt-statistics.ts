import type { Caller } from '../accounts/caller.ts';
import { batched } from '../support/batched.ts';
import { groupBy } from '../support/collections.ts';
import { foldText } from '../support/text.ts';
import { roleIn, type StoredDeck } from './access.ts';
import { COLORS } from './cards.ts';
import type { DeckStore } from './deck-store.ts';
import type { PromptColor } from './prompt-deck.ts';

export interface PromptFigures {
  readonly cardId: string;
  readonly color: PromptColor;
  readonly text: string;
  readonly timesShown: number;
  readonly timesJudged: number;
  readonly timesWrong: number;
}

export const MAX_GAMES_COUNTED = 2000;

/** Read from the facts of finished games, so nothing here can hint at a live game's secrets. */
export class PromptStatistics {
  constructor(private readonly store: DeckStore) {}

  /** The present prompts that have come up, in the deck's order. A reworded prompt starts again. */
  async of(caller: Caller | null, deck: StoredDeck): Promise<PromptFigures[] | null> {
    if (!caller || (deck.ownerId !== null && !roleIn(deck, caller))) return null;
    const [cards, counted] = await Promise.all([this.store.cards.at(deck), this.count(deck.id)]);
    const byCard = groupBy(counted, (figures) => figures.cardId);
    return cards.flatMap((card) =>
      COLORS.flatMap((side) => {
        const text = card[side];
        const color = side === 'blue' ? 'BLUE' : 'PURPLE';
        const wordings = (byCard.get(card.id) ?? []).filter(
          (old) => old.color === color && foldText(old.text) === foldText(text ?? ''),
        );
        if (text === null || wordings.length === 0) return [];
        const total = (figure: `times${'Shown' | 'Judged' | 'Wrong'}`): number =>
          wordings.reduce((sum, old) => sum + old[figure], 0);
        return {
          cardId: card.id,
          color,
          text,
          timesShown: total('timesShown'),
          timesJudged: total('timesJudged'),
          timesWrong: total('timesWrong'),
        };
      }),
    );
  }

  /** One row for each wording that a prompt had when it came up. */
  private readonly count = batched(async (deckIds: readonly string[]) => {
    const rows = await this.store.prisma.$queryRaw<(PromptFigures & { deckId: string })[]>`
      SELECT deck.id AS "deckId", card.card_id AS "cardId", shown.color,
        CASE shown.color WHEN 'BLUE' THEN card.blue ELSE card.purple END AS text,
        sum(shown.times)::int AS "timesShown",
        sum(shown.judged)::int AS "timesJudged",
        sum(shown.wrong)::int AS "timesWrong"
      FROM unnest(${[...new Set(deckIds)]}::text[]) AS deck (id)
      CROSS JOIN LATERAL (
        SELECT (game.facts ->> 'deckVersion')::int AS version, prompt."cardId" AS card_id, prompt.color,
          count(*) AS times, count(prompt."wentWrong") AS judged,
          count(*) FILTER (WHERE prompt."wentWrong") AS wrong
        FROM (
          SELECT facts FROM games
          WHERE facts IS NOT NULL AND facts ->> 'deckId' = deck.id AND status = 'FINISHED'
          ORDER BY ended_at DESC LIMIT ${MAX_GAMES_COUNTED}
        ) AS game,
        jsonb_to_recordset(game.facts -> 'prompts') AS prompt ("cardId" text, color text, "wentWrong" boolean)
        GROUP BY 1, 2, 3
      ) AS shown
      JOIN deck_cards AS card ON card.deck_id = deck.id AND card.card_id = shown.card_id
        AND card.from_version <= shown.version
        AND (card.to_version IS NULL OR card.to_version > shown.version)
      GROUP BY 1, 2, 3, 4`;
    const byDeck = groupBy(rows, (row) => row.deckId);
    return deckIds.map((id) => byDeck.get(id) ?? []);
  });
}
