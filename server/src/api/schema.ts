import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { RESOLVERS } from './resolvers.ts';
import { refuseUnstorableText } from './storable-text.ts';

export const schema: GraphQLSchema = buildSchemaSync({
  resolvers: RESOLVERS,
  // type-graphql insists on one, though every subscription here brings its own stream.
  pubSub: {} as PubSub,
});

refuseUnstorableText(schema);
