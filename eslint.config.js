import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const features = [
  'live',
  'accounts',
  'decks',
  'leagues',
  'history',
  'admin',
  'files',
  'games',
  'demo',
];

/** Imports run one way: cli -> api -> live and the features -> db, bots -> rules. */
function layer(folders, forbidden, extraPatterns = []) {
  const upward = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: 'Imports run one way: see docs/architecture.md.',
  };
  return {
    files: folders.map((folder) => `server/src/${folder}/**`),
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...extraPatterns] }] },
  };
}
const packages = { regex: '^[^.]', message: 'Rules and bots are pure: no packages and no I/O.' };

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/generated',
    '**/.next',
    '**/next-env.d.ts',
    'dashboard/out',
    '.cache',
    'client/src/schema.ts',
  ]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**', '*.config.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // A subscription's resolver declares arguments that only its `subscribe` reads.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  // Its types need the peers, which a normal install leaves out.
  { files: ['bench/**'], extends: [typescript.configs.disableTypeChecked] },
  { files: ['dashboard/src/**'], extends: [reactHooks.configs.flat.recommended] },
  layer(['rules'], ['cli', 'api', 'db', 'bots', 'support', ...features], [packages]),
  layer(['bots'], ['cli', 'api', 'db', 'support', ...features], [packages]),
  layer(['db', 'support'], ['cli', 'api', ...features]),
  layer(features, ['cli', 'api']),
  layer(['api'], ['cli']),
);
