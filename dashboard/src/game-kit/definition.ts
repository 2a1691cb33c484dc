import type { Game, GameKind, RecallNight } from '@/api/sdk.ts';
import type * as Api from '@/generated/graphql.ts';
import type { Tone } from '@/kit/index.ts';
import type { ComponentType, ReactNode } from 'react';
import type { GameScreens } from './play/screens.ts';

export type Settings = Readonly<
  Record<string, string | number | boolean | readonly string[] | null>
>;

export type Setting = { readonly name: string; readonly label: string } & (
  | { readonly min: number; readonly max: number; readonly hint?: string }
  | { readonly options: readonly { readonly value: string; readonly label: string }[] }
);

export interface ReplayProps {
  readonly game: Api.ReplayGameFragment;
  readonly events: readonly Api.ReplayEventFragment[];
}

export type HonourKind = Api.LeagueRecordKind | Api.LeagueBadgeKind;
export type HonourLook = readonly [icon: ComponentType, tone: Tone];

/** What a game's folder gives the registry. Most pages load this, so the large parts are lazy. */
export interface GameDefinition {
  readonly kind: GameKind;
  readonly title: string;
  readonly pitch: string;
  readonly players: string;
  readonly rules: readonly string[];
  readonly color: 'blue' | 'purple';
  /** For its card on the home page. */
  readonly picture: ReactNode;
  /** One or two characters, for its icon in a list of games. */
  readonly symbol: string;
  /** The label of the deck picker, for a game that is played with a deck. */
  readonly deckLabel?: string;
  readonly settings: readonly Setting[];
  defaults(isSpoken: boolean): Settings;
  /** A change of settings that is worth offering beside the plain rematch. */
  nextGame?(played: Game): { readonly label: string; readonly changes: Settings };
  create(client: RecallNight, settings: Settings): Promise<Game>;
  gamesPlayed(statistics: Api.PlayerFiguresFragment): number;
  /** Icons for its league records and badges. One that is left out gets a plain medal. */
  readonly honourLooks?: Partial<Record<HonourKind, HonourLook>>;
  loadScreens(): Promise<{ screens: GameScreens }>;
  readonly Replay: ComponentType<ReplayProps>;
  readonly Figures: ComponentType<{ statistics: Api.PlayerFiguresFragment }>;
}
