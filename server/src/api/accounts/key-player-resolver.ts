import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { MAX_EXTERNAL_ID_LENGTH } from '../../accounts/key-players.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { Login } from './types.ts';

@Resolver()
@Needs({ audience: 'PLAY' })
export class KeyPlayerResolver {
  @Mutation(() => Login, {
    description:
      "For an API key: a new token for one of its own users, who is the same player every time. The token has the key's scopes, and ends with the key.",
  })
  signInKeyPlayer(
    @Ctx() { services, caller }: Context,
    @Arg('externalId', () => String, {
      description: `The caller's own id for the user, 1 to ${MAX_EXTERNAL_ID_LENGTH} characters, compared exactly. Nobody can read it back.`,
    })
    externalId: string,
    @Arg('name', () => String, { description: "The player's name from now on." }) name: string,
  ): Promise<Login> {
    return services.keyPlayers.signIn(caller, externalId, name);
  }
}
