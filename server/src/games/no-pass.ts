import { noPassBot } from '../bots/no-pass/bot.ts';
import type { GameModule } from '../live/game-module.ts';
import { noPassRules } from '../rules/no-pass/rules.ts';
import type { NoPass } from '../rules/no-pass/types.ts';

export function noPassModule(): GameModule<NoPass> {
  return { rules: noPassRules, bot: noPassBot, loadProps: () => Promise.resolve(null) };
}
