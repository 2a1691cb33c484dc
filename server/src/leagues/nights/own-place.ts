import { SAME_SITTING_MS } from '../../engine/rules/rematch.ts';
import { hasEnded } from '../../engine/rules/seats.ts';
import { dayAt, instantOf } from '../calendar.ts';
import type { Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import {
  approvedCheckInOf,
  isPresent,
  memberPlayedBy,
  type NightState,
  resultAt,
  tableOf,
} from './night-state.ts';

export type NightStatus =
  'NOT_CHECKED_IN' | 'AWAITING_APPROVAL' | 'ABSENT' | 'BETWEEN_GAMES' | 'AT_TABLE' | 'NIGHT_OVER';

/** Where a player should be at a night. */
export function statusAt(
  snapshot: LeagueSnapshot,
  night: Night,
  nightState: NightState,
  playerId: string | null,
): NightStatus {
  if (night.endedAt !== null) return 'NIGHT_OVER';
  if (playerId === null) return 'NOT_CHECKED_IN';
  const { roster } = snapshot;
  const member = memberPlayedBy(roster, nightState, playerId);
  const isHere = member !== null && isPresent(roster, nightState, member);
  const table = isHere ? tableOf(roster, nightState, member) : undefined;
  if (table && (table.game ? !hasEnded(table.game) : !resultAt(snapshot, night, table)))
    return 'AT_TABLE';
  const checkIn = nightState.checkIns.find((each) => each.playerId === playerId);
  if (checkIn?.status === 'WAITING') return 'AWAITING_APPROVAL';
  if (isHere) return 'BETWEEN_GAMES';
  return member && checkIn?.status === 'APPROVED' ? 'ABSENT' : 'NOT_CHECKED_IN';
}

/** Whether a player was let in as a member, or has claimed the name of one who is present. */
export function takesPart(
  { roster }: LeagueSnapshot,
  nightState: NightState,
  playerId: string,
): boolean {
  if (approvedCheckInOf(nightState, playerId)) return true;
  const member = memberPlayedBy(roster, nightState, playerId);
  return member !== null && isPresent(roster, nightState, member);
}

/**
 * When a night last stirred, or null if it is not on at `now`. It is on all through its own day,
 * and on another day for some hours after a check-in or a round, as when it runs past midnight.
 */
export function lastActiveAt(
  { league: { timeZone } }: LeagueSnapshot,
  night: Night,
  { checkIns, tables }: NightState,
  now: number,
): number | null {
  const isToday = night.date === dayAt(now, timeZone);
  const latest = Math.max(
    isToday ? instantOf(night.date, '00:00', timeZone) : 0,
    ...checkIns.map(({ createdAt }) => createdAt.getTime()),
    ...tables.map(({ openedAt }) => openedAt?.getTime() ?? 0),
  );
  return isToday || now - latest < SAME_SITTING_MS ? latest : null;
}
