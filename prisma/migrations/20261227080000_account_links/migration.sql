CREATE TABLE account_links (
  player_id TEXT PRIMARY KEY REFERENCES key_players (player_id) ON DELETE CASCADE ON UPDATE CASCADE,
  code_hash TEXT NOT NULL UNIQUE,
  code_expires_at TIMESTAMPTZ(3) NOT NULL,
  account_id TEXT REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  linked_at TIMESTAMPTZ(3)
);

CREATE INDEX account_links_account_id_idx ON account_links (account_id);
