// Derives the SDK's methods for moves, and for creating games, from the schema's mutations.
import { getNamedType, getNullableType, isInputObjectType, isListType } from 'graphql';
import { isNonNullType, isRequiredArgument, isRequiredInputField } from 'graphql';

/** These hold however far the game has moved on. Every other move carries the step last seen. */
const MOVES_WITHOUT_STEP = `addBot startGame leaveGame removePlayer answerSeatRequest pauseGame
  resumeGame callTime abandonGame takeOverAsHost`.split(/\s+/);

/** 0.1.0 takes these by position. Other optional arguments go in `options`, so that none shifts. */
const OPTIONAL_BY_POSITION = ['addBot.strength', 'answerDistraction.answer'];

export const SCALARS = {
  ID: 'string',
  String: 'string',
  Int: 'number',
  Float: 'number',
  Boolean: 'boolean',
};

export const isMove = ({ args }) => args.some((arg) => getNamedType(arg.type).name === 'MoveInput');
export const createsGame = ({ name }) => /^create\w+Game$/.test(name);

function typeOf(type) {
  if (!isNonNullType(type)) return `${bareTypeOf(type)} | null`;
  return bareTypeOf(type.ofType);
}

function bareTypeOf(type) {
  if (isListType(type)) return `ReadonlyArray<${typeOf(type.ofType)}>`;
  return SCALARS[type.name] ?? (type.getFields || type.getValues ? type.name : 'string');
}

/**
 * A copy, so that a retry sends the same. It has only an input's own fields: an object taken from
 * an event has more, which the server would refuse.
 */
function copyOf(value, type) {
  const bare = getNullableType(type);
  if (!isListType(bare) && !isInputObjectType(bare)) return value;
  const copyField = (field) => `${field.name}: ${copyOf(`${value}.${field.name}`, field.type)}`;
  const copy = isListType(bare)
    ? `${value}.map((each) => (${copyOf('each', bare.ofType)}))`
    : `{ ${Object.values(bare.getFields()).map(copyField).join(', ')} }`;
  return isNonNullType(type) ? copy : `${value} && ${copy}`;
}

export function commentOf({ description, deprecationReason }, indent = '  ') {
  const text = [description, deprecationReason && `@deprecated ${deprecationReason}`]
    .filter(Boolean)
    .join(' ');
  return text && `${indent}/** ${text.replaceAll('*/', '*\\/')} */\n`;
}

function describeMove(mutation) {
  const { name } = mutation;
  const args = mutation.args.filter((arg) => arg.name !== 'move');
  const isId = (arg) => Number(getNamedType(arg.type).name === 'ID');
  const required = args.filter(isRequiredArgument).sort((a, b) => isId(b) - isId(a));
  const defaulted = args.filter((arg) => OPTIONAL_BY_POSITION.includes(`${name}.${arg.name}`));
  const named = args.filter((arg) => !required.includes(arg) && !defaulted.includes(arg));
  const parameters = [
    ...required.map((arg) => `${arg.name}: ${typeOf(arg.type)}`),
    ...defaulted.map(
      (arg) => `${arg.name}: ${typeOf(arg.type)} = ${JSON.stringify(arg.defaultValue ?? null)}`,
    ),
    ['options?: MoveOptions', ...named.map((arg) => `{ ${arg.name}?: ${typeOf(arg.type)} }`)].join(
      ' & ',
    ),
  ];
  const values = args.map((arg) =>
    named.includes(arg)
      ? `${arg.name}: options?.${arg.name}`
      : `${arg.name}: ${copyOf(arg.name, arg.type)}`,
  );
  const way = MOVES_WITHOUT_STEP.includes(name) ? 'send' : 'play';
  return `${commentOf(mutation)}  ${name}(${parameters.join(', ')}): Promise<GameUpdate> {
    return this.${way}('${name}', {${values.join(', ')}}, options);
  }
`;
}

function describeCreator(mutation) {
  const input = getNamedType(mutation.args.find((arg) => arg.name === 'input').type);
  const fallback = Object.values(input.getFields()).some(isRequiredInputField) ? '' : ' = {}';
  return `${commentOf(mutation)}  ${mutation.name}(input: ${input}${fallback}): Promise<${getNamedType(mutation.type)}> {
    return this.mutate('${mutation.name}', { input: { ...input, key: input.key ?? newKey() } });
  }
`;
}

/** The classes that `Table` and `RecallNight` extend. */
export function describeMethods(mutations) {
  const moves = mutations.filter(isMove);
  return `export type MoveMethod =
${moves.map(({ name }) => `  | '${name}'`).join('\n')};

/** One method for each move. */
export abstract class Moves {
${moves.map(describeMove).join('\n')}
  /** For a move that holds however far the game has moved on. */
  protected abstract send(name: MoveMethod, args: object, options?: MoveOptions): Promise<GameUpdate>;

  /** For a move that answers what the player saw, and so carries its step. */
  protected abstract play(name: MoveMethod, args: object, options?: MoveOptions): Promise<GameUpdate>;
}

/** One method for each game, which opens its lobby. */
export abstract class GameCreators {
${mutations.filter(createsGame).map(describeCreator).join('\n')}
  protected abstract mutate<Name extends keyof MutationArguments>(name: Name, args: MutationArguments[Name]): Promise<Mutation[Name]>;
}
`;
}
