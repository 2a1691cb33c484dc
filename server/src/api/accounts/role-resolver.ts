import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../context.ts';
import { Player } from './types.ts';

@Resolver(() => Player)
export class RoleResolver {
  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'Whether they administer this server. Null for anyone but the caller.',
  })
  isAdmin(@Root() player: Player, @Ctx() { caller }: Context): boolean | null {
    return caller?.playerId === player.id ? caller.isAdmin : null;
  }
}
