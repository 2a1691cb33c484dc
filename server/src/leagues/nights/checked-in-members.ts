import { DAY_MS, dayAt } from '../calendar.ts';
import type { Locked } from '../snapshot/cache.ts';
import { readNightStates } from './night-state.ts';
import { lastActiveAt } from './own-place.ts';

/** The member id that each player was checked in as, at the league's night that was on at `at`. */
export async function checkedInMemberIds(
  { tx, snapshot }: Locked,
  at: number,
): Promise<ReadonlyMap<string, string>> {
  const memberIds = new Map<string, string>();
  // That day's night comes last, and so wins over one that ran past midnight.
  for (const instant of [at - DAY_MS, at]) {
    const night = snapshot.nightOn(dayAt(instant, snapshot.league.timeZone));
    const [nightState] = night ? await readNightStates(tx, [night.id]) : [];
    if (!night || !nightState || lastActiveAt(snapshot, night, nightState, at) === null) continue;
    for (const { playerId, memberId, status } of nightState.checkIns)
      if (status === 'APPROVED') memberIds.set(playerId, memberId);
  }
  return memberIds;
}
