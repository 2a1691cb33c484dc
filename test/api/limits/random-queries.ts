import { getNamedType, isAbstractType, isLeafType, isRequiredArgument } from 'graphql';

const pick = (random, items) => items[random(items.length)];

const ARGUMENTS = {
  first: [1, 20, 100],
  last: [1, 100],
  format: ['CSV', 'JSON'],
  kind: ['DISTRACTION'],
  version: [1, 2, 5],
  fromVersion: [0, 1, 5],
};

/** A valid query that starts at one of `roots`, each a field's text and its type, and favours bulk. */
export function randomQuery(schema, random, roots) {
  let aliasesLeft = 30;

  function field({ name, args, type }, depth) {
    const given = args
      .filter((arg) => arg.name in ARGUMENTS)
      .map((arg) => `${arg.name}: ${pick(random, ARGUMENTS[arg.name])}`);
    const copies = random(4) === 0 ? random(aliasesLeft + 1) : 0;
    aliasesLeft -= copies;
    // Whatever is selected inside would have its aliases counted for each copy.
    const left = aliasesLeft;
    if (copies > 0) aliasesLeft = 0;
    const text = `${name}${given.length ? `(${given})` : ''} ${inside(getNamedType(type), depth + 1)}`;
    if (copies === 0) return text;
    aliasesLeft = left;
    const alias = (copy) => `${name}_${copy}`.padEnd(pick(random, [1, 100]), '_');
    return Array.from({ length: copies }, (_, copy) => `${alias(copy)}: ${text}`).join(' ');
  }

  function inside(type, depth) {
    if (isLeafType(type)) return '';
    const chosen = isAbstractType(type) ? pick(random, schema.getPossibleTypes(type)) : type;
    const fields = Object.values(chosen.getFields()).filter(({ args }) =>
      args.filter(isRequiredArgument).every(({ name }) => name in ARGUMENTS),
    );
    const leaves = fields.filter((each) => isLeafType(getNamedType(each.type)));
    const branches = depth < 5 ? fields.filter((each) => !leaves.includes(each)) : [];
    const wanted = new Set(
      [leaves, leaves, branches, ...(random(2) ? [branches] : [])]
        .filter((some) => some.length > 0)
        .map((some) => pick(random, some)),
    );
    const selected = [...wanted].map((each) => field(each, depth)).join(' ');
    return `{ ... on ${chosen.name} { __typename ${selected} } }`;
  }

  const [root, typeName] = pick(random, roots);
  return `{ ${root} ${inside(schema.getType(typeName), 1)} }`;
}
