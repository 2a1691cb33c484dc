CREATE TABLE league_titles (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  name TEXT NOT NULL,
  name_key TEXT,
  lowest_wins BOOLEAN NOT NULL DEFAULT false,
  merged_into TEXT
);
CREATE UNIQUE INDEX league_titles_league_id_name_key_key ON league_titles (league_id, name_key);

ALTER TABLE league_results ADD COLUMN title_id TEXT, ADD COLUMN is_won BOOLEAN;
ALTER TABLE night_tables ADD COLUMN title_id TEXT;
ALTER TABLE seasons ADD COLUMN title_ids TEXT[] DEFAULT ARRAY[]::TEXT[];
