ALTER TABLE decks ADD COLUMN language TEXT, ADD COLUMN audience TEXT NOT NULL DEFAULT 'UNSTATED';
UPDATE decks SET language = 'en', audience = 'EVERYONE' WHERE id = 'built-in';

-- Search now ignores accents. The server fills this in again when it starts.
UPDATE decks SET search_text = '';

CREATE TABLE prompt_flags (
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  card_id TEXT NOT NULL,
  color TEXT NOT NULL,
  player_id TEXT NOT NULL,
  text TEXT NOT NULL,
  reason TEXT,
  created_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (deck_id, card_id, color, player_id)
);

CREATE TABLE deck_reports (
  id TEXT PRIMARY KEY,
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  reason TEXT NOT NULL,
  created_at TIMESTAMPTZ(3) NOT NULL
);
CREATE UNIQUE INDEX deck_reports_player_id_deck_id_key ON deck_reports (player_id, deck_id);
CREATE INDEX deck_reports_deck_id_idx ON deck_reports (deck_id);
