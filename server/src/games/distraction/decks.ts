import type { PrismaClient } from '../../db/database.ts';
import { Prisma } from '../../db/generated/client.ts';
import { BUILT_IN_DECK_ID } from '../../decks/built-in/decks.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import type { PropSources } from '../../lobby/playable-game.ts';
import { itemAt } from '../../support/random.ts';
import { promptKey } from './rules/prompts.ts';
import type {
  DistractionProps,
  DistractionSettings,
  DistractionState,
  MetPrompts,
} from './rules/types.ts';

/** How far back a prompt counts as met, for finished games and for abandoned ones. */
export const GAMES_REMEMBERED = 200;

export function chosenDeckIds({ deckId, deckIds }: DistractionSettings): string[] {
  return [...new Set(deckIds ?? [deckId ?? BUILT_IN_DECK_ID])];
}

/** What the game's league, or else its host, met in games that had ended when this one started. */
async function loadMet(prisma: PrismaClient, state: DistractionState): Promise<MetPrompts> {
  const { kind, leagueId, hostId, startedAt } = state;
  const newest = leagueId
    ? Prisma.sql`SELECT id FROM games WHERE league_id = ${leagueId} AND kind = ${kind}
        AND status = ending.status AND ended_at IS NOT NULL ORDER BY created_at DESC`
    : Prisma.sql`SELECT game_id AS id FROM participants WHERE player_id = ${hostId}
        AND shelf = ${kind} || ' ' || ending.status ORDER BY game_created_at DESC`;
  const rows = await prisma.$queryRaw<
    { deckId: string; cardId: string; color: PromptColor; at: Date }[]
  >`
    SELECT coalesce(prompt."deckId", facts ->> 'deckId') AS "deckId", "cardId", color, max(ended_at) AS at
    FROM (VALUES ('FINISHED'), ('ABANDONED')) AS ending (status),
      LATERAL (${newest} LIMIT ${GAMES_REMEMBERED}) AS listed
      JOIN games USING (id),
      jsonb_to_recordset(coalesce(facts -> 'prompts', final_state -> 'play' -> 'shown', '[]'))
        AS prompt ("deckId" text, "cardId" text, color text)
    WHERE ended_at <= ${new Date(startedAt ?? 0)}
    GROUP BY 1, 2, 3`;
  return new Map(
    rows.map((row) => [promptKey(row.deckId, row.cardId, row.color), row.at.getTime()]),
  );
}

/** A game that has started keeps to the versions that it started with. */
export async function loadDecks(
  state: DistractionState,
  { prisma, decks }: PropSources,
): Promise<DistractionProps> {
  const { settings, play } = state;
  const wanted = play
    ? [play.deck, ...(play.otherDecks ?? [])]
    : chosenDeckIds(settings).map((deckId) => ({ deckId, version: null }));
  const [loaded, met] = await Promise.all([
    Promise.all(wanted.map(({ deckId, version }) => decks.loadForPlay(deckId, version))),
    // No prompt is drawn by the move that starts a game, or in a game with no orange card.
    play && settings.orangeCards > 0 ? loadMet(prisma, state) : undefined,
  ]);
  return { ...itemAt(loaded, 0), others: loaded.slice(1), met };
}
