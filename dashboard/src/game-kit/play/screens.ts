import type { Game, GameEvent } from '@/api/sdk.ts';
import type { ReactNode } from 'react';
import type { Announcement, Showing } from './announcement.ts';
import type { TuneName } from './tunes.ts';

/** What a seat shows besides its name. */
export interface SeatMarks {
  readonly isActive: boolean;
  readonly isDimmed?: boolean;
  readonly cards?: number;
  /** Shows a star, which this describes. */
  readonly star?: string;
  /** Done with what the table waits for. Say how in `tag`. */
  readonly isTicked?: boolean;
  readonly tag?: string;
  readonly note?: ReactNode;
}

/** How the screens treat one type of event. */
export interface EventStyle {
  readonly tune?: TuneName;
  /** Shown large for a moment, although nothing in it is said aloud. */
  readonly isBanner?: boolean;
  /** `skipped` leaves the news line as it was. `hidden` empties it, but is still read out. */
  readonly news?: 'skipped' | 'hidden';
}

export type EventStyles = Partial<Record<GameEvent['__typename'], EventStyle>>;

/** A sound, and words for the TV's voice. */
export interface Cue {
  readonly tune?: TuneName;
  readonly words: string;
  /** Said after `words`, in a language of its own. */
  readonly quote?: { readonly words: string; readonly language: string };
}

/** In these, `seat` is who holds the screen, or null for a screen that the whole room sees. */
export interface EventRules {
  readonly styles: EventStyles;
  /** Changes how something said aloud is shown. Null leaves it out. */
  adjust?(announcement: Announcement, seat: number | null): Announcement | null;
  /** Whether a later event ends an announcement, or takes it out of the queue. */
  isCutShort(event: GameEvent, later: GameEvent, seat: number | null): boolean;
  /** Whether the table moved on with a later event. A screen that is behind shows it no longer than the table had it. */
  endsWith?(event: GameEvent, later: GameEvent): boolean;
  /** For an event whose `text` ends in words of another language. */
  quoteOf?(event: GameEvent): Cue['quote'];
  /** For an announcement that is not simply read out. */
  cueOf?(showing: Showing): Cue | undefined;
}

export type TableViewProps<Own> = { readonly game: Own; readonly showing: Showing | null };

/** What a game adds to the phone and the TV. */
export interface GameScreens<Own extends Game = Game> {
  readonly events: EventRules;
  /** For the lobby: the setting that matters most. */
  describeSettings(game: Own): string | null;
  /** For the results: how a seat did. */
  scoreOf(game: Own, seat: number): string | null;
  /** What is going on, in a few words. `seat` is who reads it, or null for the room. */
  headline(game: Own, seat: number | null): string;
  /** The words on the host's button for `advance`. */
  advanceLabel(game: Own): string;
  /** Above the headline, such as the part of the game that has been reached. */
  badge?(game: Own): string | null;
  seatMarks(game: Own, seat: number): SeatMarks;
  /** The middle of the table: the announcement that is showing, or else what lies there. */
  TableView(this: void, props: TableViewProps<Own>): ReactNode;
  Controls(this: void, props: { game: Own }): ReactNode;
}
