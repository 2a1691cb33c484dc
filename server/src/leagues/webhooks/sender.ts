import type { Webhook, WebhookDelivery } from '../../db/generated/client.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import { VERSION } from '../../support/package.ts';
import type { Nights } from '../nights/nights.ts';
import type { SnapshotCache } from '../snapshot/cache.ts';
import { isAtLeast } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { Announcements } from './announcements.ts';
import { datedEvents } from './dated-events.ts';
import type { LeagueEvent, News } from './events.ts';
import { formatNamed } from './formats/index.ts';
import { describe } from './news.ts';
import { type Answer, type NoAnswer, post, type Route } from './post.ts';
import { type DeliveryStatus, enqueue, type OffReason, switchOff } from './queue.ts';
import { signedHeaders } from './signature.ts';
import { RETRY_WAITS_MS, verdictOn } from './verdict.ts';

const ANSWER_WITHIN_S = 15;
/** Well over the time that a turn can take. After it, the instance is taken to have died. */
const TURN_MS = 60_000;

export interface SenderParts extends Infrastructure {
  readonly cache: SnapshotCache;
  readonly nights: Nights;
  readonly route: Route;
  readonly publicUrl: string | null;
}

/** Works on one webhook at a time, which no other instance then touches. */
export class Sender {
  private readonly inFlight = new Set<AbortController>();
  private isStopped = false;

  constructor(private readonly parts: SenderParts) {}

  /** Queues what has fallen due, and tries the oldest message that is. */
  async takeTurn(id: string): Promise<void> {
    const { prisma, clock, cache } = this.parts;
    const busyUntil = new Date(clock.now() + TURN_MS);
    const [webhook] = await prisma.webhook.updateManyAndReturn({
      where: { id, offReason: null, busyUntil: { lte: new Date(clock.now()) } },
      data: { busyUntil },
    });
    if (!webhook) return;
    // Before the league is read, which then holds whatever the message is about.
    const delivery = await prisma.webhookDelivery.findFirst({
      where: { webhookId: id, dueAt: { lte: new Date(clock.now()) } },
      orderBy: { number: 'asc' },
    });
    const snapshot = await cache.read(webhook.leagueId);
    if (!snapshot) return;

    let restMs = 0;
    if (isAtLeast(snapshot.roster.ofPlayer(webhook.organiserId)?.role, 'ORGANISER')) {
      await this.queueWhatTimeBrought(webhook, snapshot);
      if (delivery) restMs = await this.attempt(webhook, snapshot, delivery.id);
    } else {
      await this.switchOff(id, 'ORGANISER_LEFT');
    }
    await prisma.webhook.updateMany({
      where: { id, busyUntil },
      data: { busyUntil: new Date(clock.now() + restMs) },
    });
  }

  /** Gives up on the requests in flight. They are tried again after the next start. */
  stop(): void {
    this.isStopped = true;
    for (const request of this.inFlight)
      request.abort('The server stopped before the answer came.');
  }

  /** A change queues its own news. This also notes when to look again. */
  private async queueWhatTimeBrought(webhook: Webhook, snapshot: LeagueSnapshot): Promise<void> {
    const { prisma, clock } = this.parts;
    const { id, checkedRevision, checkAt, topics, onSince } = webhook;
    const now = clock.now();
    const { revision } = snapshot.league;
    if (checkedRevision >= revision && (checkAt === null || checkAt.getTime() > now)) return;
    const announcements = await Announcements.load(prisma, id);
    // A later change may have announced something, which this snapshot would take back.
    if ((await prisma.league.count({ where: { id: webhook.leagueId, revision } })) === 0) return;
    const { due, nextAt } = await datedEvents(snapshot, { topics, onSince, announcements }, now);
    await enqueue(prisma, id, due, now);
    await prisma.webhook.updateMany({
      // If an organiser has changed it meanwhile, it stays due.
      where: { id, topics: { equals: topics }, onSince },
      data: { checkedRevision: revision, checkAt: nextAt === null ? null : new Date(nextAt) },
    });
  }

  /** Gives the time for which the receiver is to be left alone. */
  private async attempt(webhook: Webhook, snapshot: LeagueSnapshot, id: string): Promise<number> {
    const { prisma, clock } = this.parts;
    // Counted first, so that a message which brings a fault with it cannot hold up the others.
    const [delivery] = await prisma.webhookDelivery.updateManyAndReturn({
      where: { id, status: 'WAITING' },
      data: {
        attempts: { increment: 1 },
        triedAt: new Date(clock.now()),
        dueAt: new Date(clock.now() + 2 * TURN_MS),
      },
    });
    if (!delivery) return 0;
    const settle = (
      status: DeliveryStatus,
      details: Partial<Pick<WebhookDelivery, 'problem' | 'httpStatus'>>,
    ): Promise<unknown> =>
      prisma.webhookDelivery.updateMany({
        where: { id },
        data: { ...details, status, dueAt: null },
      });

    const news = await this.newsOf(delivery, snapshot);
    if (!news) {
      await settle('DROPPED', { problem: 'It was out of date before it could be sent.' });
      return 0;
    }
    const answer = await this.send(webhook, id, news);
    const { outcome, restMs, ...details } = verdictOn(
      answer,
      formatNamed(webhook.format),
      clock.now(),
    );
    // Whoever asks for a test wants to see how one try went.
    const isTest = news.type === 'webhook.test';
    const waitMs = isTest ? undefined : RETRY_WAITS_MS[delivery.attempts - 1];

    if (outcome === 'TRY_AGAIN' && waitMs !== undefined) {
      await prisma.webhookDelivery.updateMany({
        where: { id, status: 'WAITING' },
        data: { ...details, dueAt: new Date(clock.now() + Math.max(waitMs, restMs)) },
      });
      return restMs;
    }
    await settle(outcome === 'TAKEN' ? 'SENT' : 'FAILED', details);
    if (outcome === 'GONE') await this.switchOff(webhook.id, 'GONE');
    if (outcome === 'TRY_AGAIN' && !isTest) await this.switchOffIfDead(delivery);
    return restMs;
  }

  private async newsOf(delivery: WebhookDelivery, snapshot: LeagueSnapshot): Promise<News | null> {
    const { nights, clock, publicUrl } = this.parts;
    const event = delivery as unknown as LeagueEvent;
    const description = await describe(event, { snapshot, nights, now: clock.now() });
    const { id, name } = snapshot.league;
    const url = publicUrl && `${publicUrl}/leagues/league/?id=${id}`;
    const league = { id, name, url };
    return description && { ...description, type: event.type, at: delivery.createdAt, league };
  }

  private async send(webhook: Webhook, id: string, news: News): Promise<Answer | NoAnswer> {
    const { clock, route } = this.parts;
    const format = formatNamed(webhook.format);
    const pasted = new URL(webhook.url);
    const url = format.targetOf?.(pasted) ?? pasted;
    const body = JSON.stringify(format.bodyOf(news));
    const headers = {
      'content-type': 'application/json',
      'user-agent': `RecallNight/${VERSION}`,
      ...signedHeaders(webhook.secret, id, clock.now(), body),
    };

    const request = new AbortController();
    this.inFlight.add(request);
    if (this.isStopped) this.stop();
    const cancel = clock.after(ANSWER_WITHIN_S * 1000, () =>
      request.abort(`No answer came in ${ANSWER_WITHIN_S} seconds.`),
    );
    const answer = await post(route, { url, headers, body }, request.signal);
    cancel();
    this.inFlight.delete(request);
    return answer;
  }

  /** A receiver that took nothing in all the days that a message was tried is taken to be gone. */
  private async switchOffIfDead({ webhookId, createdAt }: WebhookDelivery): Promise<void> {
    const taken = await this.parts.prisma.webhookDelivery.count({
      where: { webhookId, status: 'SENT', triedAt: { gt: createdAt } },
    });
    if (taken === 0) await this.switchOff(webhookId, 'FAILING');
  }

  private switchOff(id: string, reason: OffReason): Promise<void> {
    return this.parts.prisma.$transaction((tx) => switchOff(tx, id, reason));
  }
}
