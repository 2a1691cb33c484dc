import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { memberPlayedBy } from '../../leagues/nights/night-state.ts';
import type { OwnNight, PhoneStatus } from '../../leagues/nights/night-streams.ts';
import { type NightStatus, statusAt } from '../../leagues/nights/own-place.ts';
import type { Context, Subscribing } from '../context.ts';
import { enumType } from '../enums.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { LeagueMember } from './member.ts';
import { Night } from './night.ts';

const NightStatusEnum = enumType<NightStatus>(
  'NightStatus',
  'Where someone should be at a night.',
  {
    NOT_CHECKED_IN: 'They have yet to tap their name, or were declined.',
    AWAITING_APPROVAL: 'They have tapped a name, and no organiser has answered.',
    ABSENT: 'They checked in, and have left or been marked absent since.',
    BETWEEN_GAMES: 'They are present, and have no table that is still to finish.',
    AT_TABLE: 'They belong at `myTable`: in its game, or with real cards until it has a result.',
    NIGHT_OVER: 'An organiser has ended the night.',
  },
);

const PhoneStatusEnum = enumType<PhoneStatus>('PhoneStatus', 'Whether a member can be reached.', {
  NONE: 'Nobody has checked in as them or claimed their name.',
  CONNECTED: 'Their player follows the night, or a game of its latest round.',
  DISCONNECTED: 'Their player has followed neither for ten seconds or more.',
});

@ObjectType({ description: 'The phone of a member who is present at a night.' })
class AttendeePhone {
  @Field(() => LeagueMember, { description: 'Whose it is.' })
  readonly member!: LeagueMember;

  @Field(() => PhoneStatusEnum, { description: 'Where it stands.' })
  readonly status!: PhoneStatus;
}

/** What a phone needs to find its place at a night, and what an organiser knows of the phones. */
@Resolver(() => Night)
@Needs({ audience: 'LEAGUES' })
export class OwnNightResolver {
  @Query(() => Night, {
    nullable: true,
    description:
      'The night that is on now, at which the caller is approved or present. It needs no code, and `myStatus` says where they belong.',
  })
  async myNight(@Ctx() { services, caller }: Context): Promise<Night | null> {
    const night = await services.leagues.nightStreams.findOwn(caller);
    return night && new Night(night);
  }

  @Subscription(() => Night, {
    nullable: true,
    description:
      '`myNight` as it stands, and again after each change, so a reconnect misses nothing. While it runs, the caller is connected to that night.',
    subscribe: ({ context }: Subscribing) =>
      context.services.leagues.nightStreams.followOwn(context.caller),
  })
  myNightUpdated(@Root() { night }: OwnNight): Night | null {
    return night && new Night(night);
  }

  @Mutation(() => Night, {
    description: 'Someone who plays as a member tonight says that they are leaving, or are here.',
  })
  async setMyAttendance(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('isPresent', () => Boolean, {
      description:
        'False leaves their game, but not a table with real cards. True takes their seat, if a lobby has one for them.',
    })
    isPresent: boolean,
  ): Promise<Night> {
    return new Night(await services.leagues.attendance.setOwn(caller, nightId, isPresent));
  }

  @Mutation(() => Boolean, {
    description:
      'Takes back a wrong check-in. A member whom it marked present is absent again. False if there was none.',
  })
  withdrawCheckIn(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
  ): Promise<boolean> {
    return services.leagues.checkIns.withdraw(caller, nightId);
  }

  @FieldResolver(() => ID, { description: "Its league's id, for those who get no `league`." })
  leagueId(@Root() { seen }: Night): string {
    return seen.view.snapshot.league.id;
  }

  @FieldResolver(() => NightStatusEnum, { description: 'Where the caller should be.' })
  async myStatus(@Root() night: Night, @Ctx() context: Context): Promise<NightStatus> {
    const { view, it } = night.seen;
    const playerId = context.caller?.playerId ?? null;
    return statusAt(view.snapshot, it, await night.nightState(context), playerId);
  }

  @FieldResolver(() => LeagueMember, {
    nullable: true,
    description: 'Whom the caller plays as tonight, by a check-in or a claimed name.',
  })
  async myMember(@Root() night: Night, @Ctx() context: Context): Promise<LeagueMember | null> {
    const { view } = night.seen;
    const nightState = await night.nightState(context);
    const member =
      context.caller && memberPlayedBy(view.snapshot.roster, nightState, context.caller.playerId);
    return member && LeagueMember.withId(view, member.id);
  }

  @FieldResolver(() => [AttendeePhone], {
    description: 'One for each member who is present, by name. Empty but for organisers.',
  })
  @Needs({ length: 100 })
  async phones(@Root() night: Night, @Ctx() context: Context): Promise<AttendeePhone[]> {
    const { view } = night.seen;
    if (!view.isOrganiser) return [];
    const { nightStreams } = context.services.leagues;
    const phones = await nightStreams.phonesAt(night.seen, await night.nightState(context));
    return [...phones].map(([id, status]) => ({ member: LeagueMember.withId(view, id), status }));
  }
}
