-- What a version changed is read from the rows that begin or end with it.
CREATE INDEX "deck_cards_deck_id_from_version_idx" ON "deck_cards"("deck_id", "from_version");
CREATE INDEX "deck_cards_deck_id_to_version_idx" ON "deck_cards"("deck_id", "to_version");
