import { MAX_SEATS } from '../engine/rules/seats.ts';
import { rankedAgain } from './figures/order.ts';

export interface NamedPlace {
  /** Equal for the same person. */
  readonly key: string;
  readonly name: string;
  readonly place: number;
}

/** Why these places are not those of one game. Null when they are. */
export function faultOfPlaces(places: readonly NamedPlace[]): string | null {
  if (places.length < 2 || places.length > MAX_SEATS) {
    return `A result has 2 to ${MAX_SEATS} players, not ${places.length}.`;
  }
  const twice = places.find(({ key }, index) => places.findIndex((p) => p.key === key) < index);
  if (twice) return `${twice.name} is in this result twice.`;
  const winners = places.filter(({ place }) => place === 1).map(({ name }) => name);
  if (winners.length === 0) return 'Nobody has first place.';
  if (winners.length > 1) return `Only one player has first place, not ${winners.join(' and ')}.`;
  const given = places.map(({ place }) => place).sort((a, b) => a - b);
  const proper = rankedAgain(given.map((place) => ({ place }))).map(({ place }) => place);
  return given.join() === proper.join()
    ? null
    : `The places ${given.join(', ')} do not fit ${given.length} players. In that order they would be ${proper.join(', ')}.`;
}
