import type { Game, GameEvent, GameUpdate } from '@/api/sdk.ts';
import type { Announcement, Showing } from '@/game-kit/play/announcement.ts';
import type { EventRules } from '@/game-kit/play/screens.ts';
import { hasEnded } from '@/game-kit/play/words.ts';

/** How far a screen has got: all before event `seq`, `beats` parts of it, and so much of the next. */
export interface Progress {
  readonly seq: number;
  readonly beats: number;
  readonly shownMs: number;
}

/** An announcement, and how much of it is still to show. */
interface Queued extends Showing {
  readonly shownMs: number;
  /** How long it lasted at the table, once a later event has ended it there. */
  lastedMs: number;
}

interface QueueOptions {
  readonly rules: EventRules;
  readonly progress: Progress;
  /** A TV shows what the whole room may see, whoever is signed in on it. */
  readonly isShared: boolean;
  readonly serverNow: () => number;
  readonly onProgress: (progress: Progress) => void;
  readonly onShow: (showing: Showing | null) => void;
  /** What was showing went before its time. */
  readonly onCutShort: () => void;
}

/** A banner older than this is not shown. */
const FRESH_MS = 3000;
const BANNER_MS = 1500;
const HURRIED_BANNER_MS = 1000;
const HURRIED_MS = 1500;
/** Events can come faster than they are shown, as when the host skips ahead. */
const LONGEST_QUEUE_MS = 30_000;

function isBanner({ event }: Announcement): boolean {
  return event.showForMs === null;
}

function isLastBeat({ announcement, beat }: Showing): boolean {
  return beat >= announcement.beats.length - 1;
}

function nextBeat(queued: Queued): Queued {
  return { ...queued, beat: queued.beat + 1, shownMs: 0 };
}

/** Shows what is said aloud one thing at a time, once, and only while someone can be looking. */
export class AnnouncementQueue {
  private queue: Queued[] = [];
  private showing: (Queued & { readonly since: number }) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private game: Game | undefined;
  private isVisible = true;

  constructor(private readonly options: QueueOptions) {}

  hear(update: GameUpdate): void {
    const before = this.game;
    this.game = update.game;
    for (const event of update.events) {
      this.yieldTo(event);
      const announcement = this.announcementOf({ event, batch: update.events, before });
      if (!announcement || !this.isWorthShowing(announcement, update)) continue;
      const { seq, beats, shownMs } = this.options.progress;
      const start = event.seq === seq ? { beat: beats, shownMs } : { beat: 0, shownMs: 0 };
      this.queue.push({ announcement, ...start, lastedMs: Infinity });
    }
    if (this.showing) this.schedule();
    else this.showNext();
  }

  /** A locked phone still gets events. They stay queued for `earshotSeconds`. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    if (!isVisible) return this.putBack();
    if (!this.game) return;
    this.dropOlderThan(this.game.settings.earshotSeconds * 1000, FRESH_MS);
    if (!this.showing) this.showNext();
  }

  stop(): void {
    this.putBack();
  }

  /** What is showing keeps the rest of its time, for after an unlock or a reload. */
  private putBack(): void {
    clearTimeout(this.timer);
    if (!this.showing) return;
    const rest = { ...this.showing, shownMs: Math.round(performance.now() - this.showing.since) };
    this.showing = null;
    this.queue.unshift(rest);
    this.noteProgress(rest);
    this.options.onShow(null);
  }

  private noteProgress({ announcement, beat, shownMs }: Queued): void {
    this.options.onProgress({ seq: announcement.event.seq, beats: beat, shownMs });
  }

  private yieldTo(later: GameEvent): void {
    this.queue = this.queue.filter(({ announcement }) => !this.isCutShort(announcement, later));
    if (this.showing && this.isCutShort(this.showing.announcement, later)) {
      this.showing = null;
      this.options.onCutShort();
    }
    for (const queued of this.showing ? [this.showing, ...this.queue] : this.queue) {
      const { event } = queued.announcement;
      if (!this.options.rules.endsWith?.(event, later)) continue;
      queued.lastedMs = Math.min(queued.lastedMs, Date.parse(later.at) - Date.parse(event.at));
    }
  }

  private get seat(): number | null {
    return this.options.isShared ? null : (this.game?.mySeat ?? null);
  }

  private announcementOf(heard: Omit<Announcement, 'beats' | 'hurriedMs'>): Announcement | null {
    const { rules } = this.options;
    const { showForMs, __typename } = heard.event;
    if (showForMs === null) {
      const banner = { ...heard, beats: [BANNER_MS], hurriedMs: HURRIED_BANNER_MS };
      return rules.styles[__typename]?.isBanner ? banner : null;
    }
    const plain = { ...heard, beats: [showForMs], hurriedMs: HURRIED_MS };
    return rules.adjust ? rules.adjust(plain, this.seat) : plain;
  }

  /** A banner always gives way to something that is said aloud. */
  private isCutShort({ event }: Announcement, later: GameEvent): boolean {
    if (event.showForMs === null && later.showForMs !== null) return true;
    return this.options.rules.isCutShort(event, later, this.seat);
  }

  private isWorthShowing(announcement: Announcement, update: GameUpdate): boolean {
    const { event, before } = announcement;
    const isFresh = Date.parse(update.serverTime) - Date.parse(event.at) < FRESH_MS;
    // An ended game sends old events in full. Only its last move should be announced.
    if (hasEnded(update.game)) return isFresh && before !== undefined;
    return event.showForMs !== null || isFresh;
  }

  private dropOlderThan(saidMs: number, bannerMs: number): void {
    this.queue = this.queue.filter(({ announcement: { event } }) => {
      const age = this.options.serverNow() - Date.parse(event.at);
      return age < (event.showForMs === null ? bannerMs : saidMs);
    });
  }

  private showNext(): void {
    const earshotMs = (this.game?.settings.earshotSeconds ?? 0) * 1000;
    this.dropOlderThan(earshotMs + LONGEST_QUEUE_MS, LONGEST_QUEUE_MS);
    while (this.isVisible) {
      const next = this.queue.shift();
      if (!next) break;
      if (next.shownMs < this.lengthOf(next)) return this.show(next);
      if (!isLastBeat(next)) return this.show(nextBeat(next));
    }
    clearTimeout(this.timer);
    this.showing = null;
    if (this.game && this.queue.length === 0) {
      this.options.onProgress({ seq: this.game.seq + 1, beats: 0, shownMs: 0 });
    }
    this.options.onShow(null);
  }

  private show(queued: Queued): void {
    this.showing = { ...queued, since: performance.now() - queued.shownMs };
    this.noteProgress(queued);
    this.options.onShow(this.showing);
    this.schedule();
  }

  /** A banner that waits takes no time from what is said aloud. */
  private lengthOf(queued: Queued): number {
    const { announcement, beat, lastedMs } = queued;
    const isHurried =
      isLastBeat(queued) &&
      this.queue.some((waiting) => isBanner(announcement) || !isBanner(waiting.announcement));
    const hurriedMs = isHurried ? announcement.hurriedMs : Infinity;
    return Math.min(announcement.beats[beat] ?? 0, hurriedMs, lastedMs);
  }

  private schedule(): void {
    const { showing } = this;
    if (!showing) return;
    const goOn = (): void => {
      if (showing.lastedMs < (showing.announcement.event.showForMs ?? 0)) this.options.onCutShort();
      if (isLastBeat(showing)) this.showNext();
      else this.show(nextBeat(showing));
    };
    clearTimeout(this.timer);
    this.timer = setTimeout(goOn, this.lengthOf(showing) - (performance.now() - showing.since));
  }
}
