import type { RsvpAnswer } from '@/generated/graphql.ts';

export interface NightPlan {
  readonly date: string;
  readonly startTime: string | null;
  readonly place: string | null;
}

export const ANSWERS: readonly { readonly value: RsvpAnswer; readonly label: string }[] = [
  { value: 'YES', label: 'Coming' },
  { value: 'MAYBE', label: 'Maybe' },
  { value: 'NO', label: 'Not coming' },
];

/** With its weekday, by which people know a game night. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
}

/** The league's own clock time, wherever the reader is. */
function formatStartTime(startTime: string): string {
  return new Date(`2000-01-01T${startTime}Z`).toLocaleTimeString(undefined, {
    hour: 'numeric',
    minute: '2-digit',
    timeZone: 'UTC',
  });
}

export function timeAndPlace({ startTime, place }: NightPlan): string {
  return [startTime && formatStartTime(startTime), place].filter(Boolean).join(' · ');
}

export function whenAndWhere(night: NightPlan): string {
  return [formatDay(night.date), timeAndPlace(night)].filter(Boolean).join(' · ');
}

/** "3 coming · 1 maybe". Empty until someone has answered. */
export function countAnswers(rsvps: readonly { readonly answer: RsvpAnswer }[]): string {
  return ANSWERS.flatMap(({ value, label }) => {
    const count = rsvps.filter(({ answer }) => answer === value).length;
    return count > 0 ? `${count} ${label.toLowerCase()}` : [];
  }).join(' · ');
}
