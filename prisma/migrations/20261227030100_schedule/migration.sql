ALTER TABLE leagues
  ADD COLUMN shows_next_night boolean NOT NULL DEFAULT false,
  ADD COLUMN calendar_secret text NOT NULL UNIQUE DEFAULT gen_random_uuid()::text;

ALTER TABLE nights
  ADD COLUMN series_id text,
  ADD COLUMN entry_id text,
  ADD COLUMN entry_sequence integer NOT NULL DEFAULT 0,
  ADD COLUMN entry_changed_at timestamptz(3);

CREATE TABLE cancelled_nights (
  entry_id text PRIMARY KEY,
  league_id text NOT NULL REFERENCES leagues ON UPDATE CASCADE ON DELETE CASCADE,
  date date NOT NULL,
  start_time text,
  place text,
  entry_sequence integer NOT NULL,
  entry_changed_at timestamptz(3) NOT NULL
);
CREATE INDEX ON cancelled_nights (league_id);

CREATE TABLE rsvps (
  night_id text NOT NULL REFERENCES nights ON UPDATE CASCADE ON DELETE CASCADE,
  member_id text NOT NULL,
  answer text NOT NULL,
  answered_at timestamptz(3) NOT NULL,
  PRIMARY KEY (night_id, member_id)
);
