CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  username TEXT,
  username_key TEXT,
  password_hash TEXT,
  is_admin BOOLEAN NOT NULL DEFAULT false,
  created_at TIMESTAMPTZ(3) NOT NULL,
  disabled_at TIMESTAMPTZ(3),
  deleted_at TIMESTAMPTZ(3)
);
CREATE UNIQUE INDEX players_username_key_key ON players (username_key);

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  created_at TIMESTAMPTZ(3) NOT NULL,
  expires_at TIMESTAMPTZ(3) NOT NULL
);
CREATE INDEX tokens_player_id_idx ON tokens (player_id);

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  status TEXT NOT NULL,
  format SMALLINT NOT NULL,
  seq INTEGER NOT NULL,
  code TEXT,
  league_id TEXT,
  due_at TIMESTAMPTZ(3),
  created_at TIMESTAMPTZ(3) NOT NULL,
  ended_at TIMESTAMPTZ(3),
  is_public BOOLEAN NOT NULL DEFAULT false,
  creation_key TEXT,
  creation_hash TEXT,
  rematch_of_id TEXT,
  final_state JSONB,
  facts JSONB
);
CREATE UNIQUE INDEX games_code_key ON games (code);
CREATE UNIQUE INDEX games_creation_key_key ON games (creation_key);
CREATE UNIQUE INDEX games_rematch_of_id_key ON games (rematch_of_id);
CREATE INDEX games_due_at_idx ON games (due_at);

CREATE TABLE moves (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE ON UPDATE CASCADE,
  seq INTEGER NOT NULL,
  id TEXT NOT NULL,
  format SMALLINT NOT NULL,
  actor_id TEXT,
  key TEXT,
  hash TEXT,
  events JSON NOT NULL,
  PRIMARY KEY (game_id, seq)
);
CREATE UNIQUE INDEX moves_game_id_actor_id_key_key ON moves (game_id, actor_id, key);

CREATE TABLE participants (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE ON UPDATE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  has_seat BOOLEAN NOT NULL,
  is_watcher BOOLEAN NOT NULL DEFAULT false,
  game_created_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX participants_player_id_game_created_at_game_id_idx
  ON participants (player_id, game_created_at, game_id);
