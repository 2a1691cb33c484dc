import type { Game, GameEvent, GameUpdate } from '@/api/sdk.ts';
import type { Announcement, Showing } from '@/game-kit/play/announcement.ts';
import type { EventRules } from '@/game-kit/play/screens.ts';
import { hasEnded } from '@/game-kit/play/words.ts';

/** How far a screen has got: all before event `seq`, and `beats` parts of that event. */
export interface Progress {
  readonly seq: number;
  readonly beats: number;
}

interface QueueOptions {
  readonly rules: EventRules;
  readonly progress: Progress;
  /** A TV shows what the whole room may see, whoever is signed in on it. */
  readonly isShared: boolean;
  readonly serverNow: () => number;
  readonly onProgress: (progress: Progress) => void;
  readonly onShow: (showing: Showing | null) => void;
}

/** A banner older than this is not shown. */
const FRESH_MS = 3000;
const BANNER_MS = 1500;
const HURRIED_BANNER_MS = 1000;
const HURRIED_MS = 1500;
/** Events can come faster than they are shown, as when the host skips ahead. */
const LONGEST_QUEUE_MS = 30_000;

/** Shows what is said aloud one thing at a time, once, and only while someone can be looking. */
export class AnnouncementQueue {
  private queue: Announcement[] = [];
  private showing: (Showing & { readonly since: number }) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private game: Game | undefined;
  private isVisible = true;

  constructor(private readonly options: QueueOptions) {}

  hear(update: GameUpdate): void {
    const before = this.game;
    this.game = update.game;
    for (const event of update.events) {
      this.queue = this.queue.filter((waiting) => !this.isCutShort(waiting, event));
      if (this.showing && this.isCutShort(this.showing.announcement, event)) this.showing = null;
      const announcement = this.announcementOf({ event, batch: update.events, before });
      if (announcement && this.isWorthShowing(announcement, update)) this.queue.push(announcement);
    }
    if (this.showing) this.schedule();
    else this.showNext();
  }

  /** A locked phone still gets events. They stay queued for `earshotSeconds`. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    if (!isVisible || !this.game) return;
    this.dropOlderThan(this.game.settings.earshotSeconds * 1000, FRESH_MS);
    if (!this.showing) this.showNext();
  }

  stop(): void {
    clearTimeout(this.timer);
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
    const { event, beats, before } = announcement;
    if (this.firstBeatOf(announcement) >= beats.length) return false;
    const isFresh = Date.parse(update.serverTime) - Date.parse(event.at) < FRESH_MS;
    // An ended game sends old events in full. Only its last move should be announced.
    if (hasEnded(update.game)) return isFresh && before !== undefined;
    return event.showForMs !== null || isFresh;
  }

  private firstBeatOf({ event }: Announcement): number {
    const { progress } = this.options;
    return event.seq === progress.seq ? progress.beats : 0;
  }

  private dropOlderThan(saidMs: number, bannerMs: number): void {
    this.queue = this.queue.filter(({ event }) => {
      const age = this.options.serverNow() - Date.parse(event.at);
      return age < (event.showForMs === null ? bannerMs : saidMs);
    });
  }

  private showNext(): void {
    const earshotMs = (this.game?.settings.earshotSeconds ?? 0) * 1000;
    this.dropOlderThan(earshotMs + LONGEST_QUEUE_MS, LONGEST_QUEUE_MS);
    const announcement = this.isVisible ? this.queue.shift() : undefined;
    if (announcement) return this.show(announcement, this.firstBeatOf(announcement));
    this.stop();
    this.showing = null;
    if (this.game && this.queue.length === 0) {
      this.options.onProgress({ seq: this.game.seq + 1, beats: 0 });
    }
    this.options.onShow(null);
  }

  private show(announcement: Announcement, beat: number): void {
    this.showing = { announcement, beat, since: performance.now() };
    // Marked as it starts, so that a reload cannot bring it back.
    this.options.onProgress({ seq: announcement.event.seq, beats: beat + 1 });
    this.options.onShow(this.showing);
    this.schedule();
  }

  private schedule(): void {
    if (!this.showing) return;
    const { announcement, beat, since } = this.showing;
    const isLast = beat === announcement.beats.length - 1;
    const longest = isLast && this.queue.length > 0 ? announcement.hurriedMs : Infinity;
    const ms = Math.min(announcement.beats[beat] ?? 0, longest) - (performance.now() - since);
    this.stop();
    this.timer = setTimeout(
      () => (isLast ? this.showNext() : this.show(announcement, beat + 1)),
      ms,
    );
  }
}
