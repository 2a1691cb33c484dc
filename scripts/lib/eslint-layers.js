// ESLint rules that hold a source tree to the layout in docs/architecture.md.
import { readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ROOT } from './steps.js';

/** A file's path from the root of its tree, with forward slashes. */
const within = (root, file) => relative(join(ROOT, root), file).split(sep).join('/');

/** The game in whose folder a path lies, if any. */
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

/** A rule that asks `problemWith(from, to, options)` about each import. `to` is null for a package. */
function importRule(problemWith) {
  return {
    meta: { schema: false },
    create(context) {
      const [options] = context.options;
      const check = ({ source }) => {
        if (typeof source?.value !== 'string') return;
        const to = source.value.startsWith('.')
          ? within(options.root, resolve(dirname(context.filename), source.value))
          : (/^@\/(.+)/.exec(source.value)?.[1] ?? null);
        const message = problemWith(within(options.root, context.filename), to, options);
        if (message) context.report({ node: source, message });
      };
      const selector =
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration';
      return { [selector]: check };
    },
  };
}

/** `order` lists the tree's folders and files. Each may import only those before it, and the innermost counts. */
const oneWay = importRule((from, to, { order }) => {
  if (to === null || to.startsWith('../')) return null;
  if (gameOf(to) && gameOf(to) !== gameOf(from) && !/^games\/index\.\w+$/.test(from))
    return "Only the registry imports a game's folder.";
  const [importer, imported] = [from, to].map((path) =>
    order
      .filter((part) => path === part || path.startsWith(`${part}/`))
      .sort()
      .at(-1),
  );
  if (!importer || !imported) return `Give ${importer ? to : from} a place in eslint.config.js.`;
  return order.indexOf(imported) > order.indexOf(importer)
    ? `Imports run one way, and ${imported} comes after ${importer}.`
    : null;
});

/** `allowed` matches the paths of all pure modules. */
const pureImports = importRule((_from, to, { allowed }) =>
  to !== null && new RegExp(allowed).test(to) ? null : 'Pure code imports only pure code.',
);

/** For no-pass: NO_PASS, NoPass, No Pass, noPassRules and 'no-pass', but not the words in a sentence, nor NoPassword. */
function namePattern(folder) {
  const words = folder.split('-');
  const titled = words.map((word) => word[0].toUpperCase() + word.slice(1));
  const camel = words[0] + titled.slice(1).join('');
  const forms = [
    `(?<![A-Z])${words.join('_').toUpperCase()}S?(?![A-Z])`,
    `(${titled.join(' ?')}|^${camel})s?(?![a-z])`,
    `^.${folder}.$`,
  ];
  return new RegExp(forms.join('|'));
}

const noGameNames = {
  meta: { schema: false },
  create(context) {
    const [{ root }] = context.options;
    const own = gameOf(within(root, context.filename));
    const others = readdirSync(join(ROOT, root, 'games'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== own)
      .map(({ name }) => [name, namePattern(name)]);
    return {
      Program({ tokens, comments }) {
        for (const { value, loc } of [...tokens, ...comments]) {
          const [game] = others.find(([, pattern]) => pattern.test(value)) ?? [];
          if (game)
            context.report({ loc, message: `Only games/${game}/ names it. Ask the registry.` });
        }
      },
    };
  },
};

const plugins = {
  layout: {
    rules: { 'one-way': oneWay, 'pure-imports': pureImports, 'no-game-names': noGameNames },
  },
};

/** `mayNameGames` lists the files beside the registry that may. */
export function layers(root, order, mayNameGames = []) {
  const files = [`${root}/**/*.{ts,tsx}`];
  return [
    { files, plugins, rules: { 'layout/one-way': ['error', { root, order }] } },
    {
      files,
      ignores: ['games/index.*', ...mayNameGames].map((path) => `${root}/${path}`),
      rules: { 'layout/no-game-names': ['error', { root }] },
    },
  ];
}

/** `paths` are folders and files, in which `*` stands for any one name. */
export function pure(root, paths) {
  const message = 'Pure code is given its time and chance, and does no I/O.';
  const globals = 'Date performance crypto process console fetch setTimeout setInterval globalThis';
  const allowed = `^(${paths.join('|').replaceAll('*', '[^/]+')})(/|$)`;
  return {
    files: paths.map((path) => `${root}/${path}${path.endsWith('.ts') ? '' : '/**'}`),
    rules: {
      'layout/pure-imports': ['error', { root, allowed }],
      'no-restricted-globals': ['error', ...globals.split(' ').map((name) => ({ name, message }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message }],
    },
  };
}
