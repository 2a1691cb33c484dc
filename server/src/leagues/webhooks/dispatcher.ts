import { readDatabaseId } from '../../db/database.ts';
import type { Cancel } from '../../support/clock.ts';
import { LEAGUE_TOPIC } from '../snapshot/cache.ts';
import { switchOff } from './queue.ts';
import { Sender, type SenderParts } from './sender.ts';

/** Notices and timers do the rest. This covers a lost notice, a dead peer and a laptop's sleep. */
const LOOK_EVERY_MS = 60_000;
const TURNS_AT_ONCE = 8;
const LOG_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

interface Due {
  readonly id: string;
  readonly dueAt: Date;
}

/** Decides when each webhook has its turn. With nothing due it only reads, once a minute. */
export class Dispatcher {
  private readonly sender: Sender;
  private readonly turns = new Map<string, Promise<void>>();
  /** Those whose turn failed. They wait for the next regular look. */
  private readonly failedIds = new Set<string>();
  private readonly cancels: Cancel[] = [];
  private timer: { readonly at: number; readonly cancel: Cancel } | null = null;
  private isStopped = false;

  constructor(private readonly parts: SenderParts) {
    this.sender = new Sender(parts);
  }

  async start(): Promise<void> {
    const { bus, clock } = this.parts;
    await this.switchOffRestored();
    this.cancels.push(
      bus.on(LEAGUE_TOPIC, () => this.wakeAt(clock.now())),
      clock.every(LOOK_EVERY_MS, () => this.look()),
    );
    this.wakeAt(clock.now());
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const cancel of this.cancels) cancel();
    this.timer?.cancel();
    this.sender.stop();
    await Promise.all(this.turns.values());
  }

  async deleteOldLog(): Promise<void> {
    const { prisma, clock } = this.parts;
    await prisma.webhookDelivery.deleteMany({
      where: { dueAt: null, createdAt: { lt: new Date(clock.now() - LOG_KEPT_MS) } },
    });
  }

  /** A backup may be a trial copy beside the real server, or bring back a webhook deleted since. */
  private async switchOffRestored(): Promise<void> {
    const { prisma, database, log } = this.parts;
    const databaseId = await readDatabaseId(database);
    const restored = await prisma.webhook.findMany({
      where: { offReason: null, databaseId: { not: databaseId } },
    });
    for (const { id } of restored) await prisma.$transaction((tx) => switchOff(tx, id, 'RESTORED'));
    if (restored.length === 0) return;
    log.warn(
      { count: restored.length },
      'Restored webhooks are off until organisers switch them on',
    );
  }

  private wakeAt(at: number): void {
    const { clock } = this.parts;
    const isCovered = at >= (this.timer?.at ?? Infinity) || at > clock.now() + LOOK_EVERY_MS;
    if (this.isStopped || isCovered) return;
    this.timer?.cancel();
    const cancel = clock.after(at - clock.now(), () => {
      this.timer = null;
      return this.startTurns();
    });
    this.timer = { at, cancel };
  }

  private async look(): Promise<void> {
    this.failedIds.clear();
    await this.tallyMissedGames().catch((err: unknown) => this.warn(err));
    this.wakeAt(this.parts.clock.now());
  }

  /** A game whose notice was lost would otherwise be no result until someone reads its league. */
  private async tallyMissedGames(): Promise<void> {
    const { prisma, cache } = this.parts;
    const leagues = await prisma.$queryRaw<{ id: string }[]>`
      SELECT DISTINCT league_id AS id FROM webhooks webhook WHERE off_reason IS NULL AND EXISTS (
        SELECT FROM games
        WHERE league_id = webhook.league_id AND status = 'FINISHED' AND NOT is_tallied)`;
    for (const { id } of leagues) await cache.read(id);
  }

  private async startTurns(): Promise<void> {
    const soonest = await this.soonest().catch((err: unknown) => this.warn(err));
    const started: Promise<void>[] = [];
    for (const { id, dueAt } of soonest ?? []) {
      if (this.isStopped || this.turns.size >= TURNS_AT_ONCE) break;
      if (dueAt.getTime() > this.parts.clock.now()) this.wakeAt(dueAt.getTime());
      else if (!this.turns.has(id)) started.push(this.startTurn(id));
    }
    await Promise.all(started);
  }

  private startTurn(id: string): Promise<void> {
    const turn = this.sender
      .takeTurn(id)
      .catch((err: unknown) => {
        this.failedIds.add(id);
        this.warn(err);
      })
      .finally(() => {
        this.turns.delete(id);
        this.wakeAt(this.parts.clock.now());
      });
    this.turns.set(id, turn);
    return turn;
  }

  /** A webhook that has just had its turn comes last, so a busy one starves no other. */
  private soonest(): Promise<Due[]> {
    const skippedIds = [...this.turns.keys(), ...this.failedIds];
    return this.parts.prisma.$queryRaw<Due[]>`
      SELECT id, greatest(busy_until, work_at) AS "dueAt" FROM (
        SELECT webhook.id, busy_until, least(
          CASE WHEN league.revision > checked_revision THEN busy_until ELSE check_at END,
          (SELECT min(due_at) FROM webhook_deliveries WHERE webhook_id = webhook.id)
        ) AS work_at
        FROM webhooks webhook JOIN leagues league ON league.id = league_id
        WHERE off_reason IS NULL AND webhook.id <> ALL(${skippedIds}::text[])
      ) AS waiting
      WHERE work_at IS NOT NULL ORDER BY 2 LIMIT ${TURNS_AT_ONCE}`;
  }

  private warn(err: unknown): undefined {
    if (!this.isStopped) this.parts.log.warn({ err }, 'Webhooks wait for the next look');
  }
}
