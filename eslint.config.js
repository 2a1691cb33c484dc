import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers, pure } from './scripts/lib/eslint-layers.js';

/** Each may import only those before it. */
const SERVER_ORDER = [
  ...['support', 'db', 'settings.ts', 'files', 'engine/rules', 'engine/bots', 'engine/runtime'],
  ...['accounts', 'decks', 'lobby', 'history', 'leagues', 'admin', 'services.ts', 'demo', 'api'],
  ...['games', 'schema.ts', 'server.ts', 'cli'],
];
const PURE = [
  ...[
    'support/collections.ts',
    'support/random.ts',
    'support/refusal.ts',
    'support/text.ts',
    'decks/prompt-deck.ts',
  ],
  ...['engine/rules', 'engine/bots', 'games/*/rules', 'games/*/bot'],
];

const DASHBOARD_ORDER =
  `generated api session kit game-kit/play game-kit game-kit/replay game-kit/figures games
  play/night play/live play/table play/entry play/phone play/tv history/list history/player history/replay
  importing decks/editor decks decks/import leagues leagues/figures leagues/results leagues/import leagues/people
  leagues/schedule leagues/embed leagues/review leagues/nights leagues/league account admin app old-browsers`.split(
    /\s+/,
  );

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/generated',
    '**/.next',
    '**/next-env.d.ts',
    'dashboard/out',
    '.cache',
    'client/src/schema.ts',
    'client/src/club/schema.ts',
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
  layers('dashboard/src', DASHBOARD_ORDER),
  layers('server/src', SERVER_ORDER, ['demo/cast.ts']),
  pure('server/src', PURE),
);
