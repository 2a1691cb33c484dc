import { entryOf } from '../../support/collections.ts';
import { badInput } from '../../support/refusal.ts';
import { cleanName } from '../../support/text.ts';
import { faultOfPlayerCount, type NamedPlace } from '../check-places.ts';
import { rankedAgain } from '../figures/order.ts';
import { sidesOf } from '../figures/sides.ts';
import { ifGiven } from '../leagues.ts';
import { memberGiven } from '../people/members.ts';
import { keyOfName } from '../people/names.ts';
import type { Roster } from '../snapshot/roster.ts';
import type { StoredPlace } from '../snapshot/rows.ts';

export interface PlaceGiven {
  readonly memberId: string;
  readonly place?: number | null;
  readonly team?: string | null;
  readonly score?: number | null;
}

type Unplaced = Omit<NamedPlace, 'place'>;

/** A stored result's places, for checking them again. */
export function withNames(roster: Roster, places: readonly StoredPlace[]): NamedPlace[] {
  return places.map((each) => ({
    ...each,
    key: each.memberId,
    name: roster.get(each.memberId).name,
  }));
}

function scoreOfSide(side: readonly [Unplaced, ...Unplaced[]]): number {
  const [score, other] = new Set(side.flatMap((member) => member.score ?? []));
  const [{ name, team }] = side;
  const who = team === undefined ? name : `The team ${team}`;
  if (score === undefined) throw badInput('places', `${who} has neither a place nor a score.`);
  if (other !== undefined)
    throw badInput('places', `${who} has different scores. Give it one score, or give places.`);
  return score;
}

function placedByScore(
  players: readonly Unplaced[],
  lowestWins: boolean,
  isOneSide: boolean,
): NamedPlace[] {
  const sides = sidesOf(players, isOneSide);
  const sign = lowestWins ? 1 : -1;
  const scored = sides.map((side) => ({
    side,
    place: sides.length === 1 ? 1 : sign * scoreOfSide(side),
  }));
  return rankedAgain(scored).flatMap(({ side, place }) => side.map((each) => ({ ...each, place })));
}

/** Names the members, spells each team one way, and takes the places from scores if none is given. */
export function readPlaces(
  roster: Roster,
  given: readonly PlaceGiven[],
  game: { readonly kind: string; readonly lowestWins: boolean; readonly isOneSide: boolean },
): NamedPlace[] {
  const miscount = faultOfPlayerCount(given.length, game.kind);
  if (miscount) throw badInput('places', miscount);
  const teams = new Map<string, string>();
  const players = given.map(({ memberId, place, team, score }) => ({
    key: memberId,
    name: memberGiven(roster, memberId, 'places').name,
    place: place ?? undefined,
    score: score ?? undefined,
    team: ifGiven(team, (text) => {
      const name = cleanName('team', text);
      return entryOf(teams, keyOfName(name), () => name);
    }),
  }));
  if (players.every(({ place }) => place === undefined))
    return placedByScore(players, game.lowestWins, game.isOneSide);
  return players.map(({ place, ...player }) => {
    if (place !== undefined) return { ...player, place };
    const advice = 'Give everyone a place, or nobody, to go by scores.';
    throw badInput('places', `${player.name} has no place. ${advice}`);
  });
}
