CREATE INDEX games_other_decks_idx ON games USING gin ((facts -> 'otherDecks'))
  WHERE facts -> 'otherDecks' IS NOT NULL;

-- A prompt's statistics now need the pile's length, and whether a bot met it. The facts of earlier games
-- list the prompts in the order of the log, where each follows the draw that brought it.
UPDATE games SET facts = facts || jsonb_build_object(
  'wasSpoken', final_state -> 'settings' -> 'spoken',
  'prompts', (
    SELECT coalesce(jsonb_agg(fact || jsonb_build_object(
      'pileLength', drawn.pile_length,
      'byBot', final_state -> 'seats' -> drawn.seat ->> 'bot' IS NOT NULL
    ) ORDER BY number), '[]')
    FROM jsonb_array_elements(facts -> 'prompts') WITH ORDINALITY AS listed (fact, number)
    LEFT JOIN (
      SELECT row_number() OVER (ORDER BY event_seq) AS number, seat, pile_length
      FROM (
        SELECT (event ->> 'seq')::int AS event_seq, event ->> 'type' AS type, (event ->> 'seat')::int AS seat,
          lag((event ->> 'pileSize')::int) OVER (ORDER BY (event ->> 'seq')::int) AS pile_length
        FROM moves, json_array_elements(events) AS event
        WHERE game_id = games.id AND event ->> 'type' IN ('CardDrawn', 'PromptDrawn')
      ) AS draws
      WHERE type = 'PromptDrawn'
    ) AS drawn USING (number)
  )
)
WHERE facts -> 'prompts' IS NOT NULL AND facts -> 'wasSpoken' IS NULL;
