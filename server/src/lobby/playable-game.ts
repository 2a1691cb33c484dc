import type { Someone } from '../accounts/caller.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Decks } from '../decks/decks.ts';
import type { GameRules } from '../engine/rules/game-rules.ts';
import type { GameState, GameTypes } from '../engine/rules/types.ts';
import type { GameModule } from '../engine/runtime/game-module.ts';
import { Refusal } from '../support/refusal.ts';

/** What a game may fetch its props from. */
export interface PropSources {
  readonly prisma: PrismaClient;
  readonly decks: Decks;
}

/** The part of a game's plug-in that opening and running a table takes. */
export interface PlayableGame<G extends GameTypes = GameTypes> extends Omit<
  GameModule<G>,
  'loadProps'
> {
  /** Every setting that the game has. */
  readonly defaultSettings: G['settings'];
  /** As `GameModule.loadProps`. Without it, the props are null. */
  loadProps?(state: GameState<G>, sources: PropSources): Promise<G['props']>;
  /**
   * Refuses, as NOT_FOUND, settings that name something that this player may not use. Asked when a
   * lobby or a rematch opens, and again when the game starts.
   */
  checkRights?(player: Someone, settings: G['settings'], sources: PropSources): Promise<void>;
}

export function pluginOf<P extends { rules: GameRules }>(plugins: readonly P[], kind: string): P {
  const plugin = plugins.find(({ rules }) => rules.kind === kind);
  if (!plugin) throw new Refusal('UNAVAILABLE', 'This game needs a newer release.');
  return plugin;
}

export function moduleOf(plugin: PlayableGame, sources: PropSources): GameModule {
  const { rules, bot } = plugin;
  const loadProps = async (state: GameState): Promise<unknown> =>
    (await plugin.loadProps?.(state, sources)) ?? null;
  return { rules, bot, loadProps };
}
