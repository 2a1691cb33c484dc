ALTER TABLE leagues ADD COLUMN change_count integer NOT NULL DEFAULT 0;
