import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { HeadToHead as Tally } from '../../leagues/figures/rivals.ts';
import type { Standing as Row } from '../../leagues/figures/standings.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: "One member's line in the standings." })
export class Standing {
  @Field(() => Int, { description: 'By points and then wins. Members equal on both share it.' })
  rank!: number;

  @Field(() => LeagueMember, { description: 'Whose line it is.' })
  member!: LeagueMember;

  @Field(() => Int, { description: 'Games on the nights that count.' })
  played!: number;

  @Field(() => Int, { description: 'Wins on the nights that count, shared ones included.' })
  wins!: number;

  @Field(() => Float, { description: "By the season's scheme, or else the default one." })
  points!: number;

  @Field(() => Float, { description: 'The part of `points` that was given or taken by hand.' })
  pointsByHand!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The rank before the latest night of these standings. Null if they had none then.',
  })
  previousRank!: number | null;

  @Field(() => Int, { description: 'Nights with a result of theirs, or imported points.' })
  nightsPlayed!: number;

  @Field(() => Int, {
    description: 'Fewer than `nightsPlayed` when a season counts only the best.',
  })
  nightsCounted!: number;

  static all(view: LeagueView, rows: readonly Row[]): Standing[] {
    // Field by field, as a spread is far slower.
    return rows.map((row) => ({
      rank: row.rank,
      member: LeagueMember.withId(view, row.memberId),
      played: row.played,
      wins: row.wins,
      points: row.points,
      pointsByHand: row.pointsByHand,
      previousRank: row.previousRank,
      nightsPlayed: row.nightsPlayed,
      nightsCounted: row.nightsCounted,
    }));
  }
}

@ObjectType({ description: 'How a member has done against one opponent.' })
export class HeadToHead {
  @Field(() => LeagueMember, { description: 'The other member.' })
  readonly opponent: LeagueMember;

  @Field(() => Int, { description: 'Games that they played against each other.' })
  readonly played!: number;

  @Field(() => Int, { description: 'Those in which the member had the better place.' })
  readonly ahead!: number;

  @Field(() => Int, { description: 'Those in which the opponent had.' })
  readonly behind!: number;

  @Field(() => Int, { description: 'Those in which they tied.' })
  readonly level!: number;

  constructor(view: LeagueView, tally: Tally) {
    Object.assign(this, tally);
    this.opponent = LeagueMember.withId(view, tally.opponentId);
  }
}

@ObjectType({ description: 'A run of wins or of nights.' })
export class Streak {
  @Field(() => Int, { description: 'The run that is going on, or 0.' })
  current!: number;

  @Field(() => Int, { description: 'The longest run ever.' })
  longest!: number;
}

@ObjectType({ description: 'How figures are worked out, in words to show.' })
export class LeagueExplanations {
  @Field(() => String, { description: 'Of the standings of all time. Each season has its own.' })
  points!: string;

  @Field(() => String, { description: 'Of ratings.' })
  rating!: string;

  @Field(() => String, { description: 'Of head to head.' })
  headToHead!: string;

  @Field(() => String, { description: 'Of a nemesis.' })
  nemesis!: string;

  @Field(() => String, { description: 'Of both kinds of streak.' })
  streaks!: string;
}
