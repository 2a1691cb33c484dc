import { counted } from '../../../support/text.ts';
import { compareText } from '../../figures/order.ts';
import { notADate, readingsOf } from '../dates.ts';
import { type Contents, NOTHING, type Play, playsAndProblems, type Problem } from '../play.ts';

/** A play as an app's export has it. */
export interface AppPlay extends Pick<
  Play,
  'entries' | 'sourceId' | 'lowestWins' | 'isCooperative'
> {
  readonly date: string;
  readonly title: string;
  /** Why it cannot be a result, where the app's own marks say so. */
  readonly fault: string | null;
}

/** Numbers the plays in the order of the files, takes each once, and puts the oldest first. */
export function contentsOf(app: string, all: readonly AppPlay[], timeZone: string): Contents {
  const seen = new Set<string>();
  const once = all.filter(
    ({ sourceId }) => !sourceId || (!seen.has(sourceId) && seen.add(sourceId)),
  );
  const read = once.map(({ date, fault, ...play }, index): Play | Problem => {
    const { title } = play;
    const row = index + 1;
    // The apps put the year first. Any other order would be a guess.
    const when = /^\d{4}/.test(date) ? readingsOf(date, timeZone).DAY_FIRST : null;
    if (!when) return { row, title, reason: notADate(date).reason };
    if (fault) return { row, title, day: when.day, reason: fault };
    return { ...play, ...when, row, round: null, table: null, doWinnersDecide: true };
  });
  const { plays, problems } = playsAndProblems(read);
  const repeats = all.length - once.length;
  const strangers = plays.filter(({ entries }) => entries.some(({ isStranger }) => isStranger));
  return {
    ...NOTHING,
    plays: plays.toSorted((a, b) => compareText(a.day + (a.time ?? ''), b.day + (b.time ?? ''))),
    problems,
    notes: [
      `Read ${counted(once.length, 'play')} from ${app}.`,
      ...(repeats > 0 ? [`${counted(repeats, 'play')} came twice, and counted once.`] : []),
      ...(strangers.length > 0
        ? [
            `Anonymous players were left out of ${counted(strangers.length, 'play')}, and the others ranked again.`,
          ]
        : []),
    ],
  };
}
