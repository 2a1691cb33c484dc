CREATE TABLE final_tables (
  table_id TEXT PRIMARY KEY REFERENCES night_tables (id) ON DELETE CASCADE ON UPDATE CASCADE,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  season_id TEXT REFERENCES seasons (id) ON DELETE SET NULL ON UPDATE CASCADE,
  advancing INTEGER,
  entrants JSONB NOT NULL,
  absent_ids TEXT[] DEFAULT ARRAY[]::TEXT[]
);
CREATE INDEX final_tables_league_id_idx ON final_tables (league_id);
CREATE INDEX final_tables_season_id_idx ON final_tables (season_id);

CREATE TABLE season_awards (
  id TEXT PRIMARY KEY,
  season_id TEXT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE ON UPDATE CASCADE,
  title TEXT NOT NULL,
  title_key TEXT NOT NULL,
  note TEXT,
  member_ids TEXT[],
  created_at TIMESTAMPTZ(3) NOT NULL
);
CREATE UNIQUE INDEX season_awards_season_id_title_key_key ON season_awards (season_id, title_key);
