import type { Game, GameUpdate } from '@/api/sdk.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { isCutShort, type Announcement, announcementOf } from '@/game-kit/play/announcement.ts';

/** How far a screen has got: all before event `seq`, and `beats` parts of that event. */
export interface Progress {
  readonly seq: number;
  readonly beats: number;
}

export interface Showing {
  readonly announcement: Announcement;
  readonly beat: number;
}

interface QueueOptions {
  readonly progress: Progress;
  /** A TV belongs to the room, whoever is signed in on it. */
  readonly isShared: boolean;
  readonly serverNow: () => number;
  readonly onProgress: (progress: Progress) => void;
  readonly onShow: (showing: Showing | null) => void;
}

/** Older than this, a banner is no longer news. */
const FRESH_MS = 3000;
/** A table can outrun the stage, as when the host skips through the reading. */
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
    const seat = this.options.isShared ? null : update.game.mySeat;
    let proof: readonly number[] | undefined;
    for (const event of update.events) {
      if (event.__typename === 'NumbersRecited') proof = event.numbers ?? undefined;
      this.queue = this.queue.filter((announcement) => !isCutShort(announcement, event, seat));
      if (this.showing && isCutShort(this.showing.announcement, event, seat)) this.showing = null;
      const announcement = announcementOf(event, seat);
      if (!announcement || !this.isWorthShowing(announcement, update, before)) continue;
      const isReveal = event.__typename === 'ChallengeSettled';
      const wasTimeOut = isReveal && event.verdict === 'TIME_OUT';
      this.queue.push(
        isReveal
          ? { ...announcement, before, proof: wasTimeOut ? undefined : proof }
          : announcement,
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

  private isWorthShowing(
    announcement: Announcement,
    update: GameUpdate,
    before: Game | undefined,
  ): boolean {
    const { event, beats } = announcement;
    if (this.firstBeatOf(announcement) >= beats.length) return false;
    const isFresh = Date.parse(update.serverTime) - Date.parse(event.at) < FRESH_MS;
    // An ended game tells all, in earshot or not. Only its last move is still to be seen.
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
