CREATE TABLE decks (
  id TEXT PRIMARY KEY,
  owner_id TEXT REFERENCES players (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  search_text TEXT NOT NULL,
  visibility TEXT NOT NULL,
  version INTEGER NOT NULL,
  card_count INTEGER NOT NULL,
  forked_from_id TEXT,
  created_at TIMESTAMPTZ(3) NOT NULL,
  updated_at TIMESTAMPTZ(3) NOT NULL,
  deleted_at TIMESTAMPTZ(3)
);
CREATE INDEX decks_owner_id_created_at_id_idx ON decks (owner_id, created_at, id);
CREATE INDEX decks_visibility_created_at_id_idx ON decks (visibility, created_at, id);

CREATE TABLE deck_editors (
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  added_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (deck_id, player_id)
);
CREATE INDEX deck_editors_player_id_idx ON deck_editors (player_id);

CREATE TABLE deck_versions (
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  version INTEGER NOT NULL,
  cause TEXT NOT NULL,
  author_id TEXT,
  created_at TIMESTAMPTZ(3) NOT NULL,
  card_count INTEGER NOT NULL,
  added_count INTEGER NOT NULL,
  changed_count INTEGER NOT NULL,
  moved_count INTEGER NOT NULL,
  removed_count INTEGER NOT NULL,
  PRIMARY KEY (deck_id, version)
);

CREATE TABLE deck_cards (
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  card_id TEXT NOT NULL,
  from_version INTEGER NOT NULL,
  to_version INTEGER,
  position TEXT NOT NULL,
  blue TEXT,
  purple TEXT,
  PRIMARY KEY (deck_id, card_id, from_version),
  CHECK (blue IS NOT NULL OR purple IS NOT NULL)
);

-- For prompt statistics. Prisma's schema cannot express it.
CREATE INDEX games_deck_idx ON games ((facts ->> 'deckId'), ended_at) WHERE facts IS NOT NULL;
