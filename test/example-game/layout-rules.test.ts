import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { layers, pure } from '../../scripts/lib/eslint-layers.js';

const TREE = 'test/example-game';
const RULES = 'games/hidden-number/rules/rules.ts';
const config = [...layers(TREE, ['lobby', 'api', 'games']), pure(TREE, ['games/*/rules'])];

test.each([
  [RULES, 'Math.random();', 'Pure code is given'],
  [RULES, 'new Date();', 'Pure code is given'],
  [RULES, "import 'node:fs';", 'Pure code imports'],
  [RULES, "import './types.ts'; 'HIDDEN_NUMBER';", null],
  ['lobby/a.ts', "import '../api/b.ts';", 'Imports run one way'],
  ['api/b.ts', "import '../lobby/a.ts';", null],
  ['api/b.ts', `import '../${RULES}';`, 'Only the registry'],
  ['api/b.ts', "kind === 'HIDDEN_NUMBER';", 'names it'],
  ['api/b.ts', 'hiddenNumberRules;', 'names it'],
  ['api/b.ts', '// For Hidden Number.', 'names it'],
  ['api/b.ts', 'hiddenNumbering, isHiddenNumbering, UNHIDDEN_NUMBER;', null],
])('in %s, ESLint answers `%s` with %s', (file, code, problem) => {
  const messages = new Linter().verify(code, config, join(TREE, file));
  expect(messages.map(({ message }) => message)).toEqual(
    problem ? [expect.stringContaining(problem)] : [],
  );
});
