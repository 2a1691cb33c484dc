import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { signedIn } from '../../accounts/caller.ts';
import type { Context } from '../context.ts';
import { Login, Player } from './types.ts';

@Resolver()
export class AccountResolver {
  @Query(() => Player, {
    nullable: true,
    description: 'The caller, or null with no working token.',
  })
  viewer(@Ctx() { caller }: Context): Player | null {
    return (
      caller && { id: caller.playerId, name: caller.name, isGuest: caller.isGuest, isBot: false }
    );
  }

  @Mutation(() => Login, {
    description: 'Makes a new player with no account, who can play at once.',
  })
  signInAsGuest(
    @Ctx() { services }: Context,
    @Arg('name', () => String, { description: '1 to 30 characters.' }) name: string,
  ): Promise<Login> {
    return services.accounts.signInAsGuest(name);
  }

  @Mutation(() => Login, {
    description:
      "Makes an account. With a guest's token, that guest becomes the account and keeps their games.",
  })
  signUp(
    @Ctx() { services, caller }: Context,
    @Arg('username', () => String, { description: '1 to 30 characters, read in any letter case.' })
    username: string,
    @Arg('password', () => String, { description: '8 to 256 characters.' }) password: string,
    @Arg('name', () => String, {
      nullable: true,
      description: "The name that others see. If left out, the guest's name or the username.",
    })
    name?: string | null,
  ): Promise<Login> {
    return services.accounts.signUp(caller, { username, password, name });
  }

  @Mutation(() => Login, { description: 'Gives a new token for an account.' })
  signIn(
    @Ctx() { services }: Context,
    @Arg('username', () => String, { description: 'In any letter case.' }) username: string,
    @Arg('password', () => String, { description: "The account's password." }) password: string,
  ): Promise<Login> {
    return services.accounts.signIn(username, password);
  }

  @Mutation(() => Boolean, {
    description: 'Ends the token of this request, and closes the sockets that use it.',
  })
  async signOut(@Ctx() { services, caller }: Context): Promise<boolean> {
    await services.tokens.revoke(signedIn(caller));
    return true;
  }
}
