ALTER TABLE participants ADD COLUMN waiting_since TIMESTAMPTZ(3);
