CREATE TABLE league_adjustments (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  revision INTEGER NOT NULL,
  member_id TEXT NOT NULL,
  date DATE NOT NULL,
  hundredths INTEGER NOT NULL,
  reason TEXT NOT NULL,
  is_void BOOLEAN NOT NULL DEFAULT false,
  origin_key TEXT,
  origin_hash TEXT
);
CREATE UNIQUE INDEX league_adjustments_league_id_origin_key_key ON league_adjustments (league_id, origin_key);
CREATE INDEX league_adjustments_league_id_revision_idx ON league_adjustments (league_id, revision);
