import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  InputType,
  Int,
  Mutation,
  Query,
  Resolver,
} from 'type-graphql';
import type { Seating, SeatingWish } from '../../leagues/nights/plan.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameKindEnum } from '../games/enums.ts';
import { IdArg } from '../id-arg.ts';
import { SeatingEnum } from './enums.ts';
import { LeagueMember } from './member.ts';
import { Night } from './night.ts';

@ArgsType()
@InputType()
class SeatingInput implements SeatingWish {
  @Field(() => ID, { description: 'The night.' })
  nightId!: string;

  @Field(() => GameKindEnum, { description: 'The game that the tables play.' })
  kind!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Which game, when `kind` is OTHER. Its round needs `realCards`.',
  })
  title?: string | null;

  @Field(() => SeatingEnum, { description: 'How to split those present.' })
  seating: Seating = 'MIXED';

  @Field(() => Int, {
    description:
      '2 to 12, or to 30 for another game. The most at a table, except that nobody is left alone.',
  })
  tableSize: number = 5;
}

/** Each game adds its own settings, by `roundFields`. */
@InputType({
  description: "A night's next round. A game setting that is left out has the game's default.",
})
export class OpenRoundInput extends SeatingInput {
  @Field(() => ID, { nullable: true, description: 'Makes a retry safe, as on a move.' })
  key?: string | null;

  @Field(() => [[ID]], {
    nullable: true,
    description: "Each table's members, in place of `seating` and `tableSize`.",
  })
  tables?: string[][] | null;

  @Field(() => Boolean, {
    description: 'Lays out the tables and opens no games. Results are then typed in.',
  })
  realCards: boolean = false;

  @Field(() => Boolean, { description: 'For people who say things with their voices.' })
  spoken: boolean = false;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Refuses swearing in names and in all that is typed at the table. It knows only English.',
  })
  family?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: '0 (off) to 600. The time for a step of a turn.',
  })
  turnSeconds?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: '0 to 60. How long a phone that reconnects still gets what was said aloud.',
  })
  earshotSeconds?: number | null;

  @Field(() => Int, { nullable: true, description: '0 to 10,000. How long bots take to move.' })
  botDelayMs?: number | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class RoundResolver {
  @Query(() => [[LeagueMember]], {
    description:
      'For an organiser: tables for those present, to look over and pass to `openRound`. It stores nothing.',
  })
  @Needs({ length: 10 })
  async proposeTables(
    @Ctx() { services, caller }: Context,
    @Args(() => SeatingInput) wish: SeatingInput,
  ): Promise<LeagueMember[][]> {
    const { view, it } = await services.leagues.rounds.propose(caller, wish.nightId, wish);
    return it.map((members) => LeagueMember.all(view, members));
  }

  @Mutation(() => Night, {
    description:
      'An organiser splits those present into tables and opens a lobby for each, as its host. Members who have checked in or claimed their name are seated at once, and others when they check in.',
  })
  async openRound(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => OpenRoundInput, { description: 'The round.' }) input: OpenRoundInput,
  ): Promise<Night> {
    return new Night(await services.leagues.rounds.open(caller, { ...input, settings: input }));
  }

  @Mutation(() => Night, {
    description: "An organiser starts each of the latest round's lobbies that has no `holdUp`.",
  })
  async startRound(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('table', () => Int, {
      nullable: true,
      description: 'Starts only the table with this number, and is refused if that is held up.',
    })
    table?: number | null,
  ): Promise<Night> {
    return new Night(await services.leagues.rounds.start(caller, nightId, table));
  }

  @Mutation(() => Night, {
    description: 'An organiser takes back a round that has no result, and abandons its games.',
  })
  async cancelRound(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('round', () => Int, { description: 'It must be the latest.' }) round: number,
  ): Promise<Night> {
    return new Night(await services.leagues.rounds.cancel(caller, nightId, round));
  }

  @Mutation(() => Night, {
    description:
      'An organiser ends a night whose games are over. Results can still be typed in, and another round reopens it.',
  })
  async endNight(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.rounds.endNight(caller, nightId));
  }
}
