import type { Transaction } from '../../db/database.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { ChampionEvent, NightPlan, PlanEvent } from './events.ts';
import type { Queued } from './queue.ts';

type Announcement = PlanEvent | ChampionEvent;
type Logged = Announcement & { readonly id: string; readonly status: string };

const TYPES: Announcement['type'][] = [
  'night.upcoming',
  'night.moved',
  'night.cancelled',
  'season.won',
];

export function isSamePlan(a: NightPlan, b: NightPlan): boolean {
  return a.date === b.date && a.startTime === b.startTime && a.place === b.place;
}

/** A champion who has been merged into another member since is the same champion. */
export function areSameChampions(
  { roster }: LeagueSnapshot,
  storedIds: readonly string[],
  currentIds: readonly string[],
): boolean {
  const stored = roster.knownIds(storedIds);
  return stored.length === currentIds.length && stored.every((id) => currentIds.includes(id));
}

/** What a webhook was last told of each night's plan and each season's champion, by its log. */
export class Announcements {
  readonly plans = new Map<string, PlanEvent>();
  readonly championIds = new Map<string, readonly string[]>();
  private readonly lastDeliveryIds = new Map<string, string>();

  private constructor(log: readonly Logged[]) {
    for (const entry of log) {
      const { id } = entry.subject;
      this.lastDeliveryIds.set(id, entry.id);
      if (entry.status === 'DROPPED') continue;
      if (entry.type === 'season.won') this.championIds.set(id, entry.subject.championIds);
      else this.plans.set(id, entry);
    }
  }

  static async load(db: Transaction, webhookId: string): Promise<Announcements> {
    const log = await db.webhookDelivery.findMany({
      where: { webhookId, type: { in: TYPES } },
      select: { id: true, type: true, subject: true, status: true },
      orderBy: { number: 'asc' },
    });
    return new Announcements(log as unknown as Logged[]);
  }

  /** Keyed by the message before it, so two instances that see one change queue it once. */
  next(event: Announcement): Queued {
    const { id } = event.subject;
    return { ...event, onceKey: `${id} after ${this.lastDeliveryIds.get(id) ?? 'none'}` };
  }
}
