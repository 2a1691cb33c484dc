// Derives the SDK's types and selections from one pruned schema, so that they cannot disagree.
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import { buildSchema, getNamedType, isInputObjectType, isInterfaceType } from 'graphql';
import { isLeafType, isSpecifiedScalarType, parse, print } from 'graphql';
import { createsGame, describeMethods, isMove } from './client-methods.js';

/** Types that other features add to. An update carries only what play needs of them. */
const CHOSEN_FIELDS = {
  Player: 'id name isGuest isBot',
  Login: 'token player',
  Game: `id kind status code host leagueId seats seatRequests mySeat seq step turnsPlayed waitingFor
    legalMoves deadline waitMs isTimeCalled createdAt startedAt endedAt result entry
    isHostConnected isFamily pausesWithoutHost isPausedForHost`,
};
const OTHER_MUTATIONS =
  `joinGame watchGame waitForNextGame stopWaitingForNextGame requestSeat rematch
  signIn signUp signInAsGuest signInKeyPlayer createLinkCode`.split(/\s+/);
const OTHER_TYPES = ['ErrorCode', 'Login', 'LinkCode', 'GameUpdate'];

function isChosen(type, field) {
  const owner = type.getInterfaces().find((each) => field.name in each.getFields()) ?? type;
  if (owner.name in CHOSEN_FIELDS)
    return CHOSEN_FIELDS[owner.name].split(/\s+/).includes(field.name);
  const target = getNamedType(field.type);
  const leadsElsewhere =
    !isLeafType(target) && 'id' in target.getFields() && !(target.name in CHOSEN_FIELDS);
  return field.args.length === 0 && !leadsElsewhere;
}

const fieldsOf = (type) =>
  Object.values(type.getFields()).filter(
    (field) => isInputObjectType(type) || isChosen(type, field),
  );

function selectFields(schema, fields) {
  return fields
    .map(({ name, type }) =>
      isLeafType(getNamedType(type)) ? name : `${name} ${select(schema, getNamedType(type))}`,
    )
    .join(' ');
}

function select(schema, type) {
  const common = selectFields(schema, fieldsOf(type));
  if (!isInterfaceType(type)) return `{ ${common} }`;
  const fragments = schema.getPossibleTypes(type).flatMap((each) => {
    const own = fieldsOf(each).filter(({ name }) => !(name in type.getFields()));
    return own.length > 0 ? `... on ${each.name} { ${selectFields(schema, own)} }` : [];
  });
  return `{ __typename ${common} ${fragments.join(' ')} }`;
}

function reachableFrom(schema, roots) {
  const found = new Set(roots);
  for (const type of found) {
    if (isLeafType(type)) continue;
    for (const field of fieldsOf(type)) found.add(getNamedType(field.type));
    if (isInterfaceType(type)) for (const each of schema.getPossibleTypes(type)) found.add(each);
  }
  return [...found].filter((type) => !isSpecifiedScalarType(type));
}

/** An interface becomes a union, whose members are told apart by `__typename`. */
function define(schema, type) {
  if (isLeafType(type)) return print(type.astNode);
  if (isInterfaceType(type)) return `union ${type} = ${schema.getPossibleTypes(type).join(' | ')}`;
  const fields = fieldsOf(type).map((field) => field.astNode);
  return print({ ...type.astNode, interfaces: [], fields });
}

function describeMutation({ name, args, type }) {
  const variables = args.map((arg) => {
    const { type: argType, defaultValue } = arg.astNode;
    return `$${arg.name}: ${print(argType)}${defaultValue ? ` = ${print(defaultValue)}` : ''}`;
  });
  const given = args.map((arg) => `${arg.name}: $${arg.name}`);
  const inBrackets = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const head = `mutation ${name}${inBrackets(variables)} { ${name}${inBrackets(given)}`;
  return `  ${name}: \`${head} \${SELECTIONS.${getNamedType(type)}} }\`,`;
}

/** The text of client/src/schema.ts. */
export async function deriveClientSchema(sdl) {
  const schema = buildSchema(sdl);
  const mutations = Object.values(schema.getMutationType().getFields()).filter(
    (each) => isMove(each) || createsGame(each) || OTHER_MUTATIONS.includes(each.name),
  );
  const types = reachableFrom(schema, [
    ...OTHER_TYPES.map((name) => schema.getType(name)),
    ...mutations.flatMap(({ args }) => args.map((arg) => getNamedType(arg.type))),
  ]).sort((a, b) => (a.name < b.name ? -1 : 1));
  const mutationType = `type Mutation { ${mutations.map((each) => print(each.astNode)).join('\n')} }`;
  const declarations = await codegen({
    filename: 'schema.ts',
    schema: parse([...types.map((type) => define(schema, type)), mutationType].join('\n')),
    documents: [],
    plugins: [{ typescript: {} }],
    pluginMap: { typescript },
    config: {
      strictScalars: true,
      scalars: { DateTime: 'string', Date: 'string' },
      enumsAsTypes: true,
      nonOptionalTypename: true,
      avoidOptionals: { field: true },
    },
  });
  const hasTypename = (name) =>
    types.some((type) => type.name === name && type.getInterfaces().length > 0);
  const selection = (name) => JSON.stringify(select(schema, schema.getType(name)));
  const kinds = schema.getPossibleTypes(schema.getType('Game'));
  const argumentTypes = mutations.map(({ name, args }) =>
    args.length > 0
      ? `  ${name}: Mutation${name[0].toUpperCase()}${name.slice(1)}Args;`
      : `  ${name}: Record<string, never>;`,
  );
  return `// Written by \`npm run schema\` from schema.graphql. Do not edit.
import { newKey } from './keys.ts';
import type { MoveOptions } from './options.ts';

${declarations.replace(/^ {2}__typename: '(\w+)';\n/gm, (line, name) => (hasTypename(name) ? line : ''))}
export type MutationArguments = {
${argumentTypes.join('\n')}
};

const GAME: string = ${selection('Game')};
const GAME_EVENT: string = ${selection('GameEvent')};

export const SELECTIONS = {
  Player: ${selection('Player')},
  Login: ${selection('Login')},
  LinkCode: ${selection('LinkCode')},
  Game: GAME,
${kinds.map((kind) => `  ${kind}: ${selection(kind.name).replace('{', '{ __typename')},`).join('\n')}
  GameUpdate: \`{ serverTime game \${GAME} events \${GAME_EVENT} }\`,
};

export const MUTATIONS: Record<keyof MutationArguments, string> = {
${mutations.map(describeMutation).join('\n')}
};

${describeMethods(mutations)}`;
}
