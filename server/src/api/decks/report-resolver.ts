import {
  Arg,
  Args,
  Ctx,
  Field,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { DeckReport as ReportRow } from '../../db/generated/client.ts';
import type { StoredDeck } from '../../decks/access.ts';
import { MAX_REPORT_LENGTH } from '../../decks/deck-reports.ts';
import type { Page } from '../../support/pages.ts';
import { Player } from '../accounts/types.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';
import { Deck } from './deck.ts';

@ObjectType({ description: "Someone's complaint to the admins about a deck." })
class DeckReport {
  @Field(() => ID, { description: 'Pass it to `dismissDeckReport`.' })
  id!: string;

  @Field(() => String, { description: "What is wrong, in the reporter's words." })
  reason!: string;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Deck, { nullable: true, description: 'Null if it has just been withdrawn.' })
  deck(
    @Root() { deckId }: ReportRow,
    @Ctx() { services, caller }: Context,
  ): Promise<StoredDeck | null> {
    return services.decks.find(caller, deckId);
  }

  @Field(() => Player, { description: "Who made it. The deck's editors are not told." })
  reporter(
    @Root() { playerId }: ReportRow,
    @Ctx() { services }: Context,
  ): Profile | Promise<Profile | null> {
    return services.players.find(playerId);
  }
}

const DeckReportConnection = connectionType('DeckReport', () => DeckReport);

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class DeckReportResolver {
  @Mutation(() => Boolean, {
    description: 'Tells the admins that a public or unlisted deck should not be there.',
  })
  async reportDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('reason', () => String, { description: `1 to ${MAX_REPORT_LENGTH} characters.` })
    reason: string,
  ): Promise<boolean> {
    await services.deckReports.file(caller, deckId, reason);
    return true;
  }

  @Query(() => DeckReportConnection, {
    description: 'For an admin: the open reports. Unpublishing a deck closes its own.',
  })
  deckReports(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ReportRow>> {
    return services.deckReports.list(caller, page);
  }

  @Mutation(() => Boolean, {
    description: 'For an admin: closes a report, and leaves its deck as it is.',
  })
  async dismissDeckReport(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The report.') id: string,
  ): Promise<boolean> {
    await services.deckReports.dismiss(caller, id);
    return true;
  }
}
