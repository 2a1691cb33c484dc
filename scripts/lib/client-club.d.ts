import type { GraphQLSchema } from 'graphql';

export function deriveClubSchema(schema: GraphQLSchema): string;
