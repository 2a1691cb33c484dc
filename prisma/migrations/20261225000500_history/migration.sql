-- Lists of games are read from "shelves": one for the live games, and one for each kind and final
-- status. A page merges the newest rows of a few shelves, so it never reads past games that a
-- filter leaves out. No index here but the first is touched by a move.
CREATE INDEX games_live_idx ON games (created_at, id) WHERE ended_at IS NULL;
CREATE INDEX games_ended_idx ON games (kind, status, created_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX games_ended_by_league_idx ON games (league_id, kind, status, created_at, id)
  WHERE ended_at IS NOT NULL AND league_id IS NOT NULL;

ALTER TABLE participants ADD COLUMN shelf TEXT NOT NULL DEFAULT '';
DROP INDEX participants_player_id_game_created_at_game_id_idx;
CREATE INDEX participants_player_id_shelf_game_created_at_game_id_idx
  ON participants (player_id, shelf, game_created_at, game_id);

CREATE FUNCTION shelve_participants() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE participants SET shelf = NEW.kind || ' ' || NEW.status WHERE game_id = NEW.id;
  RETURN NULL;
END
$$;
CREATE TRIGGER shelve_participants AFTER UPDATE OF ended_at ON games FOR EACH ROW
  WHEN (OLD.ended_at IS NULL AND NEW.ended_at IS NOT NULL) EXECUTE FUNCTION shelve_participants();
