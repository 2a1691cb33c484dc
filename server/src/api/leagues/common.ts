import { Arg, ArgsType, Field, ID } from 'type-graphql';
import type { ScopeRequest } from '../../leagues/snapshot/view.ts';
import type { Page } from '../../support/pages.ts';
import { GameKindEnum } from '../games/enums.ts';

export function KindArg(): ReturnType<typeof Arg> {
  return Arg('kind', () => GameKindEnum, { description: 'Each game has its own ratings.' });
}

@ArgsType()
export class ScopeArgs implements ScopeRequest {
  @Field(() => ID, {
    nullable: true,
    description: 'One season of this league. Otherwise all time.',
  })
  seasonId?: string | null;

  @Field(() => GameKindEnum, { nullable: true, description: 'One game. Otherwise all.' })
  kind?: string | null;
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
