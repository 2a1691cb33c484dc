import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { signedIn } from '../../accounts/caller.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { countsNewGuest, guessesPassword, hashesPassword } from '../fields/rate-guards.ts';
import { Login } from './types.ts';

export function DeviceArg(): ReturnType<typeof Arg> {
  return Arg('device', () => String, {
    nullable: true,
    description:
      'What to call this login in `logins`, such as "Kitchen tablet". At most 80 characters.',
  });
}

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class AccountResolver {
  @Mutation(() => Login, {
    description: 'Makes a new player with no account, who can play at once.',
  })
  @Needs({ rates: [countsNewGuest] })
  signInAsGuest(
    @Ctx() { services }: Context,
    @Arg('name', () => String, { description: '1 to 30 characters.' }) name: string,
    @DeviceArg() device?: string | null,
  ): Promise<Login> {
    return services.accounts.signInAsGuest(name, device);
  }

  @Mutation(() => Login, {
    description:
      "Makes an account. With a guest's token, that guest becomes the account and keeps their games. FORBIDDEN while sign-ups are closed.",
  })
  @Needs({ rates: [hashesPassword] })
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
    @DeviceArg() device?: string | null,
  ): Promise<Login> {
    return services.accounts.signUp(caller, { username, password, name, device });
  }

  @Mutation(() => Login, { description: 'Gives a new token for an account.' })
  @Needs({ rates: [guessesPassword, hashesPassword] })
  signIn(
    @Ctx() { services }: Context,
    @Arg('username', () => String, { description: 'In any letter case.' }) username: string,
    @Arg('password', () => String, { description: "The account's password." }) password: string,
    @DeviceArg() device?: string | null,
  ): Promise<Login> {
    return services.accounts.signIn(username, password, device);
  }

  @Mutation(() => Boolean, {
    description: 'Ends the token of this request, and closes the sockets that use it.',
  })
  async signOut(@Ctx() { services, caller }: Context): Promise<boolean> {
    await services.tokens.revoke(signedIn(caller));
    return true;
  }
}
