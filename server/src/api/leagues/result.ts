import { Ctx, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { GameView } from '../../engine/rules/view.ts';
import type { Place } from '../../leagues/figures/types.ts';
import type { LogEntry } from '../../leagues/results/log.ts';
import type { ResultDetails } from '../../leagues/results/store.ts';
import type { Result } from '../../leagues/snapshot/snapshot.ts';
import type { LeagueView, Seen } from '../../leagues/snapshot/view.ts';
import { Player } from '../accounts/types.ts';
import { connectionType } from '../connections.ts';
import type { Context } from '../context.ts';
import { ShortList } from '../fields/needs.ts';
import { GameKindEnum } from '../games/enums.ts';
import { Game } from '../games/game.ts';
import { DateScalar, DateTimeScalar } from '../scalars.ts';
import { PointsAdjustment } from './adjustment.ts';
import { LogActionEnum } from './enums.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: 'Where a member finished.' })
class MemberPlace {
  @Field(() => LeagueMember, { description: 'Who.' })
  member!: LeagueMember;

  @Field(() => Int, {
    description:
      'The competition rank of their side, as in 1, 2, 2, 4. In a refereed game exactly one has 1.',
  })
  place!: number;

  @Field(() => String, { nullable: true, description: 'Null for a member who is in no team.' })
  team?: string;

  @Field(() => Float, { nullable: true, description: 'Their score, if it was recorded.' })
  score?: number;
}

@ObjectType({ description: 'What a result said at one time.' })
class LeagueResultVersion {
  @Field(() => GameKindEnum, { description: 'Which game was played.' })
  readonly kind: string;

  @Field(() => String, { description: 'What the game is called.' })
  readonly title: string;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Null unless there is one side, as in a co-operative or solo game.',
  })
  readonly isWon: boolean | null;

  @Field(() => DateTimeScalar, {
    description: 'When play began. Ratings take results in this order.',
  })
  readonly playedAt: number;

  @Field(() => ID, {
    nullable: true,
    description: 'The night that it was opened from or entered for.',
  })
  readonly nightId: string | null;

  @Field(() => Int, { nullable: true, description: 'It orders the results of one instant.' })
  readonly round: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'It orders the results of one instant and round.',
  })
  readonly table: number | null;

  @ShortList(() => [MemberPlace], 'Best first. Bots are left out.')
  readonly places: MemberPlace[];

  constructor(view: LeagueView, details: ResultDetails, places: readonly Place[] = details.places) {
    const { kind, name } = view.snapshot.titles.of(details);
    this.kind = kind;
    this.title = name;
    this.isWon = details.isWon ?? null;
    this.playedAt = details.playedAt;
    this.nightId = details.nightId;
    this.round = details.round;
    this.table = details.table;
    this.places = places
      .toSorted((a, b) => a.place - b.place)
      .map(({ memberId, place, team, score }) => ({
        place,
        team,
        score,
        member: LeagueMember.withId(view, memberId),
      }));
  }
}

@ObjectType({ description: "One game in a league's history." })
export class LeagueResult extends LeagueResultVersion {
  @Field(() => ID, { description: 'It stays the same through corrections.' })
  readonly id: string;

  @Field(() => DateScalar, {
    description:
      "Its night's date, or else its day in the league's time zone. This decides its seasons.",
  })
  readonly date: string;

  @Field(() => Boolean, { description: 'A void result counts for nothing.' })
  readonly isVoid: boolean;

  @Field(() => Boolean, {
    description: "Whether it is of a season's final or one of its heats, and so gives no points.",
  })
  readonly isFinal: boolean;

  @Field(() => Boolean, { description: 'Whether the game ended because time was called.' })
  readonly wasTimeCalled: boolean;

  @Field(() => Boolean, { description: 'Whether a player was removed from the game.' })
  readonly wasPlayerRemoved: boolean;

  @Field(() => ID, {
    nullable: true,
    description: 'The id of `game`, which is cheaper to ask for.',
  })
  readonly gameId: string | null;

  constructor({ view, it: { id, day, places, stored, isFinal = false } }: Seen<Result>) {
    super(view, stored, places);
    this.id = id;
    this.date = day;
    this.isFinal = isFinal;
    this.isVoid = stored.isVoid;
    this.wasTimeCalled = stored.wasTimeCalled;
    this.wasPlayerRemoved = stored.wasPlayerRemoved;
    this.gameId = stored.gameId;
  }

  @Field(() => Game, { nullable: true, description: 'Null for a game played with real cards.' })
  game(@Ctx() { services, caller }: Context): Promise<GameView | null> | null {
    return this.gameId === null ? null : services.games.find(caller, this.gameId);
  }
}

@ObjectType({ description: "A change that someone made to a league's history." })
export class LeagueLogEntry {
  @Field(() => ID, { description: 'Unique among entries.' })
  readonly id: string;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  readonly at: Date;

  @Field(() => LogActionEnum, { description: 'What was done.' })
  readonly action: string;

  @Field(() => LeagueResult, {
    nullable: true,
    description: 'The result that it was done to, as it is now.',
  })
  readonly result: LeagueResult | null;

  @Field(() => LeagueResultVersion, { nullable: true, description: 'Set for a correction.' })
  readonly before: LeagueResultVersion | null;

  @Field(() => LeagueResultVersion, {
    nullable: true,
    description: 'Set for a correction and a typed result.',
  })
  readonly after: LeagueResultVersion | null;

  @Field(() => LeagueMember, {
    nullable: true,
    description: 'For a merge, the member who was kept.',
  })
  readonly member: LeagueMember | null;

  @Field(() => Int, {
    nullable: true,
    description: 'For an import or its undoing, how many results it added.',
  })
  readonly resultCount: number | null;

  @Field(() => Int, { nullable: true, description: 'Likewise, how many entries of points.' })
  readonly pointsCount: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'For a merge of titles, the one that was kept.',
  })
  readonly title: string | null;

  @Field(() => String, { nullable: true, description: 'For a merge of titles, the one that went.' })
  readonly formerTitle: string | null;

  @Field(() => PointsAdjustment, {
    nullable: true,
    description: 'The points by hand that it was done to, as they are now.',
  })
  readonly adjustment: PointsAdjustment | null;

  private readonly playerId: string;

  constructor({ view, it }: Seen<LogEntry>) {
    const result = view.snapshot.result(it.resultId ?? '');
    this.id = it.id;
    this.at = it.at;
    this.action = it.action;
    this.result = result ? new LeagueResult({ view, it: result }) : null;
    this.before = it.before ? new LeagueResultVersion(view, it.before) : null;
    this.after = it.after ? new LeagueResultVersion(view, it.after) : null;
    this.member = it.memberId ? LeagueMember.withId(view, it.memberId) : null;
    this.title = it.titleId ? view.snapshot.titles.get(it.titleId).name : null;
    this.formerTitle = it.formerTitle ?? null;
    this.resultCount = it.resultCount ?? null;
    this.pointsCount = it.pointsCount ?? null;
    const adjustment = view.snapshot.adjustment(it.adjustmentId ?? '');
    this.adjustment = adjustment ? new PointsAdjustment({ view, it: adjustment }) : null;
    this.playerId = it.playerId;
  }

  @Field(() => Player, { description: 'Who did it.' })
  by(@Ctx() { services }: Context): Profile | Promise<Profile | null> {
    return services.players.find(this.playerId);
  }
}

export const LeagueResultConnection = connectionType('LeagueResult', () => LeagueResult);
export const LeagueLogConnection = connectionType('LeagueLogEntry', () => LeagueLogEntry);
