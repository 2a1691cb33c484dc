import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { type Database, readDatabaseId } from '../../db/database.ts';
import type { Webhook, WebhookDelivery } from '../../db/generated/client.ts';
import { batchedLists } from '../../support/batched.ts';
import { newId } from '../../support/ids.ts';
import { loadPage, type Page, type PageRequest } from '../../support/pages.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { ifGiven } from '../leagues.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView } from '../snapshot/view.ts';
import { checkUrl } from './addresses.ts';
import { queueDueFor } from './dated-queue.ts';
import { type Topic, TOPICS } from './events.ts';
import { type FormatName, recogniseFormat } from './formats/index.ts';
import { enqueue, switchOff } from './queue.ts';
import { newSigningSecret } from './signature.ts';

export const MAX_WEBHOOKS = 5;
export const MAX_WEBHOOK_TESTS = 30;
const TESTS_COUNTED_MS = 60 * 60 * 1000;

export interface NewWebhook {
  readonly leagueId: string;
  readonly url: string;
  readonly format?: FormatName | null;
  readonly topics?: readonly Topic[] | null;
}

/** What is null or left out stays as it is. */
export interface WebhookChanges {
  readonly topics?: readonly Topic[] | null;
  readonly isOn?: boolean | null;
}

function checkTopics(topics: readonly Topic[]): Topic[] {
  if (topics.length === 0) throw badInput('topics', 'Choose at least one kind of news.');
  return TOPICS.filter((topic) => topics.includes(topic));
}

function numberIn(cursorId: string): bigint {
  if (/^\d{1,18}$/.test(cursorId)) return BigInt(cursorId);
  throw badInput('after', 'That cursor is not one that this list gave out.');
}

/** What organisers do with a league's webhooks. The `Dispatcher` sends. */
export class Webhooks {
  private databaseId: string | undefined;

  constructor(
    private readonly transactions: LeagueTransactions,
    private readonly database: Database,
  ) {}

  list({ isOrganiser, snapshot }: LeagueView): Promise<Webhook[]> {
    return isOrganiser ? this.loadFor(snapshot.league.id) : Promise.resolve([]);
  }

  private readonly loadFor = batchedLists(
    ({ leagueId }) => leagueId,
    (leagueIds: string[]) =>
      this.transactions.prisma.webhook.findMany({
        where: { leagueId: { in: leagueIds } },
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
      }),
  );

  deliveries(webhookId: string, request: PageRequest): Promise<Page<WebhookDelivery>> {
    return loadPage(request, {
      find: (take, after) =>
        this.transactions.prisma.webhookDelivery.findMany({
          where: { webhookId, ...(after && { number: { lt: numberIn(after.id) } }) },
          orderBy: { number: 'desc' },
          take,
        }),
      positionOf: ({ createdAt, number }) => ({ at: createdAt, id: String(number) }),
      toNode: (delivery) => delivery,
    });
  }

  async create(caller: Caller | null, input: NewWebhook, allowsPrivate: boolean): Promise<Webhook> {
    const { leagueId } = input;
    const databaseId = await this.loadDatabaseId();
    return this.transactions.commit(caller, theLeague(leagueId), 'ORGANISER', async (change) => {
      const url = checkUrl(input.url, allowsPrivate);
      const others = await change.tx.webhook.findMany({ where: { leagueId } });
      if (others.some((other) => other.url === url.href)) {
        throw new Refusal('CONFLICT', 'This league has a webhook with that address already.', {
          field: 'url',
        });
      }
      checkRoomFor('webhooks in a league', others.length + 1, MAX_WEBHOOKS);
      const now = new Date(change.now);
      return change.tx.webhook.create({
        data: {
          id: newId(),
          leagueId,
          url: url.href,
          format: input.format ?? recogniseFormat(url),
          topics: checkTopics(input.topics ?? TOPICS),
          secret: newSigningSecret(),
          organiserId: change.caller.playerId,
          databaseId,
          onSince: now,
          busyUntil: now,
          createdAt: now,
        },
      });
    });
  }

  async update(caller: Caller | null, id: string, changes: WebhookChanges): Promise<Webhook> {
    const databaseId = await this.loadDatabaseId();
    return this.change(caller, id, async ({ tx, snapshot, now, caller: { playerId } }, webhook) => {
      const topics = ifGiven(changes.topics, checkTopics);
      const wasOff = webhook.offReason !== null;
      // What is due now would count as old news once `onSince` has moved.
      if (!wasOff) await queueDueFor(tx, webhook, snapshot, now);
      // For one that is off, this drops what was queued at the very moment when it went off.
      if (changes.isOn === false || wasOff) await switchOff(tx, id, 'BY_HAND');
      const hearsMore = wasOff || topics?.some((topic) => !webhook.topics.includes(topic));
      const data = {
        ...(changes.isOn && { offReason: null, organiserId: playerId, databaseId }),
        ...(hearsMore && { onSince: new Date(now) }),
        topics,
        checkedRevision: -1,
      };
      return tx.webhook.update({ where: { id }, data });
    });
  }

  renewSecret(caller: Caller | null, id: string): Promise<Webhook> {
    return this.change(caller, id, ({ tx }) =>
      tx.webhook.update({ where: { id }, data: { secret: newSigningSecret() } }),
    );
  }

  async delete(caller: Caller | null, id: string): Promise<void> {
    await this.change(caller, id, ({ tx }) => tx.webhook.delete({ where: { id } }));
  }

  /** While one test waits, asking again gives that one. */
  sendTest(caller: Caller | null, id: string): Promise<WebhookDelivery> {
    return this.change(caller, id, async ({ tx, now }, { offReason }) => {
      if (offReason !== null) throw new Refusal('CONFLICT', 'Switch the webhook on first.');
      const type = 'webhook.test';
      const tests = { webhookId: id, type };
      const waiting = await tx.webhookDelivery.findFirst({
        where: { ...tests, status: 'WAITING' },
      });
      if (waiting) return waiting;
      const count = await tx.webhookDelivery.count({
        where: { ...tests, createdAt: { gt: new Date(now - TESTS_COUNTED_MS) } },
      });
      checkRoomFor('tests of a webhook in an hour', count + 1, MAX_WEBHOOK_TESTS);
      await enqueue(tx, id, [{ type, subject: {} }], now);
      return tx.webhookDelivery.findFirstOrThrow({ where: tests, orderBy: { number: 'desc' } });
    });
  }

  /** Not inside a transaction, where the embedded database has no second connection. */
  private async loadDatabaseId(): Promise<string> {
    return (this.databaseId ??= await readDatabaseId(this.database));
  }

  private async change<T>(
    caller: Caller | null,
    id: string,
    work: (change: Change, webhook: Webhook) => Promise<T>,
  ): Promise<T> {
    const where = { id };
    const row = this.transactions.prisma.webhook.findUnique({ where });
    return this.transactions.commit(
      caller,
      await leagueOf(row, 'webhook', 'id'),
      'ORGANISER',
      async (change) =>
        work(change, found(await change.tx.webhook.findUnique({ where }), 'webhook')),
    );
  }
}
