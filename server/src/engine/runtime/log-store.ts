import type { Database } from '../../db/database.ts';
import { runStatement, statement } from '../../db/prepared.ts';
import { batched, batchedBy } from '../../support/batched.ts';
import { newId } from '../../support/ids.ts';
import type { Decision, GameState, LoggedEvent } from '../rules/types.ts';
import { checkFormat, LOG_FORMAT } from './format.ts';
import { rosterOf } from './roster.ts';

const MAX_DUE_AT_ONCE = 1000;

export interface StoredMove {
  readonly format: number;
  readonly actorId: string | null;
  readonly key: string | null;
  readonly hash: string | null;
  readonly events: readonly LoggedEvent[];
}

export interface LogRange {
  readonly gameId: string;
  readonly afterSeq: number;
  /** Null for all. */
  readonly maxMoves: number | null;
}

/** Unique columns that keep one lobby from being opened twice. */
export interface Origin {
  readonly creationKey?: string;
  readonly creationHash?: string;
  readonly rematchOfId?: string;
}

interface EndedRow {
  readonly id: string;
  readonly format: number;
  readonly finalState: GameState;
}

const CREATE_GAME = statement(`
  WITH game AS (
    INSERT INTO games (
      id, kind, status, seq, code, league_id, created_at, due_at,
      creation_key, creation_hash, rematch_of_id, format
    ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, ${LOG_FORMAT})
    RETURNING id, seq, format, created_at
  ), first_move AS (
    INSERT INTO moves (game_id, seq, id, format, events) SELECT id, seq, $12, format, $13 FROM game
  )
  INSERT INTO participants (game_id, player_id, has_seat, is_watcher, game_created_at)
  SELECT id, player_id, player_id = ANY ($15::text[]), player_id = ANY ($16::text[]), created_at
  FROM game, unnest($14::text[]) AS player_id`);

const READ_MOVES = statement(`
  SELECT wanted.index::int, move.*
  FROM unnest($1::text[], $2::int[], $3::int[]) WITH ORDINALITY
    AS wanted (game_id, after_seq, max_moves, index),
  LATERAL (
    SELECT seq, format, actor_id AS "actorId", key, hash, events FROM moves
    WHERE game_id = wanted.game_id AND seq > wanted.after_seq
    ORDER BY seq LIMIT wanted.max_moves
  ) AS move
  ORDER BY wanted.index, move.seq`);

const READ_ENDED = statement(`
  SELECT id, format, final_state AS "finalState" FROM games
  WHERE id = ANY ($1::text[]) AND ended_at IS NOT NULL`);

/** Reads games' logs, and starts new ones. Moves are added by the `Committer`. */
export class LogStore {
  constructor(private readonly database: Database) {}

  async create(
    { state, events }: Decision,
    dueAt: number,
    origin: Origin,
    watcherIds: readonly string[],
  ): Promise<void> {
    const roster = rosterOf(state);
    const seatedIds = roster.filter((entry) => entry.hasSeat).map((entry) => entry.playerId);
    const playerIds = [...new Set([...roster.map((entry) => entry.playerId), ...watcherIds])];
    await runStatement(this.database, CREATE_GAME, [
      ...[state.id, state.kind, state.status, state.seq, state.code, state.leagueId],
      ...[new Date(state.createdAt), new Date(dueAt)],
      ...[origin.creationKey, origin.creationHash, origin.rematchOfId],
      ...[newId(), JSON.stringify(events)],
      ...[playerIds, seatedIds, watcherIds],
    ]);
  }

  async readMoves(range: LogRange): Promise<readonly StoredMove[]> {
    const moves = await this.loadRange(range);
    for (const move of moves) checkFormat(move.format);
    return moves;
  }

  /** Null for a game that has not ended, or does not exist. */
  async readFinalState(gameId: string): Promise<GameState | null> {
    const row = await this.loadEnded(gameId);
    if (!row) return null;
    checkFormat(row.format);
    return row.finalState;
  }

  async findDue(by: number): Promise<string[]> {
    const rows = await this.database.prisma.game.findMany({
      where: { dueAt: { lte: new Date(by) }, format: { lte: LOG_FORMAT } },
      orderBy: { dueAt: 'asc' },
      select: { id: true },
      take: MAX_DUE_AT_ONCE,
    });
    return rows.map((row) => row.id);
  }

  /** Those of the games whose log is longer than is known here. */
  async findAhead(
    known: readonly Pick<GameState, 'id' | 'seq'>[],
  ): Promise<Pick<GameState, 'id' | 'seq'>[]> {
    if (known.length === 0) return [];
    const { rows } = await this.database.pool.query<{ id: string; seq: number }>(
      `SELECT id, games.seq FROM games JOIN unnest($1::text[], $2::int[]) AS known (id, seq) USING (id)
       WHERE games.seq > known.seq`,
      [known.map((game) => game.id), known.map((game) => game.seq)],
    );
    return rows;
  }

  private readonly loadRange = batched(async (ranges: readonly LogRange[]) => {
    const rows = await runStatement<StoredMove & { index: number }>(this.database, READ_MOVES, [
      ranges.map((range) => range.gameId),
      ranges.map((range) => range.afterSeq),
      ranges.map((range) => range.maxMoves),
    ]);
    const found = ranges.map((): StoredMove[] => []);
    for (const row of rows) found[row.index - 1]?.push(row);
    return found;
  });

  private readonly loadEnded = batchedBy(
    (row: EndedRow) => row.id,
    (ids) => runStatement<EndedRow>(this.database, READ_ENDED, [ids]),
  );
}
