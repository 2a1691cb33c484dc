import { LRUCache } from 'lru-cache';
import type { Caller } from '../../accounts/caller.ts';
import type { CancelledNight } from '../../db/generated/client.ts';
import { batchedBy, batchedLists } from '../../support/batched.ts';
import { newSecret } from '../../support/ids.ts';
import { dayAt, dayOfDate, daysBetween } from '../calendar.ts';
import { compareText } from '../figures/order.ts';
import type { Day } from '../figures/types.ts';
import { MAX_CALENDAR_ENTRIES } from '../limits.ts';
import { isAtLeast, type LeagueRow } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { type LeagueTransactions, theLeague } from '../snapshot/transactions.ts';
import type { LeagueView } from '../snapshot/view.ts';
import { isSigned, memberKey, partsOfKey } from './calendar-keys.ts';
import { type CalendarEntry, calendarText, type PlannedNight } from './calendar-text.ts';
import { nextNightOf } from './upcoming.ts';

const CHARACTERS_KEPT = 5_000_000;

export function showsNextNightToAll({ isPublic, showsNextNight }: LeagueRow): boolean {
  return isPublic && showsNextNight;
}

function entryOf(row: Omit<CancelledNight, 'leagueId'>, isCancelled: boolean): CalendarEntry {
  const { entryId: id, entrySequence: sequence, entryChangedAt: changedAt, startTime, place } = row;
  return { id, sequence, changedAt, date: dayOfDate(row.date), startTime, place, isCancelled };
}

function nearest(entries: readonly CalendarEntry[], today: Day): CalendarEntry[] {
  return entries
    .map((entry) => ({ entry, distance: Math.abs(daysBetween(today, entry.date)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_CALENDAR_ENTRIES)
    .map(({ entry }) => entry);
}

/** A member's feed has all the league's nights. The public's has the next, if the league shows it. */
export class CalendarFeeds {
  private readonly written = new LRUCache<string, string>({
    maxSize: CHARACTERS_KEPT,
    sizeCalculation: (text) => text.length,
  });

  constructor(private readonly transactions: LeagueTransactions) {}

  async keyFor({ isMember, me, snapshot: { league } }: LeagueView): Promise<string | null> {
    if (!isMember || !me?.playerId) return showsNextNightToAll(league) ? league.id : null;
    const row = await this.loadSecret(league.id);
    return row ? memberKey(league.id, me.playerId, row.calendarSecret) : null;
  }

  async renew(caller: Caller | null, leagueId: string): Promise<LeagueView> {
    const { view } = await this.transactions.organise(caller, theLeague(leagueId), ({ tx }) =>
      tx.league.update({ where: { id: leagueId }, data: { calendarSecret: newSecret() } }),
    );
    return view;
  }

  /** Null for a key that leads nowhere. */
  async read(key: string): Promise<string | null> {
    const { prisma, cache, clock } = this.transactions;
    const { leagueId, playerId } = partsOfKey(key);
    const isPublicKey = playerId === null;
    const row = await prisma.league.findUnique({ where: { id: leagueId } });
    if (!row) return null;
    if (!(isPublicKey ? showsNextNightToAll(row) : isSigned(key, row.calendarSecret))) return null;
    const snapshot = await cache.read(leagueId);
    if (!snapshot) return null;
    if (!isPublicKey && !isAtLeast(snapshot.roster.ofPlayer(playerId)?.role, 'MEMBER')) return null;

    const now = clock.now();
    const today = dayAt(now, snapshot.league.timeZone);
    const version = `${leagueId} ${isPublicKey} ${snapshot.league.revision} ${today}`;
    const known = this.written.get(version);
    if (known !== undefined) return known;

    const all = await this.entriesOf(snapshot, row.createdAt);
    const next = nextNightOf(snapshot, now);
    const entries = isPublicKey
      ? all.filter(({ date, isCancelled }) => !isCancelled && date === next?.date)
      : nearest(all, today);
    const byDate = entries.sort((a, b) => compareText(a.date + a.id, b.date + b.id));
    const text = calendarText(snapshot.league, byDate);
    this.written.set(version, text);
    return text;
  }

  /** From today on, the soonest first, less the days that have a night again. */
  async cancelledNights({ isMember, snapshot }: LeagueView): Promise<PlannedNight[]> {
    if (!isMember) return [];
    const today = dayAt(this.transactions.clock.now(), snapshot.league.timeZone);
    const entries = (await this.loadCancelled(snapshot.league.id))
      .map((row) => entryOf(row, true))
      .filter(({ date }) => date >= today && !snapshot.nightOn(date));
    return [...new Map(entries.map((entry) => [entry.date, entry])).values()];
  }

  private async entriesOf({ league }: LeagueSnapshot, createdAt: Date): Promise<CalendarEntry[]> {
    const nights = await this.transactions.prisma.night.findMany({
      where: { leagueId: league.id },
      omit: { attendeeIds: true },
    });
    const planned = nights.map(({ id, entryId, entryChangedAt, ...night }) =>
      entryOf(
        { ...night, entryId: entryId ?? id, entryChangedAt: entryChangedAt ?? createdAt },
        false,
      ),
    );
    const cancelled = (await this.loadCancelled(league.id)).map((row) => entryOf(row, true));
    // A night that was cancelled between the two reads is in both.
    return [...new Map([...planned, ...cancelled].map((entry) => [entry.id, entry])).values()];
  }

  private readonly loadSecret = batchedBy(
    (row: { id: string; calendarSecret: string }) => row.id,
    (ids) =>
      this.transactions.prisma.league.findMany({
        where: { id: { in: ids } },
        select: { id: true, calendarSecret: true },
      }),
  );

  private readonly loadCancelled = batchedLists(
    ({ leagueId }) => leagueId,
    (leagueIds: string[]) =>
      this.transactions.prisma.cancelledNight.findMany({
        where: { leagueId: { in: leagueIds } },
        orderBy: [{ date: 'asc' }, { entryChangedAt: 'asc' }],
      }),
  );
}
