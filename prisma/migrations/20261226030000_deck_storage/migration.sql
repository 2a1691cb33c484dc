ALTER TABLE decks
  ADD COLUMN is_purged BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN stored_bytes INTEGER NOT NULL DEFAULT 0;

-- A deck above the cap is twenty times past its owner's allowance either way.
UPDATE decks SET stored_bytes = least(2000000000, 500::bigint * version + (
  SELECT coalesce(sum(100 + octet_length(concat(position, blue, purple))), 0)
  FROM deck_cards WHERE deck_id = decks.id
));
