import 'reflect-metadata';
import { assertInterfaceType, assertObjectType, type GraphQLSchema } from 'graphql';
import { buildSchemaSync, type ClassType, type PubSub } from 'type-graphql';
import { eventTypeName } from './games/game-event.ts';
import { gameTypeName } from './games/game.ts';
import { guardFields } from './limits/guarded-fields.ts';
import { readNullAsDefault } from './null-defaults.ts';
import { RESOLVERS } from './resolvers.ts';
import { audiencesOf, enforceScopes } from './scopes/enforce.ts';
import { refuseUnstorableText } from './storable-text.ts';

export const schema: GraphQLSchema = buildSchemaSync({
  resolvers: Object.values(RESOLVERS).flat() as [ClassType, ...ClassType[]],
  // type-graphql insists on one, though every subscription here brings its own stream.
  pubSub: {} as PubSub,
});

// type-graphql would wrap these in promises, which are slow, and which graphql-jit cannot take.
assertInterfaceType(schema.getType('Game')).resolveType = gameTypeName;
assertInterfaceType(schema.getType('GameEvent')).resolveType = eventTypeName;

// type-graphql would read the arguments again for each message, and so make each one a promise.
const { gameUpdated } = assertObjectType(schema.getType('Subscription')).getFields();
if (gameUpdated) gameUpdated.resolve = (update: unknown) => update;

const ROOT_DESCRIPTIONS = {
  Query: 'Ways to read. What the caller may not see is null, as if it did not exist.',
  Mutation: 'Ways to change something. A refusal changes nothing.',
  Subscription: 'Streams. They need a WebSocket that speaks graphql-ws.',
};
for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
  assertObjectType(schema.getType(name)).description = description;
}

guardFields(schema);
readNullAsDefault(schema);
refuseUnstorableText(schema);
enforceScopes(schema, audiencesOf(RESOLVERS));
