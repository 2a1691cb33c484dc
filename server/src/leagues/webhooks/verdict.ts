import type { Format } from './formats/format.ts';
import type { Answer, NoAnswer } from './post.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;

/** The waits between tries, about three days in all. Time while the server is off uses up none. */
export const RETRY_WAITS_MS = [
  5 * SECOND_MS,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];
const LONGEST_REST_MS = 24 * HOUR_MS;

/** What a receiver's answer means. */
export interface Verdict {
  readonly outcome: 'TAKEN' | 'TRY_AGAIN' | 'REFUSED' | 'GONE';
  readonly httpStatus: number | null;
  readonly problem: string | null;
  /** How long to send it nothing at all. */
  readonly restMs: number;
}

/** Discord's, which is more exact than its header. */
function retryAfterIn(body: string): unknown {
  try {
    return (JSON.parse(body) as { retry_after?: unknown }).retry_after;
  } catch {
    return undefined;
  }
}

function restAskedBy({ headers, body }: Answer, now: number): number {
  const retryAfter = headers['retry-after'] ?? '';
  const isUsedUp = headers['x-ratelimit-remaining'] === '0';
  const asked = [
    Number(retryAfterIn(body)) * SECOND_MS,
    /^[\d.]*$/.test(retryAfter) ? Number(retryAfter) * SECOND_MS : Date.parse(retryAfter) - now,
    isUsedUp ? Number(headers['x-ratelimit-reset-after']) * SECOND_MS : 0,
  ];
  return Math.min(Math.ceil(Math.max(0, ...asked.filter((ms) => ms > 0))), LONGEST_REST_MS);
}

function meaningOf(status: number, format: Format): Pick<Verdict, 'outcome' | 'problem'> {
  if (status >= 200 && status < 300) return { outcome: 'TAKEN', problem: null };
  if (format.goneStatuses.includes(status)) {
    return { outcome: 'GONE', problem: 'The receiver says that this address no longer exists.' };
  }
  if (format.refusalStatuses.includes(status)) {
    return { outcome: 'REFUSED', problem: 'The receiver refused this message.' };
  }
  const outcome = 'TRY_AGAIN';
  if (status === 429) return { outcome, problem: 'The receiver asked for a pause.' };
  if (status >= 300 && status < 400) {
    return { outcome, problem: 'The address redirects, and redirects are not followed.' };
  }
  return { outcome, problem: 'The receiver answered with an error.' };
}

export function verdictOn(answer: Answer | NoAnswer, format: Format, now: number): Verdict {
  if ('problem' in answer) {
    return {
      outcome: 'TRY_AGAIN',
      httpStatus: null,
      problem: answer.problem,
      restMs: format.gapMs,
    };
  }
  const restMs = Math.max(format.gapMs, restAskedBy(answer, now));
  return { ...meaningOf(answer.status, format), httpStatus: answer.status, restMs };
}
