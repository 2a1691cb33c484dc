import type { Game, GameUpdate } from '../sdk.ts';
import { hasEnded } from '../words.ts';
import { isCutShort, type Moment, momentOf } from './moments.ts';

/** How far a screen has got: all before event `seq`, and `beats` parts of that event. */
export interface Mark {
  readonly seq: number;
  readonly beats: number;
}

export interface Showing {
  readonly moment: Moment;
  readonly beat: number;
}

interface EarshotOptions {
  readonly mark: Mark;
  /** A TV belongs to the room, whoever is signed in on it. */
  readonly isShared: boolean;
  readonly serverNow: () => number;
  readonly onMark: (mark: Mark) => void;
  readonly onShow: (showing: Showing | null) => void;
}

/** Older than this, a fanfare is no longer news. */
const FRESH_MS = 3000;
/** A table can outrun the stage, as when the host skips through the reading. */
const LONGEST_QUEUE_MS = 30_000;

/** Shows what is said aloud one thing at a time, once, and only while someone can be looking. */
export class Earshot {
  private queue: Moment[] = [];
  private showing: (Showing & { readonly since: number }) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private game: Game | undefined;
  private isVisible = true;

  constructor(private readonly options: EarshotOptions) {}

  hear(update: GameUpdate): void {
    const before = this.game;
    this.game = update.game;
    const seat = this.options.isShared ? null : update.game.mySeat;
    let proof: readonly number[] | undefined;
    for (const event of update.events) {
      if (event.__typename === 'NumbersRecited') proof = event.numbers ?? undefined;
      this.queue = this.queue.filter((moment) => !isCutShort(moment, event, seat));
      if (this.showing && isCutShort(this.showing.moment, event, seat)) this.showing = null;
      const moment = momentOf(event, seat);
      if (!moment || !this.isWorthShowing(moment, update, before)) continue;
      const isReveal = event.__typename === 'ChallengeSettled';
      const wasTimeOut = isReveal && event.verdict === 'TIME_OUT';
      this.queue.push(
        isReveal ? { ...moment, before, proof: wasTimeOut ? undefined : proof } : moment,
      );
    }
    if (this.showing) this.schedule();
    else this.showNext();
  }

  /** A locked phone can go on hearing. What it heard waits for as long as it is in earshot. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    if (!isVisible || !this.game) return;
    this.dropOlderThan(this.game.settings.earshotSeconds * 1000, FRESH_MS);
    if (!this.showing) this.showNext();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private isWorthShowing(moment: Moment, update: GameUpdate, before: Game | undefined): boolean {
    const { event, beats } = moment;
    if (this.firstBeatOf(moment) >= beats.length) return false;
    const isFresh = Date.parse(update.serverTime) - Date.parse(event.at) < FRESH_MS;
    // An ended game tells all, in earshot or not. Only its last move is still to be seen.
    if (hasEnded(update.game)) return isFresh && before !== undefined;
    return event.showForMs !== null || isFresh;
  }

  private firstBeatOf({ event }: Moment): number {
    const { mark } = this.options;
    return event.seq === mark.seq ? mark.beats : 0;
  }

  private dropOlderThan(saidMs: number, fanfareMs: number): void {
    this.queue = this.queue.filter(({ event }) => {
      const age = this.options.serverNow() - Date.parse(event.at);
      return age < (event.showForMs === null ? fanfareMs : saidMs);
    });
  }

  private showNext(): void {
    const earshotMs = (this.game?.settings.earshotSeconds ?? 0) * 1000;
    this.dropOlderThan(earshotMs + LONGEST_QUEUE_MS, LONGEST_QUEUE_MS);
    const moment = this.isVisible ? this.queue.shift() : undefined;
    if (moment) return this.show(moment, this.firstBeatOf(moment));
    this.stop();
    this.showing = null;
    if (this.game && this.queue.length === 0) {
      this.options.onMark({ seq: this.game.seq + 1, beats: 0 });
    }
    this.options.onShow(null);
  }

  private show(moment: Moment, beat: number): void {
    this.showing = { moment, beat, since: performance.now() };
    // Marked as it starts, so that a reload cannot bring it back.
    this.options.onMark({ seq: moment.event.seq, beats: beat + 1 });
    this.options.onShow(this.showing);
    this.schedule();
  }

  private schedule(): void {
    if (!this.showing) return;
    const { moment, beat, since } = this.showing;
    const isLast = beat === moment.beats.length - 1;
    const longest = isLast && this.queue.length > 0 ? moment.hurriedMs : Infinity;
    const ms = Math.min(moment.beats[beat] ?? 0, longest) - (performance.now() - since);
    this.stop();
    this.timer = setTimeout(() => (isLast ? this.showNext() : this.show(moment, beat + 1)), ms);
  }
}
