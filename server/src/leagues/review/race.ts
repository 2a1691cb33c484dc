import { itemAt } from '../../support/random.ts';
import type { Figures, Period } from '../figures/figures.ts';
import type { Day } from '../figures/types.ts';

/** Each step works the standings out again, so a long season skips some of its days. */
const MOST_STEPS = 30;

export interface RaceLine {
  readonly memberId: string;
  /** At the end of each of the race's days. */
  readonly points: readonly number[];
}

export interface Race {
  readonly days: readonly Day[];
  readonly lines: readonly RaceLine[];
}

/** Evenly spread, with the first and the last. */
function stepsOf(days: readonly Day[]): readonly Day[] {
  if (days.length <= MOST_STEPS) return days;
  const stride = (days.length - 1) / (MOST_STEPS - 1);
  return Array.from({ length: MOST_STEPS }, (_, step) => itemAt(days, Math.round(step * stride)));
}

/** The standings as they were after each of the days on which points were scored. */
export async function raceOf(
  figures: Figures,
  period: Period,
  scoringDays: readonly Day[],
  memberIds: readonly string[],
): Promise<Race> {
  const days = stepsOf([...new Set(scoringDays)].sort());
  const lines = memberIds.map((memberId) => ({ memberId, points: [] as number[] }));
  for (const endsOn of days) {
    const standings = await figures.standings({ period: { ...period, endsOn } });
    for (const { memberId, points } of lines)
      points.push(standings.find((line) => line.memberId === memberId)?.points ?? 0);
  }
  return { days, lines };
}
