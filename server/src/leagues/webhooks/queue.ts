import type { Transaction } from '../../db/database.ts';
import { newId } from '../../support/ids.ts';
import type { LeagueEvent } from './events.ts';

export type DeliveryStatus = 'WAITING' | 'SENT' | 'FAILED' | 'DROPPED';
export type OffReason = 'BY_HAND' | 'GONE' | 'FAILING' | 'ORGANISER_LEFT' | 'RESTORED';

export type Queued = LeagueEvent & {
  /** A webhook hears of an event with this key only once. */
  readonly onceKey?: string;
  readonly delayMs?: number;
};

export async function enqueue(
  db: Transaction,
  webhookId: string,
  events: readonly Queued[],
  now: number,
): Promise<void> {
  if (events.length === 0) return;
  await db.webhookDelivery.createMany({
    data: events.map(({ type, subject, onceKey, delayMs = 0 }) => ({
      id: newId(),
      webhookId,
      type,
      subject,
      onceKey,
      status: 'WAITING',
      createdAt: new Date(now),
      dueAt: new Date(now + delayMs),
    })),
    skipDuplicates: true,
  });
}

/** What still waits is dropped, so that switching it on again brings no stale news. */
export async function switchOff(tx: Transaction, id: string, offReason: OffReason): Promise<void> {
  await tx.webhook.updateMany({ where: { id, offReason: null }, data: { offReason } });
  await tx.webhookDelivery.updateMany({
    where: { webhookId: id, status: 'WAITING' },
    data: { status: 'DROPPED', dueAt: null, problem: 'The webhook was switched off.' },
  });
}
