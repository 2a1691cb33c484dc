import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { LeagueGame } from '../league-game.ts';
import type { Day, History } from './types.ts';

export interface Award {
  readonly memberId: string;
  /** The day of the first game that earned it. */
  readonly earnedOn: Day;
  times: number;
}

export interface Badge {
  readonly kind: string;
  readonly title: string;
  readonly explanation: string;
  /** By member, the first to earn it first. */
  readonly awards: ReadonlyMap<string, Award>;
}

export async function badgesOf(history: History, games: readonly LeagueGame[]): Promise<Badge[]> {
  const badges = games.flatMap(({ rules, honours }) =>
    Object.entries(honours?.badges ?? {}).map(([kind, rule]) => {
      return { ...rule, kind, gameKind: rules.kind, awards: new Map<string, Award>() };
    }),
  );
  await eachInSlices(history, ({ day, kind, places }) => {
    for (const { memberId, feats } of places) {
      if (!feats) continue;
      for (const badge of badges) {
        if (badge.gameKind !== kind || !badge.isEarnedBy(feats)) continue;
        entryOf(badge.awards, memberId, () => ({ memberId, earnedOn: day, times: 0 })).times++;
      }
    }
  });
  return badges;
}
