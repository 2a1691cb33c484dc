import { groupBy } from '../../support/collections.ts';
import { mapInSlices } from '../../support/slices.ts';
import { counted } from '../../support/text.ts';
import type { Mark } from '../league-game.ts';
import { type Career, careersOf } from './careers.ts';
import { markOf } from './marks.ts';
import { bestOf, type LeagueRecord } from './records.ts';
import type { History, NameKeyOf } from './types.ts';

const GAMES_FOR_A_SHARE = 5;

interface ResultRecordRule {
  readonly title: string;
  readonly explanation: string;
  readonly measure: (career: Career) => Mark | null;
}

const winsIn = (career: Career): Career => career.filter(({ isWin }) => isWin);

/** The records that need only places, by their names in the API. */
export const RESULT_RECORDS = {
  MOST_WINS: {
    title: 'Most wins',
    explanation: 'The most games won.',
    measure(career) {
      const { length } = winsIn(career);
      return markOf(length, `${counted(length, 'win')} in ${counted(career.length, 'game')}`);
    },
  },
  BEST_WIN_RATE: {
    title: 'Best win rate',
    explanation: `The largest share of games won, from at least ${GAMES_FOR_A_SHARE}.`,
    measure(career) {
      if (career.length < GAMES_FOR_A_SHARE) return null;
      const share = winsIn(career).length / career.length;
      return markOf(share, `${Math.round(100 * share)}% of ${career.length} games`);
    },
  },
  LONGEST_WIN_STREAK: {
    title: 'Longest winning streak',
    explanation: 'The most of your own games won in a row.',
    measure(career) {
      let [run, longest] = [0, 0];
      for (const { isWin } of career) longest = Math.max(longest, (run = isWin ? run + 1 : 0));
      return longest > 1 ? markOf(longest, `${longest} wins in a row`) : null;
    },
  },
  MOST_WINS_IN_A_NIGHT: {
    title: 'Best night',
    explanation: 'The most games won on one night.',
    measure(career) {
      const nights = [...groupBy(winsIn(career), ({ day }) => day).values()];
      const most = nights.reduce((best, { length }) => Math.max(best, length), 0);
      return most > 1 ? markOf(most, `${most} wins in a night`) : null;
    },
  },
  MOST_NIGHTS: {
    title: 'Most nights',
    explanation: 'The most nights with a result.',
    measure(career) {
      const { size } = new Set(career.map(({ day }) => day));
      return markOf(size, counted(size, 'night'));
    },
  },
  MOST_GAMES: {
    title: 'Most games',
    explanation: 'The most games played.',
    measure: ({ length }) => markOf(length, counted(length, 'game')),
  },
} satisfies Record<string, ResultRecordRule>;

export async function resultRecordsOf(
  history: History,
  nameKeyOf: NameKeyOf,
): Promise<LeagueRecord[]> {
  const careers = await careersOf(history);
  const records: LeagueRecord[] = [];
  for (const [kind, rule] of Object.entries(RESULT_RECORDS)) {
    const { title, explanation } = rule;
    const marks = await mapInSlices(careers, ([id, career]) => [id, rule.measure(career)] as const);
    records.push({ kind, title, explanation, isRefereed: false, ...bestOf(marks, nameKeyOf) });
  }
  return records;
}
