import { Arg, Args, Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { RatingPoint } from '../../leagues/figures/ratings.ts';
import { nemesisOf, type HeadToHead as Tally } from '../../leagues/figures/rivals.ts';
import {
  noStreaks,
  type Streak as StreakFigure,
  type Streaks,
} from '../../leagues/figures/streaks.ts';
import { MAX_TITLES } from '../../leagues/limits.ts';
import { firstOpenDay } from '../../leagues/schedule/upcoming.ts';
import type { Member, MemberRole } from '../../leagues/snapshot/rows.ts';
import type { LeagueView, Seen } from '../../leagues/snapshot/view.ts';
import { checkRange } from '../../support/refusal.ts';
import { Player } from '../accounts/types.ts';
import type { Context } from '../context.ts';
import { RatedGameArgs, ScopeArgs } from './common.ts';
import { LeagueRoleEnum } from './enums.ts';
import { HeadToHead, Streak } from './figures.ts';
import { LastNightsArg, lastRatings, MemberTitle } from './member-title.ts';
import { Rating } from './rating.ts';

const TITLES_LISTED = 20;
const RIVALS_LISTED = 20;
const MAX_RIVALS_LISTED = 100;

@ObjectType({ description: 'A name in a league. It needs no account.' })
export class LeagueMember {
  @Field(() => ID, { description: 'It stays the same through a claim or a new name.' })
  readonly id: string;

  @Field(() => String, { description: 'No two in a league differ only in letter case.' })
  readonly name: string;

  @Field(() => LeagueRoleEnum, { description: 'What whoever has claimed this name may do.' })
  readonly role: MemberRole;

  @Field(() => Boolean, {
    description: 'A retired member keeps their history, but is not offered for nights.',
  })
  readonly isRetired: boolean;

  private readonly view: LeagueView;
  private readonly member: Member;

  constructor({ view, it }: Seen<Member>) {
    this.view = view;
    this.member = it;
    this.id = it.id;
    this.name = it.name;
    this.role = it.role;
    this.isRetired = it.isRetired;
  }

  static withId(view: LeagueView, storedId: string): LeagueMember {
    return new LeagueMember({ view, it: view.snapshot.roster.get(storedId) });
  }

  static withIds(view: LeagueView, storedIds: readonly string[]): LeagueMember[] {
    return storedIds.map((id) => LeagueMember.withId(view, id));
  }

  static all(view: LeagueView, members: readonly Member[]): LeagueMember[] {
    return members.map((it) => new LeagueMember({ view, it }));
  }

  @Field(() => Player, {
    nullable: true,
    description: 'Who has claimed this name. Null until then, and for those outside the league.',
  })
  player(@Ctx() { services }: Context): Profile | Promise<Profile | null> | null {
    const { playerId } = this.member;
    return playerId !== null && this.view.isMember ? services.players.find(playerId) : null;
  }

  @Field(() => Rating, {
    nullable: true,
    description: 'Null before their first result in that game.',
  })
  async rating(@Args(() => RatedGameArgs) game: RatedGameArgs): Promise<Rating | null> {
    const latest = (await this.ratingPoints(game)).at(-1);
    return latest ? new Rating(latest) : null;
  }

  @Field(() => [Rating], {
    description: 'Their rating after each night on which they played, oldest first.',
  })
  async ratingHistory(
    @Args(() => RatedGameArgs) game: RatedGameArgs,
    @LastNightsArg() last: number,
  ): Promise<Rating[]> {
    return lastRatings(await this.ratingPoints(game), last);
  }

  @Field(() => [MemberTitle], { description: 'The games that they have played, the most first.' })
  async titles(
    @Args(() => ScopeArgs) scope: ScopeArgs,
    @Arg('first', () => Int, {
      defaultValue: TITLES_LISTED,
      description: `How many, at most ${MAX_TITLES}.`,
    })
    first: number,
  ): Promise<MemberTitle[]> {
    const { view, id } = this;
    checkRange('first', first, 0, MAX_TITLES);
    if (!view.isVisible) return [];
    const tallies = await view.snapshot.figures.titlesOf(id, view.scope(scope));
    return tallies.slice(0, first).map((tally) => new MemberTitle(view, id, tally));
  }

  @Field(() => [HeadToHead], {
    description:
      'Against each opponent, the most often met first. Empty for those outside the league.',
  })
  async headToHead(
    @Args(() => ScopeArgs) scope: ScopeArgs,
    @Arg('first', () => Int, {
      defaultValue: RIVALS_LISTED,
      description: `How many, at most ${MAX_RIVALS_LISTED}.`,
    })
    first: number,
  ): Promise<HeadToHead[]> {
    checkRange('first', first, 0, MAX_RIVALS_LISTED);
    return (await this.rivals(scope))
      .slice(0, first)
      .map((tally) => new HeadToHead(this.view, tally));
  }

  @Field(() => HeadToHead, {
    nullable: true,
    description: 'The opponent with the biggest lead over them, of those met three times or more.',
  })
  async nemesis(@Args(() => ScopeArgs) scope: ScopeArgs): Promise<HeadToHead | null> {
    const tally = nemesisOf(await this.rivals(scope));
    return tally && new HeadToHead(this.view, tally);
  }

  @Field(() => Streak, { description: 'Their own games won in a row.' })
  async winStreak(
    @Ctx() context: Context,
    @Args(() => ScopeArgs) scope: ScopeArgs,
  ): Promise<StreakFigure> {
    return (await this.streaks(context, scope)).wins;
  }

  @Field(() => Streak, {
    description:
      "The league's nights in a row on which they have a result. One that is not over yet ends no streak.",
  })
  async attendanceStreak(@Ctx() context: Context): Promise<StreakFigure> {
    return (await this.streaks(context)).nights;
  }

  private async ratingPoints(game: RatedGameArgs): Promise<readonly RatingPoint[]> {
    if (!this.view.isVisible) return [];
    const { titles, figures } = this.view.snapshot;
    const title = titles.find(game);
    return (title && (await figures.ratings(title.id)).get(this.id)) ?? [];
  }

  private async rivals(request: ScopeArgs): Promise<readonly Tally[]> {
    const { view } = this;
    if (!view.isMember) return [];
    return view.snapshot.figures.rivals(this.id, view.scope(request));
  }

  private async streaks({ services }: Context, request: ScopeArgs = {}): Promise<Streaks> {
    const { isVisible, snapshot } = this.view;
    if (!isVisible) return noStreaks();
    const openFrom = firstOpenDay(snapshot, services.clock.now());
    const all = await snapshot.figures.streaks(openFrom, this.view.scope(request));
    return all.get(this.id) ?? noStreaks();
  }
}
