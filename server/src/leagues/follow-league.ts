import type { Caller } from '../accounts/caller.ts';
import { Channel, mapStream } from '../support/channel.ts';
import type { Cancel } from '../support/clock.ts';
import { notFound } from '../support/refusal.ts';
import { nextMidnight } from './calendar.ts';
import type { Leagues } from './leagues.ts';
import { LEAGUE_TOPIC } from './snapshot/cache.ts';
import type { LeagueView } from './snapshot/view.ts';

/** The league now and after every change. It ends when the caller can no longer see the league. */
export async function followLeague(
  leagues: Leagues,
  caller: Caller | null,
  id: string,
): Promise<AsyncIterable<LeagueView>> {
  if (!(await leagues.find(caller, id))) throw notFound('league');
  const { bus, clock } = leagues.transactions;
  let isWoken = false;
  let isStopped = false;
  let cancelMidnight: Cancel | undefined;
  let lastSent: string | undefined;
  // However many notices come while a message is being made, one more message answers them.
  const wake = (): void => {
    if (!isWoken) notices.push(null);
    isWoken = true;
  };
  const stopListening = bus.onKey(LEAGUE_TOPIC, id, wake);
  const notices = new Channel<null>(() => {
    isStopped = true;
    stopListening();
    cancelMidnight?.();
  });
  wake();
  return mapStream(notices, async () => {
    isWoken = false;
    const view = await leagues.find(caller, id);
    if (!view || isStopped) {
      await notices.return();
      return null;
    }
    const { timeZone } = view.snapshot.league;
    const now = clock.now();
    // A new day can end a season, and makes another night the next.
    cancelMidnight?.();
    cancelMidnight = clock.after(nextMidnight(now, timeZone) - now, wake);
    if (view.isMember) return view;
    // Not every notice is about something that the public can see.
    const version = await leagues.versionOf(view);
    if (version === lastSent) return null;
    lastSent = version;
    return view;
  });
}
