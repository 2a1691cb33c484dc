import type { Database } from '../../db/database.ts';
import { runStatement, statement } from '../../db/prepared.ts';
import { batched } from '../../support/batched.ts';
import type { Clock } from '../../support/clock.ts';
import { LONG_GONE_MS } from '../rules/presence.ts';
import type { Presence } from '../rules/types.ts';

export interface PresenceRow {
  readonly gameId: string;
  readonly playerId: string;
  /** Null while they are connected. */
  readonly leftAt: number | null;
}

/** So long, a rematch can still tell that its host used to be connected. */
const KEEP_AFTER_END_MS = 24 * 60 * 60 * 1000;

const RENEW = statement(`
  WITH instance AS (
    UPDATE instances SET seen_at = $2 WHERE id = $1 RETURNING id
  ), written AS (
    INSERT INTO presences (game_id, player_id, instance_id, left_at)
    SELECT "gameId", "playerId", instance.id, to_timestamp("leftAt" / 1000)
    FROM instance, json_to_recordset($3::json) AS row ("gameId" text, "playerId" text, "leftAt" float8)
    ON CONFLICT (game_id, player_id, instance_id) DO UPDATE SET left_at = excluded.left_at
  )
  SELECT id FROM instance`);

const READ = statement(`
  SELECT game_id AS "gameId", player_id AS "playerId", bool_or(left_at IS NULL) AS "isConnected"
  FROM presences WHERE game_id = ANY ($1::text[])
  GROUP BY game_id, player_id HAVING bool_or(left_at IS NULL) OR max(left_at) <= $2`);

const DROP_SILENT = `
  WITH silent AS (DELETE FROM instances WHERE id <> $1 AND seen_at <= $2 RETURNING id)
  UPDATE presences SET left_at = $3
  WHERE left_at IS NULL AND instance_id IN (SELECT id FROM silent)
  RETURNING game_id AS "gameId"`;

const CARRY_OVER = statement(`
  INSERT INTO presences (game_id, player_id, instance_id, left_at)
  SELECT $2, player_id, '', $4 FROM presences WHERE game_id = $1 AND player_id = $3 LIMIT 1
  ON CONFLICT DO NOTHING`);

const DELETE_OLD = `
  DELETE FROM presences WHERE left_at IS NOT NULL AND NOT EXISTS (
    SELECT FROM games WHERE id = game_id AND (ended_at IS NULL OR ended_at > $1)
  )`;

/** Who follows which game on which instance, and when each instance last gave a sign of life. */
export class PresenceStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  readonly read = batched(async (gameIds: readonly string[]): Promise<Presence[]> => {
    type Row = { gameId: string; playerId: string; isConnected: boolean };
    const rows = await runStatement<Row>(this.database, READ, [gameIds, this.ago(LONG_GONE_MS)]);
    const empty = (): Record<keyof Presence, Set<string>> => ({
      connectedIds: new Set(),
      longGoneIds: new Set(),
    });
    const found = new Map(gameIds.map((id) => [id, empty()]));
    for (const { gameId, playerId, isConnected } of rows)
      found.get(gameId)?.[isConnected ? 'connectedIds' : 'longGoneIds'].add(playerId);
    return gameIds.map((id) => found.get(id) ?? empty());
  });

  /** Gives a sign of life, and writes the rows. False, with nothing written, for an instance that is not listed. */
  async renew(instanceId: string, rows: readonly PresenceRow[]): Promise<boolean> {
    const values = [instanceId, this.ago(0), JSON.stringify(rows)];
    return (await runStatement(this.database, RENEW, values)).length > 0;
  }

  async enlist(instanceId: string): Promise<void> {
    const text = 'INSERT INTO instances (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING';
    await this.database.pool.query(text, [instanceId, this.ago(0)]);
  }

  async hasSilent(ownId: string, silentMs: number): Promise<boolean> {
    const text = 'SELECT id FROM instances WHERE id <> $1 AND seen_at <= $2 LIMIT 1';
    return (await this.database.pool.query(text, [ownId, this.ago(silentMs)])).rows.length > 0;
  }

  /** Marks the followers of silent instances as gone, and gives their games. */
  async dropSilent(ownId: string, silentMs: number): Promise<string[]> {
    const values = [ownId, this.ago(silentMs), this.ago(0)];
    const { rows } = await this.database.pool.query<{ gameId: string }>(DROP_SILENT, values);
    return rows.map(({ gameId }) => gameId);
  }

  /** Whoever followed the one game counts as having just left the other. */
  async carryOver(fromGameId: string, toGameId: string, playerId: string): Promise<void> {
    await runStatement(this.database, CARRY_OVER, [fromGameId, toGameId, playerId, this.ago(0)]);
  }

  async deleteOld(): Promise<void> {
    await this.database.pool.query(DELETE_OLD, [this.ago(KEEP_AFTER_END_MS)]);
  }

  private ago(ms: number): Date {
    return new Date(this.clock.now() - ms);
  }
}
