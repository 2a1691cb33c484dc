import type { Caller } from '../accounts/caller.ts';
import { batched } from '../support/batched.ts';
import { groupBy, sum } from '../support/collections.ts';
import { itemAt } from '../support/random.ts';
import { foldText } from '../support/text.ts';
import { roleIn, type StoredDeck } from './access.ts';
import type { DeckStore } from './deck-store.ts';
import type { PromptColor } from './prompt-deck.ts';
import { sideOf } from './prompt-deck.ts';
import { effectsOf, type PromptEffect, type Tally } from './prompt-effects.ts';

export interface PromptFigures {
  readonly cardId: string;
  readonly color: PromptColor;
  readonly text: string;
  readonly timesShown: number;
  readonly timesJudged: number;
  readonly timesWrong: number;
  readonly effect: PromptEffect;
}

/** One wording of a prompt, under one set of conditions. */
interface Counted extends Tally, Pick<PromptFigures, 'cardId' | 'color' | 'text'> {
  readonly deckId: string;
  readonly shown: number;
}

export const MAX_GAMES_COUNTED = 2000;

/** Counts people and not bots. It reads only finished games, so nothing here can hint at a live game's secrets. */
export class PromptStatistics {
  constructor(private readonly store: DeckStore) {}

  /** The present prompts that have come up, in the deck's order. A reworded prompt starts again. */
  async of(caller: Caller | null, deck: StoredDeck): Promise<PromptFigures[] | null> {
    if (!caller || (deck.ownerId !== null && !roleIn(deck, caller))) return null;
    const [cards, counted] = await Promise.all([this.store.cards.at(deck), this.count(deck.id)]);
    const byCard = groupBy(counted, (figures) => figures.cardId);
    const prompts = cards.flatMap(({ id: cardId, ...card }) =>
      (['BLUE', 'PURPLE'] as const).flatMap((color) => {
        const text = card[sideOf(color)];
        if (text === null) return [];
        const rows = (byCard.get(cardId) ?? []).filter(
          (old) =>
            old.color === color && (old.text === text || foldText(old.text) === foldText(text)),
        );
        return rows.length === 0 ? [] : { cardId, color, text, rows };
      }),
    );
    const effects = effectsOf(
      prompts.map(({ rows }) => rows),
      counted,
    );
    return prompts.map(({ rows, ...prompt }, index) => ({
      ...prompt,
      timesShown: sum(rows.map(({ shown }) => shown)),
      timesJudged: sum(rows.map(({ judged }) => judged)),
      timesWrong: sum(rows.map(({ wrong }) => wrong)),
      effect: itemAt(effects, index),
    }));
  }

  /** A spoken recitation is judged only when someone doubts it, so those are compared among themselves. */
  private readonly count = batched(async (deckIds: readonly string[]) => {
    const rows = await this.store.prisma.$queryRaw<Counted[]>`
      SELECT deck.id AS "deckId", card.card_id AS "cardId", met.color, met.conditions,
        CASE met.color WHEN 'BLUE' THEN card.blue ELSE card.purple END AS text,
        sum(met.shown)::int AS shown, sum(met.judged)::int AS judged, sum(met.wrong)::int AS wrong
      FROM unnest(${[...new Set(deckIds)]}::text[]) AS deck (id)
      CROSS JOIN LATERAL (
        SELECT coalesce(facts -> 'otherDecks' ->> deck.id, facts ->> 'deckVersion')::int AS version,
          prompt."cardId" AS card_id, prompt.color,
          concat(prompt."pileLength", ' ', facts ->> 'wasSpoken') AS conditions,
          count(*) AS shown, count(prompt."wentWrong") AS judged,
          count(*) FILTER (WHERE prompt."wentWrong") AS wrong
        FROM (
          (SELECT facts, ended_at FROM games WHERE facts IS NOT NULL AND facts ->> 'deckId' = deck.id
            ORDER BY ended_at DESC LIMIT ${MAX_GAMES_COUNTED})
          UNION ALL
          SELECT facts, ended_at FROM games
          WHERE facts -> 'otherDecks' IS NOT NULL AND facts -> 'otherDecks' ? deck.id
          ORDER BY ended_at DESC LIMIT ${MAX_GAMES_COUNTED}
        ) AS game,
        jsonb_to_recordset(facts -> 'prompts') AS prompt (
          "deckId" text, "cardId" text, color text, "wentWrong" boolean, "pileLength" int, "byBot" boolean)
        WHERE NOT prompt."byBot" AND coalesce(prompt."deckId", facts ->> 'deckId') = deck.id
        GROUP BY 1, 2, 3, 4
      ) AS met
      JOIN deck_cards AS card ON card.deck_id = deck.id AND card.card_id = met.card_id
        AND card.from_version <= met.version
        AND (card.to_version IS NULL OR card.to_version > met.version)
      GROUP BY 1, 2, 3, 4, 5`;
    const byDeck = groupBy(rows, (row) => row.deckId);
    return deckIds.map((id) => byDeck.get(id) ?? []);
  });
}
