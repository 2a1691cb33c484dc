import { type GameEvent, type RecallNight, RecallNightError } from '@/api/sdk.ts';
import { forgetOldEntry } from '@/game-kit/play/entry.ts';
import type { Live, Screen } from '@/game-kit/play/live.ts';
import type { EventRules } from '@/game-kit/play/screens.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { gameOf, titleOf } from '@/games/index.ts';
import { readStored, writeStored } from '@/kit/index.ts';
import { AnnouncementQueue, type Progress } from './announcement-queue.ts';
import { styleOf } from './event-styles.ts';

/** More events than a busy table makes in the largest `earshotSeconds`. */
const CATCH_UP_EVENTS = 300;

function readProgress(key: string, newestSeq: number): Progress {
  const [seq = 0, beats = 0, shownMs = 0] = (readStored(key) ?? '').split(' ').map(Number);
  const earliest = Math.max(1, newestSeq - CATCH_UP_EVENTS);
  return seq >= earliest && seq <= newestSeq + 1
    ? { seq, beats, shownMs }
    : { seq: earliest, beats: 0, shownMs: 0 };
}

function latestNews(
  news: GameEvent | null,
  events: readonly GameEvent[],
  rules: EventRules,
): GameEvent | null {
  const event = events.findLast((each) => styleOf(each, rules).news !== 'skipped');
  if (!event) return news;
  return event.showForMs === null ? event : null;
}

/** Feeds a screen until `signal` aborts. It resolves when no more updates will come. */
export async function followGame(
  client: RecallNight,
  screen: Screen,
  gameId: string,
  signal: AbortSignal,
  draw: (live: Live) => void,
): Promise<void> {
  const first = await client.game(gameId);
  if (!first) throw new RecallNightError('NOT_FOUND', 'There is no such game.');
  const definition = gameOf(first.kind);
  if (!definition) throw new Error(`This dashboard has no screens for ${titleOf(first.kind)}.`);
  const { screens } = await definition.loadScreens();
  const progressKey = `recall-night.heard.${screen}.${gameId}`;
  const progress = readProgress(progressKey, first.seq);
  const table = await client.follow(gameId, { after: progress.seq - 1, withPresence: true });
  if (signal.aborted) return table.close();
  const { game } = table;
  let live: Live = {
    screen,
    screens,
    client,
    table,
    game,
    unpaused: game,
    showing: null,
    news: null,
    timesCutShort: 0,
    isReconnecting: false,
    movesOnTheirWay: 0,
    async send(move) {
      change({ movesOnTheirWay: live.movesOnTheirWay + 1 });
      await move(table).finally(() => change({ movesOnTheirWay: live.movesOnTheirWay - 1 }));
    },
  };
  const change = (changes: Partial<Live>): void => {
    live = { ...live, ...changes };
    if (!signal.aborted) draw(live);
  };

  const announcements = new AnnouncementQueue({
    rules: screens.events,
    progress,
    isShared: screen === 'tv',
    serverNow: () => client.now(),
    onProgress: ({ seq, beats, shownMs }) =>
      writeStored(progressKey, hasEnded(live.game) ? null : `${seq} ${beats} ${shownMs}`),
    onShow: (showing) => change({ showing }),
    onCutShort: () => change({ timesCutShort: live.timesCutShort + 1 }),
  });
  const noteVisibility = (): void => announcements.setVisible(!document.hidden);
  noteVisibility();
  document.addEventListener('visibilitychange', noteVisibility, { signal });
  // Not every browser counts a reload as a change of visibility.
  addEventListener('pagehide', () => announcements.setVisible(false), { signal });
  addEventListener('pageshow', noteVisibility, { signal });
  const stopListening = client.onStateChange((state) =>
    change({ isReconnecting: state === 'reconnecting' }),
  );
  signal.addEventListener('abort', () => {
    stopListening();
    announcements.stop();
    table.close();
  });

  for await (const update of table) {
    const { game, events } = update;
    forgetOldEntry(game);
    const unpaused = game.status === 'PAUSED' ? live.unpaused : game;
    change({ game, unpaused, news: latestNews(live.news, events, screens.events) });
    announcements.hear(update);
  }
}
