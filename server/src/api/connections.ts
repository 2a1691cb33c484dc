import { ArgsType, type ClassType, Field, Int, ObjectType } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type PageRequest } from '../support/pages.ts';

@ObjectType({ description: 'Where a page ends.' })
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more items follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page.' })
  endCursor!: string | null;
}

@ArgsType()
export class PageArgs implements PageRequest {
  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE_SIZE,
    description: `How many items, at most ${MAX_PAGE_SIZE}.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: 'The cursor of the last item seen.' })
  after?: string | null;
}

/** The types NAMEConnection and NAMEEdge, for a resolver that returns a `Page`. */
export function connectionType(name: string, nodeType: () => object): ClassType {
  @ObjectType(`${name}Edge`, { description: 'An item with its place in the list.' })
  class Edge {
    @Field(() => String, { description: 'Pass it as `after` for the items that follow this one.' })
    cursor!: string;

    @Field(nodeType, { description: 'The item.' })
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, { description: 'One page of a list, newest first.' })
  class Connection {
    @Field(() => [Edge], { description: 'The items with their cursors.' })
    edges!: Edge[];

    @Field(() => [nodeType()], { description: 'The items.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'Where this page ends.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}
