import { eachInSlices, entryOf } from './slices.ts';
import type { Day, Feats, History } from './types.ts';

export const BADGE_KINDS = [
  'ELEPHANT',
  'POKER_FACE',
  'LIE_DETECTOR',
  'UNFLAPPABLE',
  'STUMPER',
  'PARROT',
] as const;
export type BadgeKind = (typeof BADGE_KINDS)[number];

interface BadgeRule {
  readonly title: string;
  readonly explanation: string;
  isEarnedBy(feats: Feats): boolean;
}

export const BADGES: Readonly<Record<BadgeKind, BadgeRule>> = {
  ELEPHANT: {
    title: 'Elephant',
    explanation: 'Recite a pile of 12 cards or more without a mistake.',
    isEarnedBy: ({ longestPile = 0 }) => longestPile >= 12,
  },
  POKER_FACE: {
    title: 'Poker face',
    explanation: 'Get 3 wrong recitations past the table in one game.',
    isEarnedBy: ({ bluffsUnchallenged = 0 }) => bluffsUnchallenged >= 3,
  },
  LIE_DETECTOR: {
    title: 'Lie detector',
    explanation: 'Win 3 challenges in one game, and lose none of those that you make.',
    isEarnedBy: ({ challenges = 0, challengesWon }) =>
      challenges >= 3 && challengesWon === challenges,
  },
  UNFLAPPABLE: {
    title: 'Unflappable',
    explanation: 'Be distracted 4 times or more in one game, and recite rightly every time.',
    isEarnedBy: ({ distractions = 0, distractionsWithstood }) =>
      distractions >= 4 && distractionsWithstood === distractions,
  },
  STUMPER: {
    title: 'Stumper',
    explanation: 'Write a phrase that is missed 3 times in one game.',
    isEarnedBy: ({ stumper }) => (stumper?.misses ?? 0) >= 3,
  },
  PARROT: {
    title: 'Parrot',
    explanation: 'Recall 6 phrases in one game.',
    isEarnedBy: ({ phrasesRecalled = 0 }) => phrasesRecalled >= 6,
  },
};

export interface Award {
  readonly memberId: string;
  /** The day of the first game that earned it. */
  readonly earnedOn: Day;
  times: number;
}

/** By badge and then by member, the first to earn it first. */
export type Awards = ReadonlyMap<BadgeKind, ReadonlyMap<string, Award>>;

export async function awardsOf(history: History): Promise<Awards> {
  const awards = new Map(BADGE_KINDS.map((kind) => [kind, new Map<string, Award>()]));
  await eachInSlices(history, ({ day, places }) => {
    for (const { memberId, feats } of places) {
      if (!feats) continue;
      for (const [kind, holders] of awards) {
        if (!BADGES[kind].isEarnedBy(feats)) continue;
        entryOf(holders, memberId, () => ({ memberId, earnedOn: day, times: 0 })).times++;
      }
    }
  });
  return awards;
}
