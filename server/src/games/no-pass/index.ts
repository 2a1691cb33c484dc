import { noPassBot } from './bot/bot.ts';
import type { GameModule } from '../../engine/runtime/game-module.ts';
import { noPassRules } from './rules/rules.ts';
import type { NoPass } from './rules/types.ts';

export function noPassModule(): GameModule<NoPass> {
  return { rules: noPassRules, bot: noPassBot, loadProps: () => Promise.resolve(null) };
}
