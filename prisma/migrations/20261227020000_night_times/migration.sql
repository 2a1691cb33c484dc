ALTER TABLE "nights" ADD COLUMN "ended_at" TIMESTAMPTZ(3);

ALTER TABLE "night_tables" ADD COLUMN "opened_at" TIMESTAMPTZ(3);
