import { gameOf } from '@/games/index.ts';
import type { GameFilter, GameStatus } from '@/generated/graphql.ts';
import type { Address } from '@/kit/address.ts';
import { statusTitles } from '@/game-kit/words.ts';

export const filterNames = ['kind', 'status', 'player', 'league', 'from', 'to'] as const;

/** Midnight where the viewer is. A year that is still being typed counts as no date. */
function midnight(day: string | null, daysLater: number): string | undefined {
  if (!day || !/^[12]\d{3}-\d\d-\d\d$/.test(day)) return undefined;
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

/** What makes no sense in the address is left out, so that an old or mangled link still opens. */
export function readFilter({ get }: Address): GameFilter {
  return {
    kind: gameOf(get('kind'))?.kind,
    status: (Object.keys(statusTitles) as GameStatus[]).find((each) => each === get('status')),
    playerId: get('player') || undefined,
    leagueId: get('league') || undefined,
    createdFrom: midnight(get('from'), 0),
    createdBefore: midnight(get('to'), 1),
  };
}
