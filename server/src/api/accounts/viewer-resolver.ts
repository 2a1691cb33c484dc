import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { Player } from './types.ts';

@Resolver(() => Player)
@Needs({ audience: 'ANYONE' })
export class ViewerResolver {
  @Query(() => Player, {
    nullable: true,
    description: 'The caller, or null with no working token. For an API key, its owner.',
  })
  viewer(@Ctx() { caller }: Context): Player | null {
    return (
      caller && { id: caller.playerId, name: caller.name, isGuest: caller.isGuest, isBot: false }
    );
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: "Whether the caller has an admin's rights. Null on any player but the caller.",
  })
  isAdmin(@Root() player: Player, @Ctx() { caller }: Context): boolean | null {
    return caller?.playerId === player.id ? caller.isAdmin : null;
  }
}
