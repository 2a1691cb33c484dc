import { ArgsType, Field, ID } from 'type-graphql';
import type { ScopeRequest } from '../../leagues/snapshot/view.ts';
import type { GameRequest } from '../../leagues/titles/catalogue.ts';
import type { Page } from '../../support/pages.ts';
import { GameKindEnum } from '../games/enums.ts';

@ArgsType()
export class RatedGameArgs implements GameRequest {
  @Field(() => GameKindEnum, { nullable: true, description: 'Each game has its own ratings.' })
  kind?: string | null;

  @Field(() => String, { nullable: true, description: 'The game, in place of `kind`.' })
  title?: string | null;
}

@ArgsType()
export class ScopeArgs implements ScopeRequest {
  @Field(() => ID, {
    nullable: true,
    description: 'One season of this league. Otherwise all time.',
  })
  seasonId?: string | null;

  @Field(() => GameKindEnum, {
    nullable: true,
    description: "One game, or with OTHER all of the league's own. Otherwise all.",
  })
  kind?: string | null;

  @Field(() => String, { nullable: true, description: 'One game, by its title.' })
  title?: string | null;
}

/** Wraps each item of a page in its API class. */
export async function pageAs<T, U>(
  type: new (item: T) => U,
  loading: Promise<Page<T>>,
): Promise<Page<U>> {
  const page = await loading;
  const edges = page.edges.map(({ cursor, node }) => ({ cursor, node: new type(node) }));
  return { edges, nodes: edges.map(({ node }) => node), pageInfo: page.pageInfo };
}
