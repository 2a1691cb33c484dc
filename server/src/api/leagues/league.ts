import { Arg, Args, Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { EncodedFile } from '../../files/file.ts';
import { dayAt } from '../../leagues/calendar.ts';
import { RATING_EXPLANATION } from '../../leagues/figures/ratings.ts';
import { HEAD_TO_HEAD_EXPLANATION, NEMESIS_EXPLANATION } from '../../leagues/figures/rivals.ts';
import { STREAK_EXPLANATION } from '../../leagues/figures/streaks.ts';
import { IMPORTS_LISTED } from '../../leagues/import/history.ts';
import { exportList, exportStandings } from '../../leagues/results/export.ts';
import { showsNextNightToAll } from '../../leagues/schedule/calendar-feeds.ts';
import type { NightPeriod } from '../../leagues/schedule/schedule.ts';
import { nextNightOf } from '../../leagues/schedule/upcoming.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { explainStandings } from '../../leagues/titles/explain.ts';
import type { Page } from '../../support/pages.ts';
import { PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { FileType } from '../files/file-types.ts';
import { IdArg } from '../id-arg.ts';
import { DateScalar, DateTimeScalar } from '../scalars.ts';
import { calendarUrl } from '../transport/calendar.ts';
import { PointsAdjustment, PointsAdjustmentConnection } from './adjustment.ts';
import { pageAs, ScopeArgs } from './common.ts';
import { LeagueExplanations, Standing } from './figures.ts';
import { LeagueBadge, LeagueRecord } from './honours.ts';
import { LeagueImport } from './league-import.ts';
import { LeagueMember } from './member.ts';
import { Night, NightConnection } from './night.ts';
import {
  LeagueLogConnection,
  LeagueLogEntry,
  LeagueResult,
  LeagueResultConnection,
} from './result.ts';
import { NightPeriodEnum, PlannedNight } from './schedule.ts';
import { Season } from './season.ts';
import { LeagueTitle } from './title.ts';
import { Webhook } from './webhook.ts';

const EXPLANATIONS: Omit<LeagueExplanations, 'points'> = {
  rating: RATING_EXPLANATION,
  headToHead: HEAD_TO_HEAD_EXPLANATION,
  nemesis: NEMESIS_EXPLANATION,
  streaks: STREAK_EXPLANATION,
};

@ObjectType({ description: 'A link by which people join a league.' })
export class LeagueInvite {
  @Field(() => ID, { description: 'For `revokeLeagueInvite`.' })
  id!: string;

  @Field(() => String, {
    description:
      'Whoever has it can join, and claim any name that is free. An API key needs LEAGUES_WRITE for it.',
  })
  @Needs({ isEntryCode: true })
  code!: string;

  @Field(() => Int, { description: 'How many have joined by it.' })
  uses!: number;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;
}

@ObjectType({
  description:
    'People who play together, and their history. Anyone can read the names, seasons, standings, ratings and streaks of a public one; its other lists are empty for them.',
})
@Needs({ area: 'LEAGUES' })
export class League {
  @Field(() => ID, { description: 'The `leagueId` of its games.' })
  readonly id!: string;

  @Field(() => String, { description: 'Up to 80 characters.' })
  readonly name!: string;

  @Field(() => String, { description: 'An IANA name. It decides which day a result belongs to.' })
  readonly timeZone!: string;

  @Field(() => Boolean, { description: 'Whether anyone who has its id can read its standings.' })
  readonly isPublic!: boolean;

  @Field(() => Boolean, { description: 'Whether anyone can read `nextNight` while it is public.' })
  readonly showsNextNight!: boolean;

  @Field(() => Boolean, { description: 'Whether `recall-night demo --seed` made it up.' })
  readonly isDemo!: boolean;

  @Field(() => LeagueExplanations, { description: 'How its figures are worked out.' })
  explanations(): LeagueExplanations {
    return { ...EXPLANATIONS, points: explainStandings(this.view.snapshot) };
  }

  constructor(private readonly view: LeagueView) {
    Object.assign(this, view.snapshot.league);
  }

  @Field(() => DateScalar, { description: 'The day that it now is in its time zone.' })
  today(@Ctx() { services }: Context): string {
    return dayAt(services.clock.now(), this.timeZone);
  }

  @Field(() => String, {
    description:
      'Compare it with an earlier one, as after a reconnect. If they are equal, nothing has changed.',
  })
  version(@Ctx() { services }: Context): Promise<string> {
    return services.leagues.versionOf(this.view);
  }

  @Field(() => LeagueMember, { nullable: true, description: 'The member that the caller is.' })
  me(): LeagueMember | null {
    const { view } = this;
    return view.me ? new LeagueMember({ view, it: view.me }) : null;
  }

  @Field(() => [LeagueMember], {
    description: 'By name, visitors and the retired included. At most 1,000.',
  })
  @Needs({ length: 100 })
  members(
    @Arg('ids', () => [ID], { nullable: true, description: 'Only those with these ids.' })
    ids?: string[] | null,
  ): LeagueMember[] {
    const wanted = ids && new Set(ids);
    const members = this.view.snapshot.roster.all.filter(({ id }) => wanted?.has(id) ?? true);
    return LeagueMember.all(this.view, members);
  }

  @Field(() => Int, { description: 'How many members it has.' })
  memberCount(): number {
    return this.view.snapshot.roster.all.length;
  }

  @Field(() => LeagueMember, { nullable: true, description: 'One member.' })
  member(@IdArg('id', 'Their id.') id: string): LeagueMember | null {
    const member = this.view.snapshot.roster.find(id);
    return member ? new LeagueMember({ view: this.view, it: member }) : null;
  }

  @ShortList(() => [Season], 'The latest to start first. At most 200.')
  seasons(): Season[] {
    return this.view.snapshot.seasons.map((it) => new Season({ view: this.view, it }));
  }

  @Field(() => [LeagueTitle], {
    description:
      'The games that have a result that is not void, the last played first, and then the other refereed games.',
  })
  @Needs({ length: 100 })
  titles(): Promise<LeagueTitle[]> {
    return LeagueTitle.all(this.view);
  }

  @Field(() => Season, { nullable: true, description: 'One season.' })
  season(@IdArg('id', 'Its id.') id: string): Season | null {
    const season = this.view.snapshot.season(id);
    return season ? new Season({ view: this.view, it: season }) : null;
  }

  @Field(() => [Standing], {
    description: 'Best first. Only members with a result or points by hand are listed.',
  })
  @Needs({ length: 100 })
  async standings(@Args(() => ScopeArgs) scope: ScopeArgs): Promise<Standing[]> {
    const { view } = this;
    return Standing.all(view, await view.snapshot.figures.standings(view.scope(scope)));
  }

  @Field(() => LeagueResultConnection, {
    description: 'The latest played first, the void ones included.',
  })
  results(
    @Ctx() { services }: Context,
    @Args(() => ScopeArgs) scope: ScopeArgs,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('memberId', () => ID, { nullable: true, description: 'Only the results of this member.' })
    memberId?: string | null,
  ): Promise<Page<LeagueResult>> {
    return pageAs(
      LeagueResult,
      services.leagues.results.list(this.view, { ...scope, memberId }, page),
    );
  }

  @Field(() => PointsAdjustmentConnection, {
    description: 'Points given or taken by hand: the latest day first, the void ones included.',
  })
  adjustments(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('seasonId', () => ID, { nullable: true, description: 'Only those of this season.' })
    seasonId?: string | null,
    @Arg('memberId', () => ID, { nullable: true, description: 'Only those of this member.' })
    memberId?: string | null,
  ): Promise<Page<PointsAdjustment>> {
    const filter = { seasonId, memberId };
    return pageAs(PointsAdjustment, services.leagues.adjustments.list(this.view, filter, page));
  }

  @Field(() => Int, { description: 'How many results are not void.' })
  resultCount(): number {
    return this.view.snapshot.figures.history.length;
  }

  @Field(() => NightConnection, { description: 'Its game nights, the latest first.' })
  nights(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('period', () => NightPeriodEnum, { nullable: true, description: 'Otherwise all.' })
    period?: NightPeriod | null,
  ): Promise<Page<Night>> {
    return pageAs(Night, services.leagues.schedule.list(this.view, period ?? null, page));
  }

  @Field(() => PlannedNight, {
    nullable: true,
    description:
      "Today's night unless it has ended, or else the first to come. For members, and for anyone with `showsNextNight`.",
  })
  nextNight(@Ctx() { services }: Context): PlannedNight | null {
    const { isMember, snapshot } = this.view;
    if (!isMember && !showsNextNightToAll(snapshot.league)) return null;
    const night = nextNightOf(snapshot, services.clock.now());
    return night ? new PlannedNight(night, this.timeZone) : null;
  }

  @ShortList(() => [PlannedNight], 'From today on, the soonest first. Empty but for members.')
  async cancelledNights(@Ctx() { services }: Context): Promise<PlannedNight[]> {
    const nights = await services.leagues.calendars.cancelledNights(this.view);
    return nights.map((night) => new PlannedNight(night, this.timeZone));
  }

  @Field(() => String, {
    nullable: true,
    description:
      'An iCalendar feed of its nights, which needs no token. Each member gets a secret address, which works while they are in the league. With `showsNextNight` others get one that holds only `nextNight`, and otherwise null.',
  })
  async calendarUrl(@Ctx() context: Context): Promise<string | null> {
    const key = await context.services.leagues.calendars.keyFor(this.view);
    return key && calendarUrl(context, key);
  }

  @Field(() => LeagueLogConnection, { description: 'Who entered, changed or merged what.' })
  log(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<LeagueLogEntry>> {
    return pageAs(LeagueLogEntry, services.leagues.results.log(this.view, page));
  }

  @Field(() => [LeagueImport], {
    description: `Its latest ${IMPORTS_LISTED} imports, the newest first. For organisers only.`,
  })
  @Needs({ length: IMPORTS_LISTED })
  imports(@Ctx() { services }: Context): Promise<LeagueImport[]> {
    return services.leagues.pastImports.list(this.view);
  }

  @ShortList(() => [LeagueRecord], 'Each record, whether or not anyone holds it.')
  records(@Args(() => ScopeArgs) scope: ScopeArgs): Promise<LeagueRecord[]> {
    return LeagueRecord.all(this.view, scope);
  }

  @ShortList(() => [LeagueBadge], 'Each badge, whether or not anyone has earned it.')
  badges(): Promise<LeagueBadge[]> {
    return LeagueBadge.all(this.view);
  }

  @ShortList(() => [LeagueInvite], 'Those not revoked, newest first. Empty but for organisers.')
  invites(@Ctx() { services }: Context): Promise<LeagueInvite[]> {
    return services.leagues.invites.list(this.view);
  }

  @ShortList(() => [Webhook], 'Where its news is posted, oldest first. Empty but for organisers.')
  async webhooks(@Ctx() { services }: Context): Promise<Webhook[]> {
    return (await services.leagues.webhooks.list(this.view)).map((row) => new Webhook(row));
  }

  @Field(() => Webhook, { nullable: true, description: 'One of `webhooks`.' })
  async webhook(
    @Ctx() context: Context,
    @IdArg('id', 'Its id.') id: string,
  ): Promise<Webhook | null> {
    return (await this.webhooks(context)).find((webhook) => webhook.id === id) ?? null;
  }

  @Field(() => FileType, { description: 'The standings as CSV.' })
  @Needs({ weight: 20_000 })
  exportStandings(@Args(() => ScopeArgs) scope: ScopeArgs): Promise<EncodedFile> {
    return exportStandings(this.view, scope);
  }

  @Field(() => FileType, {
    description:
      'The results that are not void, as CSV that `importResults` reads. If any is a heat or a final, a last column says which. For members only.',
  })
  @Needs({ weight: 20_000 })
  exportResults(
    @Ctx() { services }: Context,
    @Args(() => ScopeArgs) scope: ScopeArgs,
  ): Promise<EncodedFile> {
    return exportList(services.workers, this.view, 'results', scope);
  }

  @Field(() => FileType, {
    description:
      'The `adjustments` that are not void, with their reasons, as CSV. For members only.',
  })
  @Needs({ weight: 20_000 })
  exportAdjustments(
    @Ctx() { services }: Context,
    @Arg('seasonId', () => ID, { nullable: true, description: 'Only those of this season.' })
    seasonId?: string | null,
  ): Promise<EncodedFile> {
    return exportList(services.workers, this.view, 'points by hand', { seasonId });
  }
}
