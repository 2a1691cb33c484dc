import { Refusal } from '../../support/refusal.ts';

/** Raise it when stored events or final states gain something that older code would misread. */
export const LOG_FORMAT = 2;

export function checkFormat(format: number): void {
  if (format > LOG_FORMAT) {
    throw new Refusal('UNAVAILABLE', 'This game was saved by a newer release. Try again shortly.');
  }
}
