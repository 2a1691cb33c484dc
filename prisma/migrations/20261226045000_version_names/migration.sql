ALTER TABLE "deck_versions" ADD COLUMN "name" TEXT;
