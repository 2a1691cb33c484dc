import type { Game } from '@/api/sdk.ts';
import type { GameDefinition, Settings } from '@/game-kit/definition.ts';

/** What the next game is to be. */
export interface GameChoice {
  readonly game: GameDefinition;
  readonly spoken: boolean;
  readonly family: boolean;
  /** Empty for the default deck. */
  readonly deckIds: readonly string[];
  /** Only what differs from the defaults, as some of those follow `spoken`. */
  readonly changes: Settings;
}

export function settingsOf({ game, spoken, changes }: GameChoice): Settings {
  return { earshotSeconds: 15, botDelayMs: null, ...game.defaults(spoken), ...changes };
}

/** For `GameDefinition.create`. An emptied box means the default. */
export function inputOf(choice: GameChoice): Settings {
  const { game, spoken, family, deckIds } = choice;
  const decks = game.deckLabel && deckIds.length > 0 && { deckIds };
  const filled = Object.entries(settingsOf(choice)).filter(([, value]) => value !== null);
  return { ...Object.fromEntries(filled), spoken, family, ...decks };
}

/** The choice that gives this game again. */
export function choiceOf(game: GameDefinition, played: Game): GameChoice {
  const deckIds = 'deckIds' in played ? played.deckIds : [];
  const { settings, isFamily: family } = played;
  const usual: GameChoice = { game, spoken: settings.spoken, family, deckIds, changes: {} };
  const defaults = settingsOf(usual);
  const changes = Object.entries(settings as Settings).filter(
    ([name, value]) => name in defaults && defaults[name] !== value,
  );
  return { ...usual, changes: Object.fromEntries(changes) };
}
