/** A calendar day, as 2027-03-31. Days compare rightly as text. */
export type Day = string;

export interface Place {
  readonly memberId: string;
  /** It ranks the sides, so teammates share it. */
  readonly place: number;
  /** Spelled the same for teammates. Left out for a member who plays alone. */
  readonly team?: string;
  readonly score?: number;
  /** What the player did in a game that the service judged. Only that game knows its shape. */
  readonly feats?: object;
}

/** A result as the figures see it. */
export interface Played {
  readonly id: string;
  readonly kind: string;
  /** Which game: the id of one of the league's own titles, or else the kind. */
  readonly titleId: string;
  /** Null unless the players were one side. */
  readonly isWon: boolean | null;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** The date of its night, or else its calendar day in the league's time zone. */
  readonly day: Day;
  readonly round: number | null;
  readonly table: number | null;
  /** Set for a season's final and its heats, which count in no standings. */
  readonly isFinal?: boolean;
  /** In order of place, and then of name. */
  readonly places: readonly Place[];
}

/** The results that are not void, in the order in which they were played. */
export type History = readonly Played[];

/** Points given or taken by hand. */
export interface Adjustment {
  readonly memberId: string;
  readonly day: Day;
  readonly points: number;
  /** Set for a cell of an imported grid, which stands for the games of that night. */
  readonly isNightScore?: boolean;
}

/** Gives a member's folded name, which settles every tie that would otherwise go by entry. */
export type NameKeyOf = (memberId: string) => string;

export interface MemberNames {
  readonly nameKeyOf: NameKeyOf;
  get(memberId: string): { readonly name: string };
}
