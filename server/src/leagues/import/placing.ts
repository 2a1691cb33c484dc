import { entryOf, sum } from '../../support/collections.ts';
import { faultOfPlaces, faultOfPlayerCount, type NamedPlace } from '../check-places.ts';
import { compareText, rankedAgain } from '../figures/order.ts';
import { MAX_PLAYERS_IN_A_RESULT } from '../limits.ts';
import { keyOfName } from '../people/names.ts';
import { OTHER } from '../titles/catalogue.ts';
import { Fault } from './cells.ts';
import type { Entry, Play } from './play.ts';

export interface Outcome {
  /** In order of place, and then of name. */
  readonly places: readonly NamedPlace[];
  readonly isWon: boolean | null;
}

export interface PlacingRules {
  readonly kind: string;
  readonly lowestWins: boolean;
  /** The name under which an entry counts. Null leaves it out. */
  readonly nameOf?: (entry: Entry) => string | null;
}

interface Side {
  readonly entries: readonly Entry[];
  readonly team: string | undefined;
  readonly place: number | null;
  readonly isWinner: boolean;
  readonly score: number | null;
}

type Placed = Side & { readonly place: number };
type Told = Pick<Play, 'entries' | 'isCooperative' | 'doWinnersDecide' | 'mayShareFirst'>;

const NO_WINNER = new Fault('Nobody has first place.');
/** Leaves room for strangers, and keeps the work on one play small. */
const MOST_ENTRIES = MAX_PLAYERS_IN_A_RESULT * 2;

function distinct(entries: readonly Entry[], field: 'place' | 'score'): number[] {
  return [...new Set(entries.flatMap((entry) => entry[field] ?? []))];
}

function sideOf(entries: readonly Entry[], team?: string): Side {
  const [places, scores] = [distinct(entries, 'place'), distinct(entries, 'score')];
  return {
    entries,
    team,
    place: places.length > 0 ? Math.min(...places) : null,
    isWinner: entries.some(({ isWinner }) => isWinner),
    // Teammates either each have the team's score, or each have their share of it.
    score: scores.length > 1 ? sum(entries.map(({ score }) => score ?? 0)) : (scores[0] ?? null),
  };
}

function sidesIn({ entries, isCooperative, doWinnersDecide }: Told, kind: string): Side[] {
  const alone = entries.map((entry) => sideOf([entry]));
  if (kind !== OTHER) return alone;
  const teams = new Map<string | number, Entry[]>();
  for (const [index, entry] of entries.entries()) {
    const key = entry.team === null ? index : keyOfName(entry.team);
    entryOf(teams, key, () => []).push(entry);
  }
  const sides = [...teams.values()].map((team) => sideOf(team, team[0]?.team ?? undefined));
  // One team whose players finish apart is the name of their club.
  if (sides.length === 1 && !doWinnersDecide && distinct(entries, 'place').length > 1) return alone;
  const isTogether =
    isCooperative &&
    sides.every(({ team, isWinner }) => team === undefined && isWinner === sides[0]?.isWinner);
  return isTogether ? [sideOf(entries)] : sides;
}

/** Those with no place tie behind the rest, and 1, 2, 2, 3 is read as 1, 2, 2, 4. */
function byPlaces(sides: readonly Side[]): Placed[] | Fault {
  for (const { entries } of sides) {
    const placed = entries.filter(({ place }) => place !== null);
    const apart = placed.find(({ place }) => place !== placed[0]?.place);
    if (apart)
      return new Fault(
        `${placed[0]?.name} and ${apart.name} are in one team, but differ in place.`,
      );
  }
  const placeOf = ({ place, isWinner }: Side): number | null => place ?? (isWinner ? 1 : null);
  const given = sides.flatMap((side) => placeOf(side) ?? []);
  // People count a team's place by sides or by heads, so only its order can be trusted.
  const hasTeams = sides.some(({ entries }) => entries.length > 1);
  const isOrderOnly = given.every(
    (place) => place === 1 || given.includes(hasTeams ? 1 : place - 1),
  );
  const last = isOrderOnly ? Math.max(...given) + 1 : given.length + 1;
  const placed = sides.map((side) => ({ ...side, place: placeOf(side) ?? last }));
  return isOrderOnly ? rankedAgain(placed) : placed;
}

/** The winners first, and the rest by rank if they all have one, or else by score. */
function byWinnersAndScores(sides: readonly Side[], lowestWins: boolean): Placed[] {
  const isRanked = sides.every(({ isWinner, place }) => isWinner || place !== null);
  const orderOf = ({ isWinner, place, score }: Side): number => {
    if (isWinner) return -Infinity;
    if (isRanked) return place ?? Infinity;
    return score === null ? Infinity : lowestWins ? score : -score;
  };
  return rankedAgain(sides.map((side) => ({ ...side, place: orderOf(side) })));
}

function placeSides(play: Told, sides: readonly Side[], lowestWins: boolean): Placed[] | Fault {
  if (!play.doWinnersDecide && sides.some(({ place }) => place !== null)) return byPlaces(sides);
  const placed = byWinnersAndScores(sides, lowestWins);
  if (sides.some(({ isWinner }) => isWinner)) return placed;
  const unread = play.entries.find(({ scoreFault }) => scoreFault);
  if (unread) return new Fault(`The score of ${unread.name} cannot be read: ${unread.scoreFault}`);
  const isToldApart = placed.some(({ place }) => place > 1);
  const hasScores = sides.filter(({ score }) => score !== null).length > 1;
  return hasScores && (isToldApart || !play.doWinnersDecide) ? placed : NO_WINNER;
}

function isWonBy({ entries, isWinner, place }: Side): boolean | Fault {
  if (isWinner || entries.some((entry) => entry.isWinner === false)) return isWinner;
  if (place !== null) return place === 1 || NO_WINNER;
  const who = entries.length > 1 ? 'There is only one team' : `${entries[0]?.name} played alone`;
  return new Fault(`${who}, and the file does not say whether they won.`);
}

/** Works out a play's places, or says why it cannot be a result. */
export function outcomeOf(play: Told, rules: PlacingRules): Outcome | Fault {
  const { kind, lowestWins, nameOf = ({ name }) => name } = rules;
  const count = play.entries.length;
  if (count === 0) return new Fault('It has no players.');
  if (count > MOST_ENTRIES || (count === 1 && kind !== OTHER))
    return new Fault(faultOfPlayerCount(count, kind) ?? '');

  const sides = sidesIn(play, kind);
  const [only] = sides.length === 1 ? sides : [];
  const isWon = only ? isWonBy(only) : null;
  if (isWon instanceof Fault) return isWon;
  const placed = only ? [{ ...only, place: 1 }] : placeSides(play, sides, lowestWins);
  if (placed instanceof Fault) return placed;

  // As with bots, the others are ranked again without those who are left out.
  const kept = placed.filter(({ entries }) => entries.some((entry) => nameOf(entry) !== null));
  if (kept.length < Math.min(2, placed.length)) {
    const what = kept.length === 0 ? 'nobody is left' : 'there is nobody to play against';
    return new Fault(`Without anonymous players and those left out, ${what}.`);
  }
  const places = (kept.length < placed.length ? rankedAgain(kept) : kept)
    .flatMap(({ entries, team, place }) =>
      entries.flatMap((entry) => {
        const name = nameOf(entry);
        const score = entry.score ?? undefined;
        return name === null ? [] : { key: keyOfName(name), name, place, team, score };
      }),
    )
    .sort((a, b) => a.place - b.place || compareText(a.key, b.key));
  const fault = faultOfPlaces(places, { kind, isWon, mayShareWin: play.mayShareFirst });
  return fault === null ? { places, isWon } : new Fault(fault);
}
