import { getNamedType, isLeafType, isObjectType } from 'graphql';
import { schema } from '../../../server/src/schema.ts';

// Wording and pacing may change in a later release. What happened may not.
const PRESENTATION = ['text', 'showForMs', 'isMinor'];

function factsOf(type, depth) {
  const fields = Object.values(type.getFields()).flatMap(({ name, type, args }) => {
    const inner = getNamedType(type);
    if (args.length > 0 || PRESENTATION.includes(name)) return [];
    if (isLeafType(inner)) return [name];
    return depth > 0 && isObjectType(inner) ? [`${name} ${factsOf(inner, depth - 1)}`] : [];
  });
  return `{ __typename ${fields.join(' ')} }`;
}

const EVENTS = schema
  .getPossibleTypes(schema.getType('GameEvent'))
  .map((type) => `... on ${type.name} ${factsOf(type, 2)}`)
  .join(' ');

export const GAME = `query ($id: ID!, $count: Int!) { game(id: $id) {
  kind status waitingFor seats { name } result { wasWonByLot placings { place seat { name } } }
  events(first: $count) { ${EVENTS} }
} }`;
