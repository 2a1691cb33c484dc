import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import { dayAt } from '../../leagues/calendar.ts';
import { MAX_TABLES_IN_A_NIGHT } from '../../leagues/limits.ts';
import { memberPlayedBy, type NightState, tableOf } from '../../leagues/nights/night-state.ts';
import type { SeenNight } from '../../leagues/nights/nights.ts';
import type { RsvpAnswer } from '../../leagues/schedule/rsvps.ts';
import { laterInSeries } from '../../leagues/schedule/series.ts';
import { startOf } from '../../leagues/schedule/start-time.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { connectionType } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { DateScalar, DateTimeScalar } from '../scalars.ts';
import { CheckIn } from './check-in.ts';
import { Standing } from './figures.ts';
import { Final } from './final.ts';
import { League } from './league.ts';
import { LeagueMember } from './member.ts';
import { NightTable } from './night-table.ts';
import { LeagueResult } from './result.ts';
import { Rsvp, RsvpAnswerEnum } from './schedule.ts';

@ObjectType({
  description: "A league's game night. Its code shows it to people outside the league too.",
})
export class Night {
  @Field(() => ID, { description: 'The `nightId` of its results.' })
  readonly id: string;

  @Field(() => DateScalar, {
    description: 'Its results belong to this day, even those after midnight.',
  })
  readonly date: string;

  @Field(() => String, { nullable: true, description: "As 19:30, in the league's time zone." })
  readonly startTime: string | null;

  @Field(() => String, { nullable: true, description: 'Where it is held.' })
  readonly place: string | null;

  @Field(() => String, { description: "Its league's name, for those who get no `league`." })
  readonly leagueName: string;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'When an organiser ended it. Null again once another round opens.',
  })
  readonly endedAt: Date | null;

  private readonly view: LeagueView;
  private loading?: Promise<NightState>;

  constructor(readonly seen: SeenNight) {
    this.view = seen.view;
    this.id = seen.it.id;
    this.date = seen.it.date;
    this.startTime = seen.it.startTime;
    this.place = seen.it.place;
    this.endedAt = seen.it.endedAt === null ? null : new Date(seen.it.endedAt);
    this.leagueName = seen.view.snapshot.league.name;
  }

  @Field(() => DateTimeScalar, { nullable: true, description: 'Null with no `startTime`.' })
  startsAt(): number | null {
    return startOf(this, this.view.snapshot.league.timeZone);
  }

  @Field(() => Int, {
    description:
      'How many nights of its series follow it and are still to be played. 0 for those outside the league.',
  })
  laterInSeries(@Ctx() { services }: Context): number {
    const { isMember, snapshot } = this.view;
    const today = dayAt(services.clock.now(), snapshot.league.timeZone);
    return isMember ? laterInSeries(snapshot, this.seen.it, today).length : 0;
  }

  @Field(() => [Rsvp], { description: 'By name, less the retired. Empty but for members.' })
  @Needs({ length: 100 })
  async rsvps(@Ctx() { services }: Context): Promise<Rsvp[]> {
    return (await services.leagues.rsvps.list(this.seen)).map((row) => new Rsvp(this.view, row));
  }

  @Field(() => RsvpAnswerEnum, { nullable: true, description: "The caller's own answer." })
  async myRsvp(@Ctx() { services }: Context): Promise<RsvpAnswer | null> {
    const rsvps = await services.leagues.rsvps.list(this.seen);
    return rsvps.find(({ member }) => member === this.view.me)?.answer ?? null;
  }

  @Field(() => League, { nullable: true, description: 'Null if the caller may not see it.' })
  league(): League | null {
    return this.view.isVisible ? new League(this.view) : null;
  }

  @Field(() => String, {
    nullable: true,
    description:
      'For the QR code and the TV. Null once the day after the night is over, for someone outside the league who did not give it, and for an API key without LEAGUES_WRITE.',
  })
  @Needs({ isEntryCode: true })
  code(@Ctx() { services }: Context): string | null {
    return services.leagues.nights.codeOf(this.seen);
  }

  @Field(() => [LeagueMember], { description: 'The names to check in as: all but the retired.' })
  @Needs({ length: 100 })
  roster(): LeagueMember[] {
    return LeagueMember.all(
      this.view,
      this.view.snapshot.roster.all.filter(({ isRetired }) => !isRetired),
    );
  }

  @Field(() => [LeagueMember], { description: 'Who is present, by name.' })
  @Needs({ length: 100 })
  async attendees(@Ctx() context: Context): Promise<LeagueMember[]> {
    const { roster } = this.view.snapshot;
    const present = new Set(roster.getAll((await this.nightState(context)).attendeeIds));
    return LeagueMember.all(
      this.view,
      roster.all.filter((member) => present.has(member)),
    );
  }

  @ShortList(() => [CheckIn], 'Those waiting or approved, oldest first. Empty but for organisers.')
  async checkIns(@Ctx() context: Context): Promise<CheckIn[]> {
    const rows = this.view.isOrganiser ? (await this.nightState(context)).checkIns : [];
    return rows
      .filter(({ status }) => status !== 'DECLINED')
      .map((row) => new CheckIn(this.view, row));
  }

  @Field(() => CheckIn, { nullable: true, description: "The caller's own check-in." })
  async myCheckIn(@Ctx() context: Context): Promise<CheckIn | null> {
    const { checkIns } = await this.nightState(context);
    const row = checkIns.find(({ playerId }) => playerId === context.caller?.playerId);
    return row ? new CheckIn(this.view, row) : null;
  }

  @ShortList(() => [NightTable], 'By round and number. At most 500.')
  async tables(@Ctx() context: Context): Promise<NightTable[]> {
    const nightState = await this.nightState(context);
    return nightState.tables.map((table) => new NightTable(this.seen, nightState, table));
  }

  @Field(() => NightTable, {
    nullable: true,
    description: 'Where the caller plays in the latest round.',
  })
  async myTable(@Ctx() context: Context): Promise<NightTable | null> {
    const { roster } = this.view.snapshot;
    const nightState = await this.nightState(context);
    const member = context.caller && memberPlayedBy(roster, nightState, context.caller.playerId);
    const table = member && tableOf(roster, nightState, member);
    return table ? new NightTable(this.seen, nightState, table) : null;
  }

  @ShortList(() => [LeagueResult], {
    description: "Its day's results that are not void: the latest 500, in order of play.",
  })
  results(): LeagueResult[] {
    const { view } = this;
    return view.snapshot
      .resultsOn(this.date)
      .slice(-MAX_TABLES_IN_A_NIGHT)
      .map((it) => new LeagueResult({ view, it }));
  }

  @Field(() => [Standing], {
    description: 'Of this night alone, with the points of the latest season that holds it.',
  })
  @Needs({ length: 100 })
  async scoreboard(@Ctx() { services }: Context): Promise<Standing[]> {
    return Standing.all(this.view, await services.leagues.nights.scoreboardOf(this.seen));
  }

  @Field(() => Int, { description: 'How many are marked present or have a result.' })
  async attendeeCount(@Ctx() context: Context): Promise<number> {
    const { snapshot } = this.view;
    const players = snapshot
      .resultsOn(this.date)
      .flatMap(({ places }) => places.map(({ memberId }) => memberId));
    return snapshot.roster.getAll([...(await this.nightState(context)).attendeeIds, ...players])
      .length;
  }

  @Field(() => Int, { description: "How many of its day's results are not void." })
  resultCount(): number {
    return this.view.snapshot.resultsOn(this.date).length;
  }

  @ShortList(() => [LeagueMember], 'Whoever has rank 1 on `scoreboard`.')
  async leaders(@Ctx() context: Context): Promise<LeagueMember[]> {
    return (await this.scoreboard(context))
      .filter(({ rank }) => rank === 1)
      .map(({ member }) => member);
  }

  @ShortList(() => [Final], "The seasons' finals that have a table on this night.")
  finals(): Final[] {
    return Final.atNight(this.seen);
  }

  nightState({ services }: Context): Promise<NightState> {
    return (this.loading ??= services.leagues.nights.stateOf(this.seen));
  }
}

export const NightConnection = connectionType('Night', () => Night);
