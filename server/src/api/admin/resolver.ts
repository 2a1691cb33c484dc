import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { readHealth } from '../../admin/health.ts';
import type { GameView } from '../../engine/rules/view.ts';
import type { Page } from '../../support/pages.ts';
import { Account } from '../accounts/types.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { Game } from '../games/game.ts';
import { GameConnection } from '../history/resolver.ts';
import { ServerHealth } from './health.ts';

const AccountConnection = connectionType('Account', () => Account);

@Resolver()
@Needs({ audience: 'PEOPLE' })
export class AdminResolver {
  @Query(() => ServerHealth, { description: 'For admins: how the server is doing.' })
  serverHealth(@Ctx() { services, caller }: Context): Promise<ServerHealth> {
    return readHealth(services, caller);
  }

  @Query(() => GameConnection, {
    description: 'For admins: every game that has not ended, as a spectator sees it.',
  })
  allLiveGames(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    return services.administration.liveGames(caller, page);
  }

  @Query(() => AccountConnection, { description: 'For admins: every player, guests included.' })
  allAccounts(
    @Ctx() { services, caller }: Context,
    @Arg('search', () => String, {
      nullable: true,
      description: "Part of a name or username, with or without its @, or a player's whole id.",
    })
    search: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Account>> {
    return services.administration.accounts(caller, search ?? '', page);
  }

  @Query(() => Boolean, {
    description: 'Whether `deleteAccount` by the caller would leave the server with no admin.',
  })
  isOnlyAdmin(@Ctx() { services, caller }: Context): Promise<boolean> {
    return services.administration.isOnlyAdmin(caller);
  }

  @Query(() => Boolean, {
    description: 'Whether `claimFirstAdmin` would take this secret. It needs no token.',
  })
  isFirstAdminLinkOpen(
    @Ctx() { services }: Context,
    @Arg('secret', () => String, { description: 'The part of the link after the #.' })
    secret: string,
  ): Promise<boolean> {
    return services.firstAdmin.isOpen(secret);
  }

  @Mutation(() => Account, {
    description:
      "Makes the caller's account the first admin, with the link that the server printed.",
  })
  async claimFirstAdmin(
    @Ctx() { services, caller }: Context,
    @Arg('secret', () => String, { description: 'The part of the link after the #.' })
    secret: string,
  ): Promise<Account> {
    await services.firstAdmin.claim(caller, secret);
    return services.accounts.describe(caller);
  }

  @Mutation(() => Game, { description: 'For admins: abandons any game, with no result.' })
  endGameAsAdmin(
    @Ctx() { services, caller }: Context,
    @Arg('gameId', () => ID, { description: 'The game to end.' }) gameId: string,
  ): Promise<GameView> {
    return services.administration.endGame(caller, gameId);
  }

  @Mutation(() => Account, {
    description:
      "For admins: stops a player's logins, API keys and those keys' players, and closes their sockets.",
  })
  disablePlayer(
    @Ctx() { services, caller }: Context,
    @Arg('playerId', () => ID, { description: 'Anyone but the caller.' }) playerId: string,
  ): Promise<Account> {
    return services.administration.setDisabled(caller, playerId, true);
  }

  @Mutation(() => Account, {
    description: "For admins: lets a disabled player's logins and API keys work again.",
  })
  enablePlayer(
    @Ctx() { services, caller }: Context,
    @Arg('playerId', () => ID, { description: 'Whom to let back in.' }) playerId: string,
  ): Promise<Account> {
    return services.administration.setDisabled(caller, playerId, false);
  }

  @Mutation(() => Boolean, {
    description: 'For admins: makes a public or unlisted deck private.',
  })
  async unpublishDeck(
    @Ctx() { services, caller }: Context,
    @Arg('deckId', () => ID, { description: 'Any deck but the built-in one.' }) deckId: string,
  ): Promise<boolean> {
    await services.administration.unpublishDeck(caller, deckId);
    return true;
  }

  @Mutation(() => Boolean, {
    description:
      'For admins: opens or closes `signUp`, and answers with `isOpen`. Guests can play either way.',
  })
  async setSignUpsOpen(
    @Ctx() { services, caller }: Context,
    @Arg('isOpen', () => Boolean, { description: 'Whether anyone may make an account.' })
    isOpen: boolean,
  ): Promise<boolean> {
    await services.administration.setSignUpsOpen(caller, isOpen);
    return isOpen;
  }
}
