import { Arg, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { ResetLink } from '../../admin/password-resets.ts';
import { DeviceArg } from '../accounts/resolver.ts';
import { Login } from '../accounts/types.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { hashesPassword } from '../fields/rate-guards.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: 'A way to set one new password.' })
class PasswordReset implements ResetLink {
  @Field(() => String, {
    description: 'Shown only now. The link is `/reset-password/#SECRET` on this server.',
  })
  secret!: string;

  @Field(() => DateTimeScalar, { description: 'A day from now.' })
  expiresAt!: Date;
}

function SecretArg(): ReturnType<typeof Arg> {
  return Arg('secret', () => String, { description: 'The part of the link after the #.' });
}

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class PasswordResetResolver {
  @Mutation(() => PasswordReset, {
    description:
      "For admins: makes a one-time link by which an account gets a new password. It ends that account's earlier link.",
  })
  createPasswordReset(
    @Ctx() { services, caller }: Context,
    @IdArg('playerId', 'Any account but the caller.') playerId: string,
  ): Promise<ResetLink> {
    return services.passwordResets.offer(caller, playerId);
  }

  @Query(() => String, {
    nullable: true,
    description: 'The username that a reset link is for, or null if the link does not work.',
  })
  async usernameToReset(
    @Ctx() { services }: Context,
    @SecretArg() secret: string,
  ): Promise<string | null> {
    return (await services.passwordResets.findAccount(secret))?.username ?? null;
  }

  @Mutation(() => Login, {
    description:
      "Uses up a reset link: sets the password, ends the account's logins, and gives a new one. API keys go on.",
  })
  @Needs({ rates: [hashesPassword] })
  resetPassword(
    @Ctx() { services }: Context,
    @SecretArg() secret: string,
    @Arg('newPassword', () => String, { description: '8 to 256 characters.' }) newPassword: string,
    @DeviceArg() device?: string | null,
  ): Promise<Login> {
    return services.passwordResets.use(secret, newPassword, device);
  }
}
