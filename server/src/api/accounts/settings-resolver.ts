import {
  Arg,
  Args,
  Ctx,
  Field,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import type { Page } from '../../support/pages.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { guessesPassword, hashesPassword } from '../fields/rate-guards.ts';
import { DateTimeScalar } from '../scalars.ts';
import { Account, Player } from './types.ts';

@ObjectType({ description: "One of the caller's working tokens." })
class ActiveLogin {
  @Field(() => ID, { description: 'Pass it to `endLogin`. It is not the token.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'What the client called itself.' })
  device!: string | null;

  @Field(() => Boolean, { description: 'Whether this request came with it.' })
  isCurrent!: boolean;

  @Field(() => DateTimeScalar, { description: 'When it was signed in.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { description: 'When it was last used, to within a day.' })
  lastUsedAt!: number;
}

const ActiveLoginConnection = connectionType('ActiveLogin', () => ActiveLogin);

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class AccountSettingsResolver {
  @Query(() => Account, { description: "The caller's own details." })
  account(@Ctx() { services, caller }: Context): Promise<Account> {
    return services.accounts.describe(caller);
  }

  @Query(() => ActiveLoginConnection, { description: 'Where the caller is signed in.' })
  logins(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ActiveLogin>> {
    return services.logins.list(caller, page);
  }

  @Mutation(() => Player, {
    description: "Changes the caller's name. Seats keep the name under which they were taken.",
  })
  changeName(
    @Ctx() { services, caller }: Context,
    @Arg('name', () => String, { description: '1 to 30 characters.' }) name: string,
  ): Promise<Player> {
    return services.accounts.changeName(caller, name);
  }

  @Mutation(() => Boolean, {
    description: "Changes the caller's password, and ends their other logins. API keys go on.",
  })
  @Needs({ rates: [guessesPassword, hashesPassword] })
  async changePassword(
    @Ctx() { services, caller }: Context,
    @Arg('currentPassword', () => String, { description: 'The password until now.' })
    currentPassword: string,
    @Arg('newPassword', () => String, { description: '8 to 256 characters.' }) newPassword: string,
  ): Promise<boolean> {
    await services.accounts.changePassword(caller, currentPassword, newPassword);
    return true;
  }

  @Mutation(() => Boolean, {
    description: "Ends one of the caller's logins, and closes the sockets that use it.",
  })
  async endLogin(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'From `logins`.' }) id: string,
  ): Promise<boolean> {
    await services.logins.end(caller, id);
    return true;
  }

  @Mutation(() => Int, {
    description: 'Ends every login of the caller but this one, and says how many there were.',
  })
  endOtherLogins(@Ctx() { services, caller }: Context): Promise<number> {
    return services.logins.endOthers(caller);
  }

  @Mutation(() => Boolean, {
    description:
      "Deletes the caller for good, with their logins and API keys. They leave their live games, other people's history keeps them under an anonymous name, and shared decks and leagues go to a co-editor or organiser.",
  })
  @Needs({ rates: [guessesPassword, hashesPassword] })
  async deleteAccount(
    @Ctx() { services, caller }: Context,
    @Arg('password', () => String, { nullable: true, description: 'A guest needs none.' })
    password?: string | null,
  ): Promise<boolean> {
    await services.deletions.deleteAccount(caller, password ?? null);
    return true;
  }
}
