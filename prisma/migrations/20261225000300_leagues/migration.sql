CREATE TABLE leagues (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  is_public BOOLEAN NOT NULL DEFAULT false,
  is_demo BOOLEAN NOT NULL DEFAULT false,
  revision INTEGER NOT NULL DEFAULT 0,
  created_at TIMESTAMPTZ(3) NOT NULL
);

CREATE TABLE league_members (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  role TEXT NOT NULL,
  player_id TEXT REFERENCES players (id) ON DELETE SET NULL ON UPDATE CASCADE,
  aliases TEXT[] DEFAULT ARRAY[]::TEXT[],
  is_retired BOOLEAN NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX league_members_league_id_name_key_key ON league_members (league_id, name_key);
CREATE UNIQUE INDEX league_members_player_id_league_id_key ON league_members (player_id, league_id);

CREATE TABLE league_invites (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  code TEXT NOT NULL,
  uses INTEGER NOT NULL DEFAULT 0,
  created_at TIMESTAMPTZ(3) NOT NULL
);
CREATE UNIQUE INDEX league_invites_code_key ON league_invites (code);
CREATE INDEX league_invites_league_id_idx ON league_invites (league_id);

CREATE TABLE seasons (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  name TEXT NOT NULL,
  starts_on DATE NOT NULL,
  ends_on DATE NOT NULL,
  points_by_place DOUBLE PRECISION[] DEFAULT ARRAY[]::DOUBLE PRECISION[],
  best_nights INTEGER
);
CREATE INDEX seasons_league_id_idx ON seasons (league_id);

CREATE TABLE nights (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  date DATE NOT NULL,
  place TEXT,
  code TEXT NOT NULL,
  attendee_ids TEXT[] DEFAULT ARRAY[]::TEXT[]
);
CREATE UNIQUE INDEX nights_code_key ON nights (code);
CREATE UNIQUE INDEX nights_league_id_date_key ON nights (league_id, date);

CREATE TABLE check_ins (
  night_id TEXT NOT NULL REFERENCES nights (id) ON DELETE CASCADE ON UPDATE CASCADE,
  player_id TEXT NOT NULL,
  member_id TEXT NOT NULL,
  status TEXT NOT NULL,
  created_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (night_id, player_id)
);

CREATE TABLE night_tables (
  id TEXT PRIMARY KEY,
  night_id TEXT NOT NULL REFERENCES nights (id) ON DELETE CASCADE ON UPDATE CASCADE,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  has_real_cards BOOLEAN NOT NULL,
  member_ids TEXT[],
  retry_key TEXT,
  retry_hash TEXT
);
CREATE UNIQUE INDEX night_tables_night_id_round_number_key ON night_tables (night_id, round, number);

CREATE TABLE league_results (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  revision INTEGER NOT NULL,
  kind TEXT NOT NULL,
  played_at TIMESTAMPTZ(3) NOT NULL,
  night_id TEXT REFERENCES nights (id) ON DELETE SET NULL ON UPDATE CASCADE,
  round INTEGER,
  table_number INTEGER,
  places JSONB NOT NULL,
  is_void BOOLEAN NOT NULL DEFAULT false,
  game_id TEXT,
  was_time_called BOOLEAN NOT NULL DEFAULT false,
  was_player_removed BOOLEAN NOT NULL DEFAULT false,
  origin_key TEXT,
  origin_hash TEXT
);
CREATE UNIQUE INDEX league_results_game_id_key ON league_results (game_id);
CREATE UNIQUE INDEX league_results_league_id_origin_key_key ON league_results (league_id, origin_key);
CREATE INDEX league_results_league_id_revision_idx ON league_results (league_id, revision);
CREATE INDEX league_results_night_id_idx ON league_results (night_id);

CREATE TABLE league_log (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  at TIMESTAMPTZ(3) NOT NULL,
  player_id TEXT NOT NULL,
  action TEXT NOT NULL,
  result_id TEXT,
  details JSONB NOT NULL
);
CREATE INDEX league_log_league_id_at_id_idx ON league_log (league_id, at, id);

-- Every read of a league asks for its finished games that have no result yet.
ALTER TABLE games ADD COLUMN is_tallied BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX games_untallied_idx ON games (league_id)
  WHERE league_id IS NOT NULL AND status = 'FINISHED' AND NOT is_tallied;
