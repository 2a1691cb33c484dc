import { probit } from 'simple-statistics';
import { entryOf } from '../support/collections.ts';

export type PromptVerdict = 'TOO_EARLY' | 'USUAL' | 'HARDER' | 'EASIER';

/** People's judged recitations after one prompt, under one set of conditions, such as a pile's length. */
export interface Tally {
  readonly conditions: string;
  readonly judged: number;
  readonly wrong: number;
}

export interface PromptEffect {
  readonly verdict: PromptVerdict;
  readonly timesCompared: number;
  readonly timesWrong: number;
  readonly expectedWrong: number;
  /** Null with nothing to compare. */
  readonly extraErrorRate: number | null;
  /** Null with too little to go on. */
  readonly margin: number | null;
}

/** The chance that any prompt of a deck is called harder or easier when none is. */
const FALSE_ALARM_RATE = 0.05;
/** With less variance than this, a count of errors is too far from a normal distribution. */
const LEAST_VARIANCE = 2;
/** "Usual" says nothing unless an effect of this size would have shown. */
const WIDEST_USUAL_MARGIN = 0.25;

interface Comparison {
  timesCompared: number;
  timesWrong: number;
  expectedWrong: number;
  /** Of `timesWrong - expectedWrong`, were the prompt like the others. */
  variance: number;
  /** The variance of `timesWrong` alone, which says how much there is to go on. */
  information: number;
}

function totalsOf(tallies: readonly Tally[]): Map<string, { judged: number; wrong: number }> {
  const totals = new Map<string, { judged: number; wrong: number }>();
  for (const { conditions, judged, wrong } of tallies) {
    const total = entryOf(totals, conditions, () => ({ judged: 0, wrong: 0 }));
    total.judged += judged;
    total.wrong += wrong;
  }
  return totals;
}

/** Like is compared with like, so no curve of errors against a pile's length is assumed. */
function compare(own: readonly Tally[], all: ReturnType<typeof totalsOf>): Comparison {
  const sum = { timesCompared: 0, timesWrong: 0, expectedWrong: 0, variance: 0, information: 0 };
  for (const [conditions, { judged, wrong }] of totalsOf(own)) {
    const total = all.get(conditions) ?? { judged, wrong };
    const others = total.judged - judged;
    if (judged === 0 || others === 0) continue;
    const rate = total.wrong / total.judged;
    // The hypergeometric variance of `wrong`, given the errors of all prompts together.
    const spread = (judged * others * rate * (1 - rate)) / (total.judged - 1);
    sum.timesCompared += judged;
    sum.timesWrong += wrong;
    sum.expectedWrong += (judged * (total.wrong - wrong)) / others;
    sum.variance += spread * (total.judged / others) ** 2;
    sum.information += spread;
  }
  return sum;
}

function judge({ variance, information, ...counts }: Comparison, z: number): PromptEffect {
  const { timesCompared, timesWrong, expectedWrong } = counts;
  if (timesCompared === 0)
    return { ...counts, verdict: 'TOO_EARLY', extraErrorRate: null, margin: null };
  const extraErrorRate = (timesWrong - expectedWrong) / timesCompared;
  if (information < LEAST_VARIANCE)
    return { ...counts, verdict: 'TOO_EARLY', extraErrorRate, margin: null };
  // The half allows for errors coming in whole numbers.
  const margin = (z * Math.sqrt(variance) + 0.5) / timesCompared;
  const clear = extraErrorRate > 0 ? 'HARDER' : 'EASIER';
  const unclear = margin <= WIDEST_USUAL_MARGIN ? 'USUAL' : 'TOO_EARLY';
  const verdict = Math.abs(extraErrorRate) > margin ? clear : unclear;
  return { ...counts, verdict, extraErrorRate, margin };
}

/** Compares each prompt with the rest of `all`. Margins widen with the number of prompts that are tested. */
export function effectsOf(
  prompts: readonly (readonly Tally[])[],
  all: readonly Tally[],
): PromptEffect[] {
  const totals = totalsOf(all);
  const comparisons = prompts.map((own) => compare(own, totals));
  const tested = comparisons.filter(({ information }) => information >= LEAST_VARIANCE).length;
  const z = probit(1 - FALSE_ALARM_RATE / 2 / Math.max(tested, 1));
  return comparisons.map((comparison) => judge(comparison, z));
}
