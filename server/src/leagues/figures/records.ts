import { compareText } from './order.ts';
import { eachInSlices, entryOf } from './slices.ts';
import type { Feats, History, NameKeyOf } from './types.ts';

export const RECORD_KINDS = [
  'LONGEST_PILE',
  'BEST_BLUFFER',
  'SHARPEST_CHALLENGER',
  'HARDEST_TO_DISTRACT',
  'MOST_STUMPING_PHRASE',
] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export interface RecordHolder {
  readonly memberId: string;
  /** The figure in words, such as "7 of 9 challenges won". */
  readonly summary: string;
  /** Set for a record made in a single game. */
  readonly resultId: string | null;
}

export interface LeagueRecord {
  readonly kind: RecordKind;
  readonly title: string;
  readonly explanation: string;
  /** Null while nobody holds it. */
  readonly value: number | null;
  readonly holders: readonly RecordHolder[];
}

interface Outing {
  readonly resultId: string;
  readonly feats: Feats;
}

type Mark = Omit<RecordHolder, 'memberId'> & { readonly value: number };
type Count = Exclude<keyof Feats, 'stumper'>;

interface RecordRule {
  readonly title: string;
  readonly explanation: string;
  /** One member's mark, from all their games in order of play. */
  measure(outings: readonly Outing[]): Mark | null;
}

const TRIES_FOR_A_RATE = 5;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

function sum(outings: readonly Outing[], count: Count): number {
  return outings.reduce((total, { feats }) => total + (feats[count] ?? 0), 0);
}

/** The first game in which the member did their best. */
function bestGame(
  valueOf: (feats: Feats) => number | undefined,
  describe: (value: number, feats: Feats) => string,
): RecordRule['measure'] {
  return (outings) =>
    outings.reduce<Mark | null>((best, { resultId, feats }) => {
      const value = valueOf(feats) ?? 0;
      return value > (best?.value ?? 0)
        ? { value, resultId, summary: describe(value, feats) }
        : best;
    }, null);
}

function successRate(successes: Count, tries: Count, what: string): RecordRule['measure'] {
  return (outings) => {
    const [won, tried] = [sum(outings, successes), sum(outings, tries)];
    if (tried < TRIES_FOR_A_RATE || won === 0) return null;
    return { value: won / tried, resultId: null, summary: `${won} of ${tried} ${what}` };
  };
}

const RULES: Readonly<Record<RecordKind, RecordRule>> = {
  LONGEST_PILE: {
    title: 'Longest pile',
    explanation: 'The most cards recited without a mistake in one turn of Distraction.',
    measure: bestGame(
      (feats) => feats.longestPile,
      (cards) => counted(cards, 'card'),
    ),
  },
  BEST_BLUFFER: {
    title: 'Best bluffer',
    explanation: 'The most wrong recitations that nobody challenged, over all games.',
    measure(outings) {
      const value = sum(outings, 'bluffsUnchallenged');
      const summary = `${value} of ${counted(sum(outings, 'bluffs'), 'bluff')} got through`;
      return value === 0 ? null : { value, summary, resultId: null };
    },
  },
  SHARPEST_CHALLENGER: {
    title: 'Sharpest challenger',
    explanation: `The highest share of challenges won, among those who have made at least ${TRIES_FOR_A_RATE}.`,
    measure: successRate('challengesWon', 'challenges', 'challenges won'),
  },
  HARDEST_TO_DISTRACT: {
    title: 'Hardest to distract',
    explanation: `The highest share of right recitations straight after a distraction, among those distracted at least ${TRIES_FOR_A_RATE} times.`,
    measure: successRate('distractionsWithstood', 'distractions', 'right after a distraction'),
  },
  MOST_STUMPING_PHRASE: {
    title: 'Most stumping phrase',
    explanation:
      'The phrase missed most often in one game of No Pass. Its writer holds the record.',
    measure: bestGame(
      (feats) => feats.stumper?.misses,
      (misses, { stumper }) => `“${stumper?.text}”, missed ${counted(misses, 'time')}`,
    ),
  },
};

export async function recordsOf(history: History, nameKeyOf: NameKeyOf): Promise<LeagueRecord[]> {
  const careers = new Map<string, Outing[]>();
  await eachInSlices(history, ({ id, places }) => {
    for (const { memberId, feats } of places) {
      if (feats) entryOf(careers, memberId, () => []).push({ resultId: id, feats });
    }
  });
  const byName = [...careers].sort(([a], [b]) => compareText(nameKeyOf(a), nameKeyOf(b)));
  return RECORD_KINDS.map((kind) => {
    const rule = RULES[kind];
    const marks = byName.flatMap(([memberId, outings]) => {
      const mark = rule.measure(outings);
      return mark ? [{ ...mark, memberId }] : [];
    });
    const value = marks.length === 0 ? null : Math.max(...marks.map((mark) => mark.value));
    const holders = marks.filter((mark) => mark.value === value);
    return { kind, title: rule.title, explanation: rule.explanation, value, holders };
  });
}
