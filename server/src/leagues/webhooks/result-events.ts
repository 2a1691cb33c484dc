import type { Transaction } from '../../db/database.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import {
  COUNTED_ACTIONS,
  type CountedAction,
  type ResultAction,
  type ResultCounts,
} from './events.ts';
import { formatNamed } from './formats/index.ts';
import { enqueue } from './queue.ts';

const BURST_MS = 10 * 60 * 1000;

interface ResultChange {
  readonly id: string;
  readonly action: ResultAction;
  readonly isFromPlay: boolean;
}

interface Changes {
  readonly each: readonly ResultChange[];
  readonly counts: ResultCounts;
}

function countsBy(countOf: (action: CountedAction) => number): ResultCounts {
  return Object.fromEntries(COUNTED_ACTIONS.map((each) => [each, countOf(each)])) as ResultCounts;
}

async function changesAt(
  tx: Transaction,
  before: LeagueSnapshot,
  revision: number,
): Promise<Changes> {
  const leagueId = before.league.id;
  const rows = await tx.leagueResult.findMany({
    where: { leagueId, revision },
    select: { id: true, isVoid: true, gameId: true },
    orderBy: { playedAt: 'asc' },
  });
  const nightIds = new Set(rows.flatMap(({ id }) => before.result(id)?.stored.nightId ?? []));
  const nights = await tx.night.findMany({
    where: { id: { in: [...nightIds] } },
    select: { id: true },
  });
  const isDeleted = (nightId: string | null): boolean =>
    nightId !== null && !nights.some(({ id }) => id === nightId);
  const each = rows.flatMap(({ id, isVoid, gameId }): ResultChange | [] => {
    const earlier = before.result(id)?.stored;
    const wasCounted = earlier !== undefined && !earlier.isVoid;
    if (isVoid) return wasCounted ? { id, action: 'voided', isFromPlay: false } : [];
    if (!earlier) return { id, action: 'recorded', isFromPlay: gameId !== null };
    // Deleting a night rewrites its results, and corrects none.
    if (isDeleted(earlier.nightId)) return [];
    return { id, action: wasCounted ? 'corrected' : 'restored', isFromPlay: false };
  });
  const addedCount = rows.filter(({ id }) => !before.result(id)).length;
  const removed =
    before.results.length + addedCount - (await tx.leagueResult.count({ where: { leagueId } }));
  const counts = countsBy((action) => each.filter((change) => change.action === action).length);
  return { each, counts: { ...counts, removed } };
}

/** Adds to the summary that has not yet been tried, or starts one. */
async function sumUp(
  tx: Transaction,
  webhookId: string,
  counts: ResultCounts,
  now: number,
): Promise<void> {
  const type = 'results.changed';
  const untried = { webhookId, type, status: 'WAITING', attempts: 0 };
  const open = await tx.webhookDelivery.findFirst({ where: untried });
  if (open) {
    const { count } = await tx.webhookDelivery.updateMany({
      where: { ...untried, id: open.id },
      data: {
        subject: countsBy((action) => counts[action] + (open.subject as ResultCounts)[action]),
      },
    });
    if (count > 0) return;
  }
  await enqueue(tx, webhookId, [{ type, subject: counts, delayMs: BURST_MS }], now);
}

/**
 * Queues what a change did to results, in its own transaction, whatever made the change. One that
 * touches many, such as an import, makes one message, and so does the tail of a long burst.
 */
export async function queueResultEvents(
  tx: Transaction,
  before: LeagueSnapshot,
  revision: number,
  now: number,
): Promise<void> {
  const webhooks = await tx.webhook.findMany({
    where: { leagueId: before.league.id, offReason: null, topics: { has: 'RESULTS' } },
    select: { id: true, format: true },
  });
  if (webhooks.length === 0) return;
  const { each, counts } = await changesAt(tx, before, revision);
  if (each.length + counts.removed === 0) return;
  const isBulk =
    counts.removed > 0 || (each.length > 1 && !each.every(({ isFromPlay }) => isFromPlay));
  const events = isBulk
    ? [{ type: 'results.changed' as const, subject: counts }]
    : each.map(({ id, action }) => ({ type: `result.${action}` as const, subject: { id } }));

  for (const { id: webhookId, format } of webhooks) {
    const recent = await tx.webhookDelivery.count({
      where: {
        webhookId,
        type: { startsWith: 'result' },
        createdAt: { gt: new Date(now - BURST_MS) },
      },
    });
    if (recent < formatNamed(format).resultsInBurst) await enqueue(tx, webhookId, events, now);
    else await sumUp(tx, webhookId, counts, now);
  }
}
