ALTER TABLE "check_ins"
  ADD COLUMN "marked_present" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "replaced_player_id" TEXT;

CREATE INDEX "check_ins_player_id_idx" ON "check_ins"("player_id");
