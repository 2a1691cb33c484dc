CREATE TABLE instances (
  id TEXT PRIMARY KEY,
  seen_at TIMESTAMPTZ(3) NOT NULL
);

-- No foreign key: its check would lock the game's row, and so hold up moves.
CREATE TABLE presences (
  game_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  instance_id TEXT NOT NULL,
  left_at TIMESTAMPTZ(3),
  PRIMARY KEY (game_id, player_id, instance_id)
);
