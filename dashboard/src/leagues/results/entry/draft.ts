import type {
  MemberNameFragment as Member,
  PlaceInput,
  ResultLineFragment,
} from '@/generated/graphql.ts';
import { sidesOf } from '../sides.ts';

export type Grouping = 'ALONE' | 'TEAMS' | 'ONE_SIDE';
export type Ranking = 'TAPS' | 'HIGHEST' | 'LOWEST';

interface Player {
  readonly member: Member;
  readonly score: number | null;
}

/** Stores who ties with whom, and derives the places, so that they cannot be misnumbered. */
export interface Side {
  readonly team: string | null;
  readonly players: readonly [Player, ...Player[]];
  readonly isTiedWithAbove: boolean;
}

/** A result while it is being typed in. */
export interface Draft {
  readonly title: string;
  /** A refereed game has no teams or scores, and one winner. */
  readonly isRefereed: boolean;
  /** False for a refereed game, unless it left people tied for first behind a bot. */
  readonly mayShareWin: boolean;
  readonly grouping: Grouping;
  readonly ranking: Ranking;
  /** Whether those two were chosen or recorded, and not guessed from the game. */
  readonly isWayChosen: boolean;
  /** Counts only for `ONE_SIDE`. */
  readonly isWon: boolean;
  readonly sides: readonly Side[];
  /** The team that the next name joins. Null starts another. */
  readonly openTeam: string | null;
  /** Those known to have played, who are offered first. */
  readonly expected: readonly Member[];
}

export type Game = Pick<Draft, 'title' | 'isRefereed'>;
export type WayOfPlaying = Pick<Draft, 'grouping' | 'ranking'>;
export type Outcome = Pick<ResultLineFragment, 'kind' | 'title' | 'isWon' | 'places'>;

export const PLAIN_WAY: WayOfPlaying = { grouping: 'ALONE', ranking: 'TAPS' };

export function blankDraft(game: Game, expected: readonly Member[] = []): Draft {
  return {
    ...game,
    ...PLAIN_WAY,
    mayShareWin: !game.isRefereed,
    isWayChosen: false,
    isWon: true,
    sides: [],
    openTeam: null,
    expected,
  };
}

export function membersOf({ sides }: Draft): Member[] {
  return sides.flatMap(({ players }) => players.map(({ member }) => member));
}

export function isPlaced(draft: Draft, { id }: Member): boolean {
  return membersOf(draft).some((member) => member.id === id);
}

export function scoreOf({ players }: Side): number | null {
  return players[0].score;
}

/** The place of each side. One that still lacks its score has none. */
export function placesOfSides({ sides, ranking, mayShareWin }: Draft): (number | null)[] {
  if (ranking === 'TAPS') {
    const firstToTie = mayShareWin ? 1 : 2;
    return sides.map(
      (_, index) =>
        1 +
        sides.findLastIndex(
          (side, at) => at <= index && (at < firstToTie || !side.isTiedWithAbove),
        ),
    );
  }
  const sign = ranking === 'HIGHEST' ? 1 : -1;
  const scores = sides.map(scoreOf);
  return scores.map((own) =>
    own === null
      ? null
      : 1 + scores.filter((other) => other !== null && sign * (other - own) > 0).length,
  );
}

export function outcomeInputOf(draft: Draft): {
  places: PlaceInput[];
  isWon: boolean | null;
  lowestWins: boolean | null;
} {
  const places = placesOfSides(draft);
  const isByScore = draft.ranking !== 'TAPS';
  return {
    isWon: draft.grouping === 'ONE_SIDE' ? draft.isWon : null,
    lowestWins: isByScore ? draft.ranking === 'LOWEST' : null,
    places: draft.sides.flatMap((side, index) =>
      side.players.map(({ member, score }) => ({
        memberId: member.id,
        place: places[index],
        team: side.team,
        score: isByScore ? scoreOf(side) : score,
      })),
    ),
  };
}

function freeTeamName(sides: readonly Side[]): string {
  let number = 1;
  while (sides.some(({ team }) => team === String(number))) number++;
  return String(number);
}

function withPlayer(draft: Draft, player: Player): Draft {
  const { grouping, sides, openTeam } = draft;
  const index = sides.findIndex(
    ({ team }) => grouping === 'ONE_SIDE' || (team !== null && team === openTeam),
  );
  const side = sides[index];
  if (side) {
    const joined = { ...player, score: player.score ?? scoreOf(side) };
    return { ...draft, sides: sides.with(index, { ...side, players: [...side.players, joined] }) };
  }
  const team = grouping === 'TEAMS' ? freeTeamName(sides) : null;
  return {
    ...draft,
    openTeam: team,
    sides: [...sides, { team, players: [player], isTiedWithAbove: false }],
  };
}

export function withMember(draft: Draft, member: Member): Draft {
  return isPlaced(draft, member) ? draft : withPlayer(draft, { member, score: null });
}

export function withoutPlayer(draft: Draft, player: Player): Draft {
  const sides = draft.sides.flatMap((side): Side[] => {
    const [first, ...others] = side.players.filter((each) => each !== player);
    return first ? [{ ...side, players: [first, ...others] }] : [];
  });
  return { ...draft, sides };
}

export function scored(side: Side, score: number | null): Side {
  const [first, ...others] = side.players;
  return { ...side, players: [{ ...first, score }, ...others.map((each) => ({ ...each, score }))] };
}

export function withScore(draft: Draft, side: Side, score: number | null): Draft {
  return {
    ...draft,
    sides: draft.sides.map((each) => (each === side ? scored(side, score) : each)),
  };
}

/** Everyone who is placed or expected, with all but the first side tied behind it. */
export function withRestTied(draft: Draft): Draft {
  const { sides } = draft.expected.reduce(withMember, draft);
  return { ...draft, sides: sides.map((side, index) => ({ ...side, isTiedWithAbove: index > 1 })) };
}

/** Teams have to be tapped anew, so their members are offered first. */
export function withGrouping(draft: Draft, grouping: Grouping): Draft {
  if (grouping === draft.grouping) return draft;
  const ranking = grouping === 'ONE_SIDE' ? 'TAPS' : draft.ranking;
  const empty = { ...draft, grouping, ranking, sides: [], openTeam: null };
  if (grouping !== 'TEAMS')
    return draft.sides.flatMap(({ players }) => players).reduce<Draft>(withPlayer, empty);
  const unplaced = draft.expected.filter((member) => !isPlaced(draft, member));
  return { ...empty, expected: [...membersOf(draft), ...unplaced] };
}

/** Going back to taps keeps the order that the scores gave, so that a tie can be broken. */
export function withRanking(draft: Draft, ranking: Ranking): Draft {
  if (ranking !== 'TAPS') {
    const { sides } = draft.grouping === 'ALONE' ? draft.expected.reduce(withMember, draft) : draft;
    return { ...draft, sides, ranking };
  }
  const places = placesOfSides(draft);
  const sides = draft.sides
    .map((side, index) => ({ side, place: places[index] ?? draft.sides.length + index }))
    .sort((a, b) => a.place - b.place)
    .map(({ side, place }, index, all) => ({
      ...side,
      isTiedWithAbove: place === all[index - 1]?.place,
    }));
  return { ...draft, sides, ranking };
}

function wayFor(draft: Draft, game: Game, usual: WayOfPlaying): WayOfPlaying {
  if (game.isRefereed) return PLAIN_WAY;
  const hasWorkToLose = draft.sides.some((side) => side.team !== null || scoreOf(side) !== null);
  return draft.isWayChosen || hasWorkToLose ? draft : usual;
}

/** The `usual` way of playing it is a guess, which overrides nothing that was entered. */
export function withGame(draft: Draft, game: Game, usual = PLAIN_WAY): Draft {
  const { grouping, ranking } = wayFor(draft, game, usual);
  const regrouped = withGrouping(draft, grouping);
  const next = {
    ...(ranking === draft.ranking ? regrouped : withRanking(regrouped, ranking)),
    ...game,
    mayShareWin: !game.isRefereed,
  };
  return game.isRefereed ? { ...next, sides: next.sides.map((side) => scored(side, null)) } : next;
}

/** For correcting a result. It goes by scores only if those give its very places. */
export function draftOf({ kind, title, isWon, places }: Outcome): Draft {
  const groups = sidesOf(places, isWon);
  const sidePlaces = groups.map(([{ place }]) => place);
  const playerOf = ({ member, score }: Player): Player => ({ member, score });
  const sides = groups.map(([first, ...others], index): Side => ({
    team: first.team,
    players: [playerOf(first), ...others.map(playerOf)],
    isTiedWithAbove: first.place === sidePlaces[index - 1],
  }));
  const hasTeams = sides.some(({ team }) => team !== null);
  const draft: Draft = {
    ...blankDraft(
      { title, isRefereed: kind !== 'OTHER' },
      places.map(({ member }) => member),
    ),
    grouping: isWon !== null ? 'ONE_SIDE' : hasTeams ? 'TEAMS' : 'ALONE',
    mayShareWin: kind === 'OTHER' || sidePlaces[1] === 1,
    isWayChosen: true,
    isWon: isWon ?? true,
    sides,
  };
  const mayGoByScore =
    !draft.isRefereed &&
    new Set(sidePlaces).size > 1 &&
    sides.every((side) => side.players.every(({ score }) => score === scoreOf(side)));
  const ranking = (['HIGHEST', 'LOWEST'] as const).find(
    (each) =>
      mayGoByScore && placesOfSides({ ...draft, ranking: each }).join() === sidePlaces.join(),
  );
  return { ...draft, ranking: ranking ?? 'TAPS' };
}
