import {
  DEFAULT_DISTRACTION_SETTINGS,
  distractionRules,
} from '../../games/distraction/rules/rules.ts';
import { DEFAULT_NO_PASS_SETTINGS, noPassRules } from '../../games/no-pass/rules/rules.ts';
import type { TableSettings } from '../../engine/rules/types.ts';
import type { LeagueGameKind } from '../figures/types.ts';

/** What is null or left out has the game's own default. */
export interface TableOptions {
  readonly kind: LeagueGameKind;
  readonly spoken: boolean;
  readonly turnSeconds?: number | null;
  readonly deckId?: string | null;
  readonly orangeCards?: number | null;
  readonly phrasesPerCard?: number | null;
  readonly guessSeconds?: number | null;
}

function withOptions<S extends TableSettings>(defaults: S, options: TableOptions): S {
  const given = Object.entries(options).filter(
    ([name, value]) => name in defaults && value != null,
  );
  return { ...defaults, ...Object.fromEntries(given) };
}

/** Checked here, so that a bad setting is refused before any table is stored. */
export function tableSettings(options: TableOptions): TableSettings {
  if (options.kind === 'NO_PASS') {
    const settings = withOptions(DEFAULT_NO_PASS_SETTINGS, options);
    noPassRules.checkSettings(settings);
    return settings;
  }
  const settings = withOptions(DEFAULT_DISTRACTION_SETTINGS, options);
  distractionRules.checkSettings(settings);
  return settings;
}
