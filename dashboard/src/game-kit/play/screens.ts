import type { ReactNode } from 'react';
import type { Showing } from '@/play/live/announcement-queue.ts';
import type { Game, RecallNight } from '@/api/sdk.ts';

/** What a seat shows besides its name. */
export interface SeatMarks {
  readonly isActive: boolean;
  readonly isDimmed?: boolean;
  readonly cards?: number;
  readonly hasWildCard?: boolean;
  /** Done with what the table waits for. Say how in `tag`. */
  readonly isTicked?: boolean;
  readonly tag?: string;
  readonly note?: string;
}

export type Settings = Readonly<Record<string, string | number | boolean | null>>;

export type Setting = { readonly name: string; readonly label: string } & (
  | { readonly min: number; readonly max: number; readonly hint?: string }
  | { readonly options: readonly { readonly value: string; readonly label: string }[] }
);

/** All that one game adds to the home page, the phone and the TV. */
export interface GameScreens<Own extends Game = Game> {
  readonly pitch: string;
  readonly players: string;
  readonly rules: readonly string[];
  readonly usesDeck: boolean;
  readonly settings: readonly Setting[];
  defaults(isSpoken: boolean): Settings;
  create(client: RecallNight, settings: Settings): Promise<Game>;
  /** What is going on, in a few words. `seat` is who reads it, or null for the room. */
  headline(game: Own, seat: number | null): string;
  /** The words on the host's button for `advance`. */
  advanceLabel(game: Own): string;
  badge(game: Own): string | null;
  seatMarks(game: Own, seat: number): SeatMarks;
  /** The middle of the table: the announcement that is showing, or else what lies there. */
  TableView(this: void, props: { game: Own; showing: Showing | null }): ReactNode;
  Controls(this: void, props: { game: Own }): ReactNode;
}
