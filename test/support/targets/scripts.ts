import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { compat, isMissing, membersOf } from './support.ts';

const { builtins, classes, operators, regular_expressions: patterns } = compat.javascript;

/** Syntax up to ES2022 that came late to some browser. The parser refuses anything newer. */
const SYNTAX = [
  ['?.', operators.optional_chaining, (node) => node.type === 'ChainExpression'],
  ['??', operators.nullish_coalescing, (node) => node.operator === '??'],
  ['||=', operators.logical_or_assignment, (node) => /^(\|\||&&|\?\?)=$/.test(node.operator)],
  ['static {}', classes.static.initialization_blocks, (node) => node.type === 'StaticBlock'],
  ['#field in', classes.private_class_fields_in, (node) => node.left?.type === 'PrivateIdentifier'],
  [
    '#method()',
    classes.private_class_methods,
    (node) => node.type === 'MethodDefinition' && node.key.type === 'PrivateIdentifier',
  ],
  ['/(?<=)/', patterns.lookbehind_assertion, (node) => /\(\?<[=!]/.test(patternIn(node))],
  ['/d', builtins.RegExp.hasIndices, (node) => node.regex?.flags.includes('d')],
].filter(([, feature]) => isMissing(feature));

function patternIn(node) {
  return node.regex?.pattern ?? (node.type === 'Literal' ? node.raw : (node.value?.raw ?? ''));
}

/** The interfaces whose methods are looked for. All of them would match too many of our names. */
const EVERYDAY_API =
  /^(Abort\w+|Blob|Crypto|Document|Element|EventTarget|Headers|HTML\w*Element|MediaQueryList|Navigator|Node|Response|URL|URLSearchParams|Window)$/;

/** Each built-in as `{ path, isMissing }`, with a path such as `Array.prototype.at`. */
function builtInsOf(owner, feature) {
  const isLanguage = owner in builtins;
  const members = membersOf(feature).flatMap(([key, member]) => {
    const name = key.replace(/_static$/, '');
    if (name === owner || /[_@]/.test(name)) return [];
    // The tables mark static members only outside the language itself.
    const specifications = String(member.__compat.spec_url);
    const isStatic = isLanguage ? !/prototype/i.test(specifications) : key !== name;
    const path = `${owner}${isStatic ? '' : '.prototype'}.${name}`;
    return { path: path.replace('Window.prototype.', ''), feature: member };
  });
  return [{ path: owner, feature }, ...members];
}

export const BUILT_INS = [...membersOf(builtins), ...membersOf(compat.api)].flatMap((entry) =>
  builtInsOf(...entry),
);

const MISSING = new Set(
  BUILT_INS.filter(({ feature }) => isMissing(feature)).map(({ path }) => path),
);

/** A call does not say what it is made on, so a name counts if every method of that name is new. */
const NEW_METHODS = new Set();
const OLD_METHODS = new Set();
for (const { path } of BUILT_INS) {
  const [owner, name] = path.split('.prototype.');
  if (!name) continue;
  if (!MISSING.has(path)) OLD_METHODS.add(name);
  else if (!MISSING.has(owner) && (owner in builtins || EVERYDAY_API.test(owner)))
    NEW_METHODS.add(name);
}
for (const name of OLD_METHODS) NEW_METHODS.delete(name);

const nameOf = (node) =>
  node?.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;
const INSTANCES = { crypto: 'Crypto', document: 'Document', navigator: 'Navigator' };

function pathOf(node) {
  if (node.type === 'Identifier') return node.name;
  const owner = nameOf(node) && pathOf(node.object);
  if (!owner) return undefined;
  if (/^(window|self|globalThis)$/.test(owner)) return nameOf(node);
  return `${Object.hasOwn(INSTANCES, owner) ? `${INSTANCES[owner]}.prototype` : owner}.${nameOf(node)}`;
}

function isIteratorHelper(callee) {
  const maker = callee.object.type === 'CallExpression' && callee.object;
  return (
    maker &&
    maker.arguments.length === 0 &&
    /^(keys|values|entries)$/.test(nameOf(maker.callee)) &&
    nameOf(callee) !== 'next' &&
    nameOf(callee) in builtins.Iterator
  );
}

/** What a script uses that a supported browser lacks: syntax, `Owner.member` or `.method()`. */
export function missingFromScript(code) {
  const found = new Set();
  full(parse(code, { ecmaVersion: 2022 }), (node) => {
    for (const [name, , isUsed] of SYNTAX) if (isUsed(node)) found.add(name);
    if (MISSING.has(pathOf(node))) found.add(pathOf(node));
    const method = node.type === 'CallExpression' && nameOf(node.callee);
    if (NEW_METHODS.has(method)) found.add(`.${method}()`);
    if (method && isIteratorHelper(node.callee)) found.add(`Iterator.prototype.${method}`);
  });
  return [...found];
}
