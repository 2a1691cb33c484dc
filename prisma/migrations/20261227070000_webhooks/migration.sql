CREATE TABLE webhooks (
  id text PRIMARY KEY,
  league_id text NOT NULL REFERENCES leagues (id) ON DELETE CASCADE ON UPDATE CASCADE,
  url text NOT NULL,
  format text NOT NULL,
  secret text NOT NULL,
  topics text[] NOT NULL DEFAULT '{}',
  organiser_id text NOT NULL,
  database_id text NOT NULL,
  off_reason text,
  on_since timestamptz(3) NOT NULL,
  busy_until timestamptz(3) NOT NULL,
  checked_revision integer NOT NULL DEFAULT -1,
  check_at timestamptz(3),
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX webhooks_league_id_idx ON webhooks (league_id);

CREATE TABLE webhook_deliveries (
  id text PRIMARY KEY,
  number bigserial NOT NULL,
  webhook_id text NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  type text NOT NULL,
  subject jsonb NOT NULL,
  once_key text,
  status text NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  due_at timestamptz(3),
  tried_at timestamptz(3),
  http_status integer,
  problem text,
  created_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX webhook_deliveries_webhook_id_once_key_key ON webhook_deliveries (webhook_id, once_key);
CREATE INDEX webhook_deliveries_webhook_id_due_at_idx ON webhook_deliveries (webhook_id, due_at);
CREATE INDEX webhook_deliveries_webhook_id_created_at_idx ON webhook_deliveries (webhook_id, created_at);
