CREATE TABLE league_imports (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  revision INTEGER NOT NULL,
  at TIMESTAMPTZ(3) NOT NULL,
  source TEXT NOT NULL,
  file_name TEXT NOT NULL,
  result_count INTEGER NOT NULL,
  points_count INTEGER NOT NULL,
  member_ids TEXT[] DEFAULT ARRAY[]::TEXT[],
  matches JSONB NOT NULL,
  undone_at TIMESTAMPTZ(3)
);
CREATE INDEX league_imports_league_id_revision_idx ON league_imports (league_id, revision);

CREATE TABLE league_import_items (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  import_id TEXT,
  key TEXT NOT NULL,
  source_key TEXT,
  replaced_by TEXT
);
CREATE INDEX league_import_items_league_id_import_id_idx ON league_import_items (league_id, import_id);

ALTER TABLE leagues ADD COLUMN cleared_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE league_members ADD COLUMN is_removed BOOLEAN NOT NULL DEFAULT false;
