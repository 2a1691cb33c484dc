import type { GameStatus, HistoryGameFragment } from '@/generated/graphql.ts';
import { formatDateTime, plural } from '@/kit/format.ts';

export const statusTitles: Readonly<Record<GameStatus, string>> = {
  LOBBY: 'In the lobby',
  PLAYING: 'Playing',
  PAUSED: 'Paused',
  FINISHED: 'Finished',
  ABANDONED: 'Abandoned',
};

export function isLive(game: Pick<HistoryGameFragment, 'endedAt'>): boolean {
  return game.endedAt === null;
}

export function gameAddress(screen: 'play' | 'tv', gameId: string): string {
  return `/${screen}/?game=${encodeURIComponent(gameId)}`;
}

export function replayAddress(gameId: string): string {
  return `/history/game/?${new URLSearchParams({ id: gameId })}`;
}

export function playerAddress(playerId: string): string {
  return `/players/?${new URLSearchParams({ id: playerId })}`;
}

/** When it was, and how long it went on. */
export function describeSpan({
  createdAt,
  startedAt,
  endedAt,
  turnsPlayed,
}: HistoryGameFragment): string {
  const minutes = startedAt && endedAt && (Date.parse(endedAt) - Date.parse(startedAt)) / 60_000;
  return [
    formatDateTime(createdAt),
    turnsPlayed > 0 && plural(turnsPlayed, 'turn'),
    minutes && minutes >= 1 && `${Math.round(minutes)} min`,
  ]
    .filter(Boolean)
    .join(' · ');
}
