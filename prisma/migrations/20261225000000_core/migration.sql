CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  username TEXT,
  username_key TEXT,
  password_hash TEXT,
  is_admin BOOLEAN NOT NULL DEFAULT false,
  created_at TIMESTAMPTZ(3) NOT NULL,
  disabled_at TIMESTAMPTZ(3),
  deleted_at TIMESTAMPTZ(3),
  erased_at TIMESTAMPTZ(3)
);
CREATE INDEX players_created_at_id_idx ON players (created_at, id);
CREATE INDEX players_to_erase_idx ON players (deleted_at)
  WHERE deleted_at IS NOT NULL AND erased_at IS NULL;
CREATE UNIQUE INDEX players_username_key_key ON players (username_key);

CREATE TABLE api_keys (
  id TEXT PRIMARY KEY,
  owner_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  name TEXT NOT NULL,
  scopes TEXT[],
  ending TEXT NOT NULL,
  created_at TIMESTAMPTZ(3) NOT NULL,
  last_used_at TIMESTAMPTZ(3)
);
CREATE INDEX api_keys_owner_id_idx ON api_keys (owner_id);

CREATE TABLE key_players (
  api_key_id TEXT NOT NULL REFERENCES api_keys (id) ON DELETE CASCADE ON UPDATE CASCADE,
  external_id TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  PRIMARY KEY (api_key_id, external_id)
);
CREATE UNIQUE INDEX key_players_player_id_key ON key_players (player_id);

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  id TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE ON UPDATE CASCADE,
  api_key_id TEXT REFERENCES api_keys (id) ON DELETE CASCADE ON UPDATE CASCADE,
  device TEXT,
  created_at TIMESTAMPTZ(3) NOT NULL,
  expires_at TIMESTAMPTZ(3)
);
CREATE UNIQUE INDEX tokens_id_key ON tokens (id);
CREATE INDEX tokens_player_id_idx ON tokens (player_id);
CREATE INDEX tokens_api_key_id_idx ON tokens (api_key_id);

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
