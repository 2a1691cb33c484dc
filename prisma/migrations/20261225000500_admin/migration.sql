CREATE TABLE admin_links (
  hash TEXT PRIMARY KEY
);

CREATE TABLE site_settings (
  name TEXT PRIMARY KEY,
  value JSONB NOT NULL
);

-- Finds every ended game that holds a player's name, those whose lobby they left included.
CREATE INDEX games_names_idx ON games USING gin ((final_state -> 'names'))
  WHERE final_state IS NOT NULL;
