import { pick } from '../../../server/src/support/random.ts';
import { graphql, schema } from '../../support/built-schema.ts';

const { getNamedType, isAbstractType, isLeafType, isRequiredArgument } = graphql;

const ARGUMENTS = {
  events: ['', '(first: 2)', '(after: 3, first: $count)', '(first: -1)'],
};
const DIRECTIVES = ['@skip(if: $a)', '@include(if: $a)', '@include(if: $b)', '@skip(if: true)'];
const VARIABLES = { a: 'Boolean!', b: 'Boolean!', count: 'Int!', id: 'ID!', move: 'MoveInput!' };

/**
 * A valid operation around a random selection of a GameUpdate, with aliases, fields that merge,
 * fragments of both kinds and arguments. `oddity` adds 'directives', an 'alias' that is a name of
 * every object, or a variable's 'default'. `roots` may use the variables `$move` and `$id`.
 */
export function randomOperation(random, { kind, roots, oddity }) {
  const fragments = [];
  const oddAliases = oddity === 'alias' ? ['__proto__:', 'constructor:'] : [];
  const directive = () =>
    oddity === 'directives' && random(4) === 0 ? pick(random, DIRECTIVES) : '';

  const field = (parent, depth) => {
    const candidates = Object.values(parent.getFields()).filter(
      ({ type, args }) =>
        (depth > 0 || isLeafType(getNamedType(type))) && !args.some(isRequiredArgument),
    );
    if (candidates.length === 0 || random(12) === 0) return `__typename ${directive()}`;
    const { name, type, args } = pick(random, candidates);
    const choices = (args.length > 0 && ARGUMENTS[name]) || [''];
    const choice = random(choices.length);
    // Fields may share a name in the reply only if their types and arguments agree.
    const isOwn = parent.getInterfaces().some((shared) => !(name in shared.getFields()));
    const prefix = isOwn ? parent.name : '';
    const plainAlias = prefix || choice || random(12) === 0 ? `${prefix}${name}${choice}:` : '';
    const alias = (random(4) === 0 && oddAliases.shift()) || plainAlias;
    const inner = getNamedType(type);
    const below = isLeafType(inner) ? '' : selection(inner, depth - 1);
    return `${alias} ${name}${choices[choice]} ${directive()} ${below}`;
  };

  const fragment = (parent, depth) => {
    const type = isAbstractType(parent) ? pick(random, schema.getPossibleTypes(parent)) : parent;
    const body = selection(type, depth, false);
    if (random(2) === 0) return `... on ${type.name} ${directive()} ${body}`;
    const name = `F${fragments.length}`;
    fragments.push(`fragment ${name} on ${type.name} ${body}`);
    return `...${name} ${directive()} ${random(4) === 0 ? `...${name} ${directive()}` : ''}`;
  };

  const selection = (parent, depth, mayHaveFragments = true) => {
    const parts = Array.from({ length: 1 + random(isAbstractType(parent) ? 12 : 5) }, () =>
      mayHaveFragments && random(3) === 0 ? fragment(parent, depth) : field(parent, depth),
    );
    return `{ ${parts.join(' ')} }`;
  };

  const root = pick(random, roots);
  const body = `{ ${root} ${selection(schema.getType('GameUpdate'), 3)} } ${fragments.join(' ')}`;
  const hasDefault = oddity === 'default';
  const declared = Object.entries({ ...VARIABLES, ...(hasDefault && { count: 'Int! = 2' }) })
    .filter(([name]) => new RegExp(`\\$${name}\\b`).test(body))
    .map(([name, type]) => `$${name}: ${type}`);
  return {
    query: `${kind} ${declared.length > 0 ? `(${declared.join()})` : ''} ${body}`,
    variables: { a: random(2) === 0, b: random(2) === 0, ...(!hasDefault && { count: random(4) }) },
  };
}
