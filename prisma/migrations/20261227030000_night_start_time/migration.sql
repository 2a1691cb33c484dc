ALTER TABLE nights ADD COLUMN start_time text;
