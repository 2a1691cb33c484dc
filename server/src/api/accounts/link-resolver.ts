import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { LINK_CODE_LIFE_MS, MAX_LINKED_PLAYERS } from '../../accounts/account-links.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { guessesCode } from '../fields/rate-guards.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: "A code with which a chat bot's user links their account." })
class LinkCode {
  @Field(() => String, {
    description:
      'Show it to that user alone. They enter it at `/account/?tab=chat`, or open `/account/?tab=chat#CODE`.',
  })
  code!: string;

  @Field(() => DateTimeScalar, {
    description: `${LINK_CODE_LIFE_MS / 60_000} minutes after it was made.`,
  })
  expiresAt!: Date;
}

@ObjectType({ description: "A chat bot's user, whose league games count for an account." })
class LinkedPlayer {
  @Field(() => ID, { description: "The id of the key's player." })
  id!: string;

  @Field(() => String, { description: 'Their name in the chat.' })
  name!: string;

  @Field(() => String, { description: "The name of the bot's API key." })
  keyName!: string;

  @Field(() => String, { description: 'The name of whoever owns that key.' })
  keyOwnerName!: string;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Null until the code is used.' })
  linkedAt!: Date | null;
}

@ObjectType({ description: 'What came of linking a chat user.' })
class LinkOutcome {
  @Field(() => LinkedPlayer, { description: 'Who is now linked.' })
  player!: LinkedPlayer;

  @Field(() => [String], {
    description: 'One for each league in which the earlier results stay under two names, and why.',
  })
  notes!: readonly string[];
}

function CodeArg(): ReturnType<typeof Arg> {
  return Arg('code', () => String, {
    description: 'From `createLinkCode`, in any letter case. Spaces and hyphens are ignored.',
  });
}

@Resolver()
@Needs({ audience: 'PLAY' })
export class KeyPlayerLinkResolver {
  @Mutation(() => LinkCode, {
    description:
      "For a key's player: a one-time code for `linkKeyPlayer`, which ends their earlier one. It is CONFLICT while they are linked.",
  })
  createLinkCode(@Ctx() { services, caller }: Context): Promise<LinkCode> {
    return services.accountLinks.createCode(caller);
  }

  @Mutation(() => Boolean, {
    description: "For a key's player: ends their link to an account. False if they had none.",
  })
  unlinkAccount(@Ctx() { services, caller }: Context): Promise<boolean> {
    return services.accountLinks.unlinkAccount(caller);
  }
}

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class AccountLinkResolver {
  @Query(() => [LinkedPlayer], { description: "The caller's linked chat users, newest first." })
  @Needs({ length: MAX_LINKED_PLAYERS })
  linkedPlayers(@Ctx() { services, caller }: Context): Promise<LinkedPlayer[]> {
    return services.accountLinks.list(caller);
  }

  @Query(() => LinkedPlayer, {
    description: 'Whom a code would link. It does not use the code up.',
  })
  @Needs({ rates: [guessesCode] })
  playerToLink(
    @Ctx() { services, caller }: Context,
    @CodeArg() code: string,
  ): Promise<LinkedPlayer> {
    return services.accountLinks.preview(caller, code);
  }

  @Mutation(() => LinkOutcome, {
    description:
      "Makes a chat user's league results, earlier and later, the caller's. The key gains no other right over the account. Sending the code again is safe.",
  })
  @Needs({ rates: [guessesCode] })
  linkKeyPlayer(
    @Ctx() { services, caller }: Context,
    @CodeArg() code: string,
  ): Promise<LinkOutcome> {
    return services.accountLinks.link(caller, code);
  }

  @Mutation(() => Boolean, {
    description:
      "Ends a link. The results so far stay the caller's, and later games do not count for them. False if there was no such link.",
  })
  unlinkKeyPlayer(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The id of one of `linkedPlayers`.') id: string,
  ): Promise<boolean> {
    return services.accountLinks.unlinkPlayer(caller, id);
  }
}
