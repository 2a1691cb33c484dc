export const LEAGUE_GAME_KINDS = ['DISTRACTION', 'NO_PASS'] as const;
export type LeagueGameKind = (typeof LEAGUE_GAME_KINDS)[number];

/** A calendar day, as 2027-03-31. Days compare rightly as text. */
export type Day = string;

/** What one player did in a game that the service judged. Stored with the result. */
export interface Feats {
  readonly longestPile?: number;
  readonly bluffs?: number;
  readonly bluffsUnchallenged?: number;
  readonly challenges?: number;
  readonly challengesWon?: number;
  readonly distractions?: number;
  readonly distractionsWithstood?: number;
  readonly phrasesRecalled?: number;
  /** Of the phrases that this player wrote, the one missed most often. */
  readonly stumper?: { readonly text: string; readonly misses: number };
}

export interface Place {
  readonly memberId: string;
  readonly place: number;
  readonly feats?: Feats;
}

/** A result as the figures see it. */
export interface Played {
  readonly id: string;
  readonly kind: LeagueGameKind;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** The date of its night, or else its calendar day in the league's time zone. */
  readonly day: Day;
  readonly round: number | null;
  readonly table: number | null;
  /** In order of place, and then of name. */
  readonly places: readonly Place[];
}

/** The results that are not void, in the order in which they were played. */
export type History = readonly Played[];

/** Gives a member's folded name, which settles every tie that would otherwise go by entry. */
export type NameKeyOf = (memberId: string) => string;
