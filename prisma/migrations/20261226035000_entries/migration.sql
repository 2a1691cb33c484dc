-- What a seat has typed and not yet sent. It is kept out of the log, where others could count it.
CREATE TABLE entries (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE ON UPDATE CASCADE,
  seat INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  value JSON NOT NULL,
  PRIMARY KEY (game_id, seat)
);
