import type { GameState, GameTypes } from '../engine/rules/types.ts';
import type { PlayableGame } from '../lobby/playable-game.ts';

export interface FinishedGame<G extends GameTypes = GameTypes> {
  readonly state: GameState<G>;
  readonly facts: G['facts'];
  /** By seat. Null for a bot. */
  readonly memberIds: readonly (string | null)[];
}

/** One member's feats in one game. */
export interface FeatsInGame<Feats> {
  readonly resultId: string;
  readonly feats: Feats;
}

export interface Mark {
  readonly value: number;
  /** The figure in words, such as "7 of 9 challenges won". */
  readonly summary: string;
  /** Set for a record made in a single game. */
  readonly resultId: string | null;
}

export interface RecordRule<Feats> {
  readonly title: string;
  readonly explanation: string;
  /** For the schema's `LeagueRecordKind`. */
  readonly description: string;
  /** One member's mark, from all their games in order of play. */
  measure(career: readonly FeatsInGame<Feats>[]): Mark | null;
}

export interface BadgeRule<Feats> {
  readonly title: string;
  readonly explanation: string;
  isEarnedBy(feats: Feats): boolean;
}

/** A game's records and badges, by their names in the API, and what they are worked out from. */
export interface Honours<G extends GameTypes = GameTypes, Feats extends object = object> {
  readonly records: Readonly<Record<string, RecordRule<Feats>>>;
  readonly badges: Readonly<Record<string, BadgeRule<Feats>>>;
  /** Stored for good with the seat's place, as is whatever else it returns. */
  featsOf(game: FinishedGame<G>, seat: number): { readonly feats: Feats };
  /** Puts today's names into stored feats that mention a member. */
  withNames?(stored: { readonly feats: Feats }, nameOf: (memberId: string) => string): Feats;
}

/** The part of a game's plug-in that leagues use. Standings and ratings need only its places. */
export interface LeagueGame<G extends GameTypes = GameTypes> extends PlayableGame<G> {
  /** What an imported file may call it beside its title, in lower case and with no spaces. */
  readonly spellings?: readonly string[];
  readonly honours?: Honours<G>;
}
