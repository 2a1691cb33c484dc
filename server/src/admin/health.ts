import { asAdmin, type Caller } from '../accounts/caller.ts';
import type { AutomaticBackups, BackupStatus } from '../db/backup/automatic.ts';
import type { Database } from '../db/database.ts';
import { OUTAGE_MS } from '../engine/rules/timers.ts';
import type { Live } from '../engine/runtime/live.ts';
import type { Clock } from '../support/clock.ts';
import { IS_LIVE } from './administration.ts';

export interface Health {
  readonly database: string;
  readonly databaseBytes: number;
  readonly databaseLatencyMs: number;
  readonly liveGames: number;
  readonly overdueGames: number;
  readonly accounts: number;
  readonly guests: number;
  readonly uptimeSeconds: number;
  readonly memoryBytes: number;
  readonly gamesInMemory: number;
  readonly gameSubscriptions: number;
  readonly automaticBackups: BackupStatus | null;
}

export interface HealthParts {
  readonly database: Database;
  readonly live: Live;
  readonly clock: Clock;
  readonly backups?: AutomaticBackups;
}

export async function readHealth(parts: HealthParts, caller: Caller | null): Promise<Health> {
  asAdmin(caller);
  const { database, live, clock, backups } = parts;
  const { prisma } = database;
  const asked = performance.now();
  await database.pool.query('SELECT 1');
  const databaseLatencyMs = performance.now() - asked;
  const [size, liveGames, overdueGames, players] = await Promise.all([
    database.pool.query<{ bytes: string }>('SELECT pg_database_size(current_database()) AS bytes'),
    prisma.game.count({ where: IS_LIVE }),
    prisma.game.count({ where: { dueAt: { lt: new Date(clock.now() - OUTAGE_MS) } } }),
    prisma.player.count({ where: { deletedAt: null }, select: { _all: true, username: true } }),
  ]);
  return {
    database: database.description,
    databaseBytes: Number(size.rows[0]?.bytes),
    databaseLatencyMs,
    liveGames,
    overdueGames,
    accounts: players.username,
    guests: players._all - players.username,
    uptimeSeconds: Math.floor(process.uptime()),
    memoryBytes: process.memoryUsage.rss(),
    gamesInMemory: live.gamesInMemory,
    gameSubscriptions: live.subscriberCount,
    automaticBackups: (await backups?.status()) ?? null,
  };
}
