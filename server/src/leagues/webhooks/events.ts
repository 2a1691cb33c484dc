import type { Night } from '../snapshot/rows.ts';

/** What a webhook can ask for. */
export const TOPICS = ['RESULTS', 'NIGHT_UPCOMING', 'NIGHT_ENDED', 'CHAMPION'] as const;
export type Topic = (typeof TOPICS)[number];

export const COUNTED_ACTIONS = ['recorded', 'corrected', 'voided', 'restored', 'removed'] as const;
export type CountedAction = (typeof COUNTED_ACTIONS)[number];
export type ResultCounts = Readonly<Record<CountedAction, number>>;
/** A result that is removed, as when its import is undone, leaves nothing to tell but a count. */
export type ResultAction = Exclude<CountedAction, 'removed'>;

export type NightPlan = Pick<Night, 'id' | 'date' | 'startTime' | 'place'>;

export type PlanEvent = {
  readonly type: 'night.upcoming' | 'night.moved' | 'night.cancelled';
  readonly subject: NightPlan;
};

export type ChampionEvent = {
  readonly type: 'season.won';
  readonly subject: { readonly id: string; readonly championIds: readonly string[] };
};

/** As it is queued. People's names and figures are filled in when it is sent. */
export type LeagueEvent =
  | { readonly type: `result.${ResultAction}`; readonly subject: { readonly id: string } }
  | { readonly type: 'results.changed'; readonly subject: ResultCounts }
  | { readonly type: 'night.ended'; readonly subject: { readonly id: string } }
  | PlanEvent
  | ChampionEvent
  | { readonly type: 'webhook.test'; readonly subject: Readonly<Record<string, never>> };

/** An event with all that any format says of it. */
export interface News {
  readonly type: LeagueEvent['type'];
  readonly at: Date;
  readonly league: { readonly id: string; readonly name: string; readonly url: string | null };
  /** For programs. */
  readonly data: object;
  /** For people, as are `lines`. Plain text, which holds whatever users typed. */
  readonly title: string;
  readonly lines: readonly string[];
}
