import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { MAX_API_KEYS } from '../../accounts/api-keys.ts';
import type { Scope } from '../../accounts/scopes.ts';
import type { Context } from '../context.ts';
import { enumType } from '../enums.ts';
import { Needs } from '../fields/needs.ts';
import { DateTimeScalar } from '../scalars.ts';

const ApiScope = enumType<Scope>('ApiScope', 'What an API key may do. Writing includes reading.', {
  PLAY_READ: 'Read and follow games, history and statistics.',
  PLAY_WRITE: 'Host, join, watch and play games, and sign in players with `signInKeyPlayer`.',
  DECKS_READ: 'Read and export decks.',
  DECKS_WRITE: 'Make, import, edit and delete decks.',
  LEAGUES_READ: 'Read leagues, their results and standings.',
  LEAGUES_WRITE: 'Make and run leagues, and record results.',
});

@ObjectType({ description: 'Lets a program act as its owner, within its scopes.' })
class ApiKey {
  @Field(() => ID, { description: 'Pass it to `revokeApiKey`. It is not the secret.' })
  id!: string;

  @Field(() => String, { description: "The owner's name for it." })
  name!: string;

  @Field(() => [ApiScope], { description: 'What the key and its players may do.' })
  scopes!: string[];

  @Field(() => String, { description: 'The last characters of the secret.' })
  ending!: string;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description:
      'When it or one of its players last made a request or had a socket open, to within two minutes. Null if never.',
  })
  lastUsedAt!: Date | null;
}

@ObjectType({ description: 'An API key with its secret.' })
class IssuedApiKey {
  @Field(() => String, {
    description: 'Send it as `Authorization: Bearer SECRET`. It cannot be read again.',
  })
  secret!: string;

  @Field(() => ApiKey, { description: 'The key.' })
  apiKey!: ApiKey;
}

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class ApiKeyResolver {
  @Query(() => [ApiKey], {
    description: `The caller's API keys, newest first. At most ${MAX_API_KEYS}.`,
  })
  @Needs({ length: 10 })
  apiKeys(@Ctx() { services, caller }: Context): Promise<ApiKey[]> {
    return services.apiKeys.list(caller);
  }

  @Mutation(() => IssuedApiKey, { description: 'Makes an API key. It needs an account.' })
  createApiKey(
    @Ctx() { services, caller }: Context,
    @Arg('name', () => String, { description: '1 to 80 characters.' }) name: string,
    @Arg('scopes', () => [ApiScope], { description: 'At least one.' }) scopes: Scope[],
  ): Promise<IssuedApiKey> {
    return services.apiKeys.create(caller, name, scopes);
  }

  @Mutation(() => IssuedApiKey, {
    description:
      "Gives a key a new secret. The old one and its players' tokens end, but the key keeps its players.",
  })
  renewApiKey(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'From `apiKeys`.' }) id: string,
  ): Promise<IssuedApiKey> {
    return services.apiKeys.renew(caller, id);
  }

  @Mutation(() => Boolean, {
    description: "Ends a key and its players' tokens for good, and closes their sockets.",
  })
  async revokeApiKey(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'From `apiKeys`.' }) id: string,
  ): Promise<boolean> {
    await services.apiKeys.revoke(caller, id);
    return true;
  }
}
