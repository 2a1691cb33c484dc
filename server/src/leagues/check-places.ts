import { MAX_SEATS } from '../engine/rules/seats.ts';
import { rankedAgain } from './figures/order.ts';
import { sidesOf } from './figures/sides.ts';
import { MAX_PLAYERS_IN_A_RESULT, MAX_SCORE } from './limits.ts';
import { OTHER } from './titles/catalogue.ts';

export interface NamedPlace {
  /** Equal for the same person. */
  readonly key: string;
  readonly name: string;
  readonly place: number;
  /** Spelled the same for teammates. */
  readonly team?: string;
  readonly score?: number;
}

export interface PlacedGame {
  /** Left out, it is taken to be a refereed game. */
  readonly kind?: string;
  /** Given, it says that the players are one side. */
  readonly isWon?: boolean | null;
  /** A refereed game can leave people tied for first, behind a bot. */
  readonly mayShareWin?: boolean;
}

function faultOfRanks(places: readonly NamedPlace[], what: string): string | null {
  if (!places.some(({ place }) => place === 1)) return 'Nobody has first place.';
  const given = places.map(({ place }) => place).sort((a, b) => a - b);
  const proper = rankedAgain(given.map((place) => ({ place }))).map(({ place }) => place);
  return given.join() === proper.join()
    ? null
    : `The places ${given.join(', ')} do not fit ${given.length} ${what}. In that order they would be ${proper.join(', ')}.`;
}

function faultOfRefereed(
  places: readonly NamedPlace[],
  { isWon = null, mayShareWin }: PlacedGame,
): string | null {
  if (isWon !== null) return 'This game has one winner, and is not won or lost together.';
  if (places.some(({ team }) => team !== undefined)) return 'This game has no teams.';
  const winners = places.filter(({ place }) => place === 1).map(({ name }) => name);
  if (winners.length > 1 && !mayShareWin)
    return `Only one player has first place, not ${winners.join(' and ')}.`;
  return faultOfRanks(places, 'players');
}

function faultOfSides(places: readonly NamedPlace[], isWon: boolean | null): string | null {
  if (isWon !== null) {
    return canBeOneSide(places)
      ? null
      : 'Only a game with one side is won or lost together. Its players all have place 1, and no teams that differ.';
  }
  const sides = sidesOf(places);
  if (sides.length === 1) return 'This game has one side, so say whether it was won or lost.';
  for (const [first, ...mates] of sides) {
    const apart = mates.find(({ place }) => place !== first.place);
    if (apart) return `${first.name} and ${apart.name} are in one team, so they share a place.`;
  }
  const firsts = sides.map(([first]) => first);
  return faultOfRanks(firsts, sides.length < places.length ? 'sides' : 'players');
}

export function canBeOneSide(places: readonly Pick<NamedPlace, 'place' | 'team'>[]): boolean {
  return places.every(({ place, team }) => place === 1 && team === places[0]?.team);
}

export function faultOfPlayerCount(count: number, kind?: string): string | null {
  const [least, most] = kind === OTHER ? [1, MAX_PLAYERS_IN_A_RESULT] : [2, MAX_SEATS];
  return count < least || count > most
    ? `A result has ${least} to ${most} players, not ${count}.`
    : null;
}

/** Why these places are not those of one game. Null when they are. */
export function faultOfPlaces(places: readonly NamedPlace[], game: PlacedGame = {}): string | null {
  const { kind, isWon = null } = game;
  const miscount = faultOfPlayerCount(places.length, kind);
  if (miscount) return miscount;
  const twice = places.find(({ key }, index) => places.findIndex((p) => p.key === key) < index);
  if (twice) return `${twice.name} is in this result twice.`;
  const huge = places.find(({ score = 0 }) => !(Math.abs(score) <= MAX_SCORE));
  if (huge) return `The score of ${huge.name} is beyond ±${MAX_SCORE.toLocaleString('en')}.`;
  return kind === OTHER ? faultOfSides(places, isWon) : faultOfRefereed(places, game);
}
