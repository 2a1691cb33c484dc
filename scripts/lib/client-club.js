// Derives the SDK's calls for leagues and decks. It takes the server's own schema, as only that says
// which area an operation is in and which fields are costly.
import { getNamedType, getNullableType, isEnumType, isInputObjectType, isLeafType } from 'graphql';
import { isListType, isNonNullType, isRequiredArgument, isScalarType } from 'graphql';
import { commentOf, SCALARS } from './client-methods.js';

const CLASSES = { LEAGUES: 'Leagues', DECKS: 'Decks' };
const ROOTS = { Query: 'query', Mutation: 'mutation', Subscription: 'subscription' };

const targetOf = (field) => getNamedType(field.type);
const lines = (items, write) => items.map(write).join('');

/** Games have their own calls, and would need another scope of an API key. */
function fieldsOf(type) {
  const isGame = (each) => each.extensions.area === 'PLAY';
  return Object.values(type.getFields?.() ?? {}).filter((field) => !isGame(targetOf(field)));
}

function reachableFrom(operations) {
  const typesIn = (field) => [field, ...(field.args ?? [])].map(targetOf);
  const found = new Set(operations.flatMap(typesIn));
  for (const type of found)
    fieldsOf(type)
      .flatMap(typesIn)
      .forEach((each) => found.add(each));
  return [...found]
    .filter((type) => !isScalarType(type))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/**
 * Gives the fields that a type always comes with: its cheap values, and for a type with no `id`, such as
 * a page or a line of the standings, also the objects that it is made of.
 */
function usualFieldFinder() {
  const known = new Map();
  const open = new Set();
  return function usualFields(type) {
    if (known.has(type)) return known.get(type);
    const fields = fieldsOf(type);
    const takesObjects = !fields.some(({ name }) => name === 'id');
    open.add(type);
    const usual = fields.filter((field) => {
      const { weight, cardsRead } = field.extensions;
      if (weight || cardsRead || field.args.length > 0 || field.deprecationReason) return false;
      const target = targetOf(field);
      if (isLeafType(target)) return true;
      if (!takesObjects || field.name === 'edges' || open.has(target)) return false;
      return usualFields(target).length > 0;
    });
    open.delete(type);
    known.set(type, usual);
    return usual;
  };
}

function typeOf(type, listMark = '') {
  const bare = getNullableType(type);
  const name = isScalarType(bare) ? (SCALARS[bare.name] ?? 'string') : bare.name;
  const text = isListType(bare) ? `${listMark}Array<${typeOf(bare.ofType, listMark)}>` : name;
  return isNonNullType(type) ? text : `${text} | null`;
}

const inputOf = (arg) =>
  `${arg.name}${isRequiredArgument(arg) ? '' : '?'}: ${typeOf(arg.type, 'Readonly')}`;
const argumentsOf = ({ args }) =>
  args.length > 0 ? `{ ${args.map(inputOf).join('; ')} }` : 'object';
const objectNameOf = (field) => (isLeafType(targetOf(field)) ? 'null' : `'${targetOf(field)}'`);

function define(type, usualFields) {
  const head = commentOf(type, '');
  if (isEnumType(type)) {
    const values = type.getValues().map(({ name }) => `'${name}'`);
    return `${head}export type ${type} = ${values.join(' | ')};\n\n`;
  }
  const body = isInputObjectType(type)
    ? lines(fieldsOf(type), (field) => `${commentOf(field)}  ${inputOf(field)};\n`)
    : lines(
        usualFields(type),
        (field) => `${commentOf(field)}  ${field.name}: ${typeOf(field.type)};\n`,
      );
  return `${head}export interface ${type} {\n${body}}\n\n`;
}

function select(type, usualFields) {
  const fields = usualFields(type).map((field) =>
    isLeafType(targetOf(field))
      ? field.name
      : `${field.name} { ${select(targetOf(field), usualFields)} }`,
  );
  return fields.join(' ') || '__typename';
}

/** Where a mutation takes a retry key: as an argument, or inside one. */
function keyPathOf({ args }) {
  if (args.some(({ name }) => name === 'key')) return ['key'];
  const holder = args.find(({ type }) => getNullableType(type).getFields?.().key);
  return holder && [holder.name, 'key'];
}

function describeField(field, keyPath) {
  const args = field.args.map(({ name, type }) => `${name}: '${type}'`);
  const key = keyPath ? `, keyPath: ${JSON.stringify(keyPath)}` : '';
  return `    ${field.name}: { type: ${objectNameOf(field)}, args: {${args.join(', ')}}${key} },\n`;
}

function describeMethod({ root, field }) {
  const target = objectNameOf(field);
  const args = `args: ${argumentsOf(field)}${field.args.some(isRequiredArgument) ? '' : ' = {}'}`;
  const [generic, include, given, result] =
    target === 'null'
      ? ['', '', '{}', typeOf(field.type)]
      : [
          `<const I extends Include<${target}> = object>`,
          ', include?: I',
          'include',
          `With<${typeOf(field.type)}, ${target}, I>`,
        ];
  const [options, returned, call] =
    root === 'Subscription'
      ? ['', 'Stream', `follow('${field.name}', args, ${given})`]
      : [
          ', options?: RequestOptions',
          'Promise',
          `send('${ROOTS[root]}', '${field.name}', args, ${given}, options)`,
        ];
  return `
${commentOf(field)}  ${field.name}${generic}(${args}${include}${options}): ${returned}<${result}> {
    return this.calls.${call};
  }
`;
}

function describeClass(name, operations) {
  return `
export class ${name} {
  private readonly calls: Calls;

  constructor(client: RecallNight) {
    this.calls = new Calls(client, OUTLINE);
  }
${lines(operations, describeMethod)}}
`;
}

/** The text of client/src/club/schema.ts. */
export function deriveClubSchema(schema) {
  const operations = Object.keys(ROOTS).flatMap((root) =>
    Object.values(schema.getType(root).getFields())
      .filter(({ extensions }) => extensions.audience in CLASSES)
      .map((field) => ({ root, field })),
  );
  const types = reachableFrom(operations.map(({ field }) => field));
  const objects = types.filter((type) => !isEnumType(type) && !isInputObjectType(type));
  const usualFields = usualFieldFinder();
  const extrasOf = (type) =>
    fieldsOf(type).filter(
      (field) => !isLeafType(targetOf(field)) || !usualFields(type).includes(field),
    );

  const typeExtra = (field) =>
    `${commentOf(field, '    ')}    ${field.name}: { type: ${objectNameOf(field)}; value: ${typeOf(field.type)}; args: ${argumentsOf(field)} };\n`;
  const outlineObject = (type) =>
    `  ${type}: { usual: '${select(type, usualFields)}', fields: {\n${lines(extrasOf(type), (field) => describeField(field))}  } },\n`;
  const outlineRoot = ([root, name]) => {
    const own = operations.filter((each) => each.root === root);
    const write = ({ field }) => describeField(field, root === 'Mutation' && keyPathOf(field));
    return `  ${name}: { usual: '', fields: {\n${lines(own, write)}  } },\n`;
  };
  const classOf = ([area, name]) =>
    describeClass(
      name,
      operations.filter(({ field }) => field.extensions.audience === area),
    );

  return `// Written by \`npm run schema\` from the server's schema. Do not edit.
import type { RecallNight, RequestOptions } from '../client.ts';
import type { Stream } from '../stream.ts';
import { Calls, type Outline } from './calls.ts';
import type { Include, With } from './include.ts';

${lines(types, (type) => define(type, usualFields))}/** What each type has besides, to be asked for with \`include\`. */
export interface Extras {
${lines(objects, (type) => `  ${type}: {\n${lines(extrasOf(type), typeExtra)}  };\n`)}}

const OUTLINE: Outline = {
${lines(Object.entries(ROOTS), outlineRoot)}${lines(objects, outlineObject)}};
${lines(Object.entries(CLASSES), classOf)}`;
}
