import type { Transaction } from '../../db/database.ts';
import type { Webhook } from '../../db/generated/client.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { Announcements } from './announcements.ts';
import { datedEvents } from './dated-events.ts';
import type { Topic } from './events.ts';
import { enqueue } from './queue.ts';

const DATED_TOPICS: Topic[] = ['NIGHT_UPCOMING', 'NIGHT_ENDED', 'CHAMPION'];

/** Queues a webhook's news of nights and champions that is due. The league is locked. */
export async function queueDueFor(
  tx: Transaction,
  { id, topics, onSince }: Webhook,
  snapshot: LeagueSnapshot,
  now: number,
): Promise<void> {
  const announcements = await Announcements.load(tx, id);
  const { due } = await datedEvents(snapshot, { topics, onSince, announcements }, now);
  await enqueue(tx, id, due, now);
}

/** Queues what a change did to nights and champions, in its own transaction. */
export async function queueDatedEvents(
  tx: Transaction,
  leagueId: string,
  readChanged: () => Promise<LeagueSnapshot | null>,
  now: number,
): Promise<void> {
  const webhooks = await tx.webhook.findMany({
    where: { leagueId, offReason: null, topics: { hasSome: DATED_TOPICS } },
  });
  const snapshot = webhooks.length > 0 && (await readChanged());
  if (snapshot) for (const webhook of webhooks) await queueDueFor(tx, webhook, snapshot, now);
}
