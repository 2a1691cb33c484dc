import { readStored, writeStored } from '@/kit/index.ts';
import {
  type Game,
  type GameEvent,
  type RecallNight,
  RecallNightError,
  type Table,
} from '@/api/sdk.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { AnnouncementQueue, type Progress, type Showing } from './announcement-queue.ts';

export type Screen = 'play' | 'tv';

/** All that a screen draws from. */
export interface Live {
  readonly screen: Screen;
  readonly client: RecallNight;
  readonly table: Table;
  readonly game: Game;
  /** The game before a pause, so that half-entered moves can outlast it. */
  readonly unpaused: Game;
  readonly showing: Showing | null;
  /** The newest event that holds nothing said aloud. There is no list of them to scroll. */
  readonly news: GameEvent | null;
  readonly isReconnecting: boolean;
}

/** More events than a busy table makes in the longest earshot. */
const CATCH_UP_EVENTS = 300;

/** The screen says these already. */
const NOT_NEWS = new Set(['TurnStarted', 'GuessingStarted', 'GameCreated', 'ChallengeWaived']);

function readProgress(key: string, newestSeq: number): Progress {
  const [seq = 0, beats = 0] = (readStored(key) ?? '').split(' ').map(Number);
  const earliest = Math.max(1, newestSeq - CATCH_UP_EVENTS);
  return seq >= earliest && seq <= newestSeq + 1 ? { seq, beats } : { seq: earliest, beats: 0 };
}

function latestNews(news: GameEvent | null, events: readonly GameEvent[]): GameEvent | null {
  const event = events.findLast(({ __typename }) => !NOT_NEWS.has(__typename));
  if (!event) return news;
  return event.showForMs === null ? event : null;
}

/** Feeds a screen until the client is closed. It resolves when there is no more to hear. */
export async function followGame(
  client: RecallNight,
  screen: Screen,
  gameId: string,
  draw: (live: Live) => void,
): Promise<void> {
  const first = await client.game(gameId);
  if (!first) throw new RecallNightError('NOT_FOUND', 'There is no such game.');
  const progressKey = `recall-night.heard.${screen}.${gameId}`;
  const progress = readProgress(progressKey, first.seq);
  const table = await client.follow(gameId, { after: progress.seq - 1 });
  const { game } = table;
  let live: Live = {
    screen,
    client,
    table,
    game,
    unpaused: game,
    showing: null,
    news: null,
    isReconnecting: false,
  };
  const change = (changes: Partial<Live>): void => draw((live = { ...live, ...changes }));

  const announcements = new AnnouncementQueue({
    progress,
    isShared: screen === 'tv',
    serverNow: () => client.now(),
    onProgress: ({ seq, beats }) =>
      writeStored(progressKey, hasEnded(live.game) ? null : `${seq} ${beats}`),
    onShow: (showing) => change({ showing }),
  });
  const noteVisibility = (): void => announcements.setVisible(!document.hidden);
  noteVisibility();
  document.addEventListener('visibilitychange', noteVisibility);
  client.onStateChange((state) => {
    if (state !== 'closed') return change({ isReconnecting: state === 'reconnecting' });
    announcements.stop();
    document.removeEventListener('visibilitychange', noteVisibility);
  });

  for await (const update of table) {
    const { game, events } = update;
    const unpaused = game.status === 'PAUSED' ? live.unpaused : game;
    change({ game, unpaused, news: latestNews(live.news, events) });
    announcements.hear(update);
  }
}
