import type { GamePlugin } from '../plugin.ts';
import { noPassBot } from './bot/bot.ts';
import { honours } from './honours.ts';
import { DEFAULT_NO_PASS_SETTINGS, noPassRules } from './rules/rules.ts';
import type { NoPass } from './rules/types.ts';

export const plugin: GamePlugin<NoPass> = {
  rules: noPassRules,
  bot: noPassBot,
  defaultSettings: DEFAULT_NO_PASS_SETTINGS,
  spellings: ['np'],
  honours,
  loadApi: () => import('./api/index.ts'),
};
