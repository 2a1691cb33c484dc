import { assertInterfaceType, assertObjectType, type GraphQLSchema } from 'graphql';
import 'reflect-metadata';
import { buildSchemaSync, Field, getMetadataStorage, type PubSub } from 'type-graphql';
import { LISTED_TABLE_MOVES } from '../engine/rules/decide.ts';
import type { LeagueGame } from '../leagues/league-game.ts';
import { OTHER } from '../leagues/titles/catalogue.ts';
import { addEnumValue } from './enums.ts';
import { guardFields } from './fields/guard-fields.ts';
import { meterFields } from './fields/meter-fields.ts';
import { GameKindEnum, MoveNameEnum } from './games/enums.ts';
import type { GameApi } from './games/game-api.ts';
import { eventTypeName } from './games/game-event.ts';
import { gameTypeName } from './games/game.ts';
import { MOVE_RESOLVERS, mutationNameOf } from './games/move-resolver.ts';
import { BadgeKindEnum, RecordKindEnum } from './leagues/enums.ts';
import { OpenRoundInput } from './leagues/round-resolver.ts';
import { RESOLVERS } from './resolvers.ts';

type ServedGame = LeagueGame & { readonly api: GameApi };

const ROOT_DESCRIPTIONS = {
  Query: 'Ways to read. What the caller may not see is null, as if it did not exist.',
  Mutation: 'Ways to change something. A refusal changes nothing.',
  Subscription:
    'Streams. Follow them with graphql-ws, or by server-sent events as graphql-sse does.',
};

function addMoveName(name: string): void {
  addEnumValue(MoveNameEnum, name, `The mutation \`${mutationNameOf(name)}\`.`);
}

function addGame({ rules, honours, api }: ServedGame): void {
  addEnumValue(GameKindEnum, rules.kind, api.description);
  Object.keys(rules.moves).forEach(addMoveName);
  for (const [name, { description }] of Object.entries(honours?.records ?? {}))
    addEnumValue(RecordKindEnum, name, description);
  for (const [name, { explanation }] of Object.entries(honours?.badges ?? {}))
    addEnumValue(BadgeKindEnum, name, explanation);
  for (const [name, { type, description }] of Object.entries(api.roundFields ?? {}))
    Field(() => type, { nullable: true, description })(OpenRoundInput.prototype, name);
}

/** Of two with one name, the later would silently take the other's place. */
function refuseSharedNames(games: readonly ServedGame[]): void {
  const names = [
    ...getMetadataStorage().mutations.map(({ schemaName }) => schemaName),
    ...games.flatMap(({ honours }) => Object.keys({ ...honours?.records, ...honours?.badges })),
  ];
  const shared = names.find((name, index) => names.indexOf(name) < index);
  if (shared) throw new Error(`${shared} is declared twice. Give one of them another name.`);
}

export function buildSchema(games: readonly ServedGame[]): GraphQLSchema {
  refuseSharedNames(games);
  for (const [name] of LISTED_TABLE_MOVES) addMoveName(name);
  games.forEach(addGame);
  addEnumValue(
    GameKindEnum,
    OTHER,
    'A game that a league records by a title of its own. It is not refereed here, so no `Game` has this kind.',
  );
  // No field uses middleware, so a plain property needs no resolver, which would cost every move.
  for (const type of getMetadataStorage().objectTypes) type.simpleResolvers = true;
  const schema = buildSchemaSync({
    resolvers: [...RESOLVERS, ...games.flatMap(({ api }) => api.resolvers)],
    // type-graphql insists on one, though every subscription here brings its own stream.
    pubSub: {} as PubSub,
  });

  // type-graphql would wrap these in promises, which are slow, and which graphql-jit cannot take.
  assertInterfaceType(schema.getType('Game')).resolveType = gameTypeName;
  assertInterfaceType(schema.getType('GameEvent')).resolveType = eventTypeName;

  // type-graphql would read the arguments again for each message, and so make each one a promise.
  const { gameUpdated } = assertObjectType(schema.getType('Subscription')).getFields();
  if (gameUpdated) gameUpdated.resolve = (update: unknown) => update;

  for (const field of Object.values(assertObjectType(schema.getType('Mutation')).getFields()))
    field.resolve = MOVE_RESOLVERS.get(field.name) ?? field.resolve;

  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    assertObjectType(schema.getType(name)).description = description;
  }
  guardFields(schema);
  meterFields(schema);
  return schema;
}
