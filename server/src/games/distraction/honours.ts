import { bestGame } from '../../leagues/figures/marks.ts';
import type { FeatsInGame, Honours, Mark } from '../../leagues/league-game.ts';
import { itemAt } from '../../support/random.ts';
import { counted } from '../../support/text.ts';
import type { Distraction } from './rules/types.ts';

type Count =
  | 'longestPile'
  | 'bluffs'
  | 'bluffsUnchallenged'
  | 'challenges'
  | 'challengesWon'
  | 'distractions'
  | 'distractionsWithstood';
type Feats = Readonly<Partial<Record<Count, number>>>;
type Career = readonly FeatsInGame<Feats>[];

const TRIES_FOR_A_RATE = 5;

function sum(career: Career, count: Count): number {
  return career.reduce((total, { feats }) => total + (feats[count] ?? 0), 0);
}

function successRate(successes: Count, tries: Count, what: string): (of: Career) => Mark | null {
  return (career) => {
    const [won, tried] = [sum(career, successes), sum(career, tries)];
    if (tried < TRIES_FOR_A_RATE || won === 0) return null;
    return { value: won / tried, resultId: null, summary: `${won} of ${tried} ${what}` };
  };
}

export const honours: Honours<Distraction, Feats> = {
  featsOf({ facts }, seat) {
    const own = itemAt(facts.seats, seat);
    const distracted = own.recitations.filter(([, , wasAfterDistraction]) => wasAfterDistraction);
    return {
      feats: {
        longestPile: own.longestPile,
        bluffs: own.mistakes,
        bluffsUnchallenged: own.bluffsGotAway,
        challenges: own.challengesMade,
        challengesWon: own.challengesWon,
        distractions: distracted.length,
        distractionsWithstood: distracted.filter(([, wasRight]) => wasRight).length,
      },
    };
  },
  records: {
    LONGEST_PILE: {
      title: 'Longest pile',
      description: 'The longest pile recited rightly.',
      explanation: 'The most cards recited without a mistake in one turn of Distraction.',
      measure: bestGame(
        (feats) => feats.longestPile ?? 0,
        (cards) => counted(cards, 'card'),
      ),
    },
    BEST_BLUFFER: {
      title: 'Best bluffer',
      description: 'The most wrong recitations that stood.',
      explanation: 'The most wrong recitations that nobody challenged, over all games.',
      measure(career) {
        const value = sum(career, 'bluffsUnchallenged');
        const summary = `${value} of ${counted(sum(career, 'bluffs'), 'bluff')} got through`;
        return value === 0 ? null : { value, summary, resultId: null };
      },
    },
    SHARPEST_CHALLENGER: {
      title: 'Sharpest challenger',
      description: 'The highest share of challenges won.',
      explanation: `The highest share of challenges won, among those who have made at least ${TRIES_FOR_A_RATE}.`,
      measure: successRate('challengesWon', 'challenges', 'challenges won'),
    },
    HARDEST_TO_DISTRACT: {
      title: 'Hardest to distract',
      description: 'The highest share of right recitations after a distraction.',
      explanation: `The highest share of right recitations straight after a distraction, among those distracted at least ${TRIES_FOR_A_RATE} times.`,
      measure: successRate('distractionsWithstood', 'distractions', 'right after a distraction'),
    },
  },
  badges: {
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
  },
};
