import type { ClassType } from 'type-graphql';

/** What a game adds to the schema. Its moves join `MoveName` from its rules. */
export interface GameApi {
  /** For its value in `GameKind`. */
  readonly description: string;
  readonly resolvers: readonly ClassType[];
  /** Its own settings that a league's round takes, as fields of `OpenRoundInput`. */
  readonly roundFields?: Readonly<
    Record<string, { readonly type: object; readonly description: string }>
  >;
}
