import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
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
import { LogActionEnum } from './enums.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: 'Where a member finished.' })
class MemberPlace {
  @Field(() => LeagueMember, { description: 'Who.' })
  member!: LeagueMember;

  @Field(() => Int, { description: 'A competition rank, as in 1, 2, 2, 4. Exactly one has 1.' })
  place!: number;
}

@ObjectType({ description: 'What a result said at one time.' })
class LeagueResultVersion {
  @Field(() => GameKindEnum, { description: 'Which game was played.' })
  readonly kind: string;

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
    this.kind = details.kind;
    this.playedAt = details.playedAt;
    this.nightId = details.nightId;
    this.round = details.round;
    this.table = details.table;
    this.places = places
      .toSorted((a, b) => a.place - b.place)
      .map(({ memberId, place }) => ({ place, member: LeagueMember.withId(view, memberId) }));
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

  @Field(() => Boolean, { description: 'Whether the game ended because time was called.' })
  readonly wasTimeCalled: boolean;

  @Field(() => Boolean, { description: 'Whether a player was removed from the game.' })
  readonly wasPlayerRemoved: boolean;

  @Field(() => ID, {
    nullable: true,
    description: 'The id of `game`, which is cheaper to ask for.',
  })
  readonly gameId: string | null;

  constructor({ view, it: { id, day, places, stored } }: Seen<Result>) {
    super(view, stored, places);
    this.id = id;
    this.date = day;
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

  @Field(() => Int, { nullable: true, description: 'For an import, how many results it added.' })
  readonly resultCount: number | null;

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
    this.resultCount = it.resultCount ?? null;
    this.playerId = it.playerId;
  }

  @Field(() => Player, { description: 'Who did it.' })
  by(@Ctx() { services }: Context): Profile | Promise<Profile | null> {
    return services.players.find(this.playerId);
  }
}

export const LeagueResultConnection = connectionType('LeagueResult', () => LeagueResult);
export const LeagueLogConnection = connectionType('LeagueLogEntry', () => LeagueLogEntry);
