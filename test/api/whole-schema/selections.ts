import { graphql, schema } from '../../support/built-schema.ts';

const { getNamedType, isAbstractType, isLeafType, isRequiredArgument } = graphql;

/**
 * Every field of a type that needs no argument, down to `depth` levels of objects. `argumentsOf`
 * may give a field arguments, as "(first: 1)", and `isWanted` may leave one out.
 */
export function everythingIn(type, depth, { argumentsOf = () => '', isWanted = () => true } = {}) {
  const select = (parent, fields) =>
    fields.flatMap((field) => {
      const inner = getNamedType(field.type);
      if (!isWanted(field, parent) || (depth === 0 && !isLeafType(inner))) return [];
      const args = argumentsOf(field);
      if (!args && field.args.some(isRequiredArgument)) return [];
      return `${field.name}${args} ${everythingIn(inner, depth - 1, { argumentsOf, isWanted })}`;
    });
  if (isLeafType(type)) return '';
  const shared = type.getFields();
  // There are too many kinds of event to spell out wherever one can appear.
  const kinds =
    isAbstractType(type) && type.name !== 'GameEvent' ? schema.getPossibleTypes(type) : [];
  const fragments = kinds.map((kind) => {
    const own = Object.values(kind.getFields()).filter(({ name }) => !(name in shared));
    return `... on ${kind.name} { ${select(kind, own).join(' ')} }`;
  });
  return `{ __typename ${[...select(type, Object.values(shared)), ...fragments].join(' ')} }`;
}
