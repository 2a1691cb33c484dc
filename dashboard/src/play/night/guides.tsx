import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useLive } from '@/game-kit/play/live.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { OwnNightUpdatedDocument } from '@/generated/graphql.ts';
import { ButtonLink, Notice } from '@/kit/index.ts';
import {
  isOrganiserOf,
  isStillThere,
  type OwnNight,
  useOwnNight,
  useOwnNightAs,
} from './own-night.tsx';
import { destinationFrom, nameOfTable, OWN_NIGHT_PAGE, seatedGameOf, tableOf } from './places.ts';

/** The last game that this tab has shown since it loaded. */
const visited = { gameId: '' };

function markVisited(gameId: string): void {
  visited.gameId = gameId;
}

/** Goes to each game once, so that someone can step out of it and stay out. */
export function useGoToSeat(gameId: string | null): void {
  const router = useRouter();
  useEffect(() => {
    if (gameId === null || gameId === visited.gameId) return;
    markVisited(gameId);
    router.push(gameAddress('play', gameId));
  }, [gameId, router]);
}

export function useRedirect(address: string | null): void {
  const router = useRouter();
  useEffect(() => {
    if (address !== null) router.replace(address);
  }, [address, router]);
}

function WayToTable({ night }: { night: OwnNight }): ReactNode {
  const table = tableOf(night);
  if (!table) return null;
  const gameId = seatedGameOf(night);
  const action = (
    <ButtonLink size="small" href={gameId === null ? OWN_NIGHT_PAGE : gameAddress('play', gameId)}>
      {gameId === null ? 'See your table' : 'Take your seat'}
    </ButtonLink>
  );
  return (
    <Notice tone="good" action={action}>
      {nameOfTable(table)} is yours in round {table.round}: {table.title}.
    </Notice>
  );
}

/** For a page that is no game. It takes a player to their seat, and shows an organiser the way. */
export function NightGuide({ isNightPage = false }: { isNightPage?: boolean }): ReactNode {
  const night = useOwnNightAs(OwnNightUpdatedDocument);
  useGoToSeat(night && !isOrganiserOf(night) ? seatedGameOf(night) : null);
  if (!night || !isStillThere(night)) return null;
  if (tableOf(night)) return <WayToTable night={night} />;
  if (isNightPage || isOrganiserOf(night)) return null;
  const action = (
    <ButtonLink size="small" href={OWN_NIGHT_PAGE}>
      Back to the night
    </ButtonLink>
  );
  return <Notice action={action}>You are at tonight’s {night.leagueName}.</Notice>;
}

/** For a game on a phone. It leaves for the night's next table, and says where the night stands. */
export function TableGuide(): ReactNode {
  const { game, showing } = useLive();
  const night = useOwnNight();
  // The last move plays out first.
  useRedirect(night && !showing ? destinationFrom(game, night) : null);
  useEffect(() => markVisited(game.id), [game.id]);
  if (!night) return null;
  const table = tableOf(night);
  if (table && table.gameId !== game.id) return <WayToTable night={night} />;
  if (table && game.status === 'LOBBY') {
    return (
      <Notice tone={table.holdUp === null ? 'good' : 'orange'}>
        <b>{nameOfTable(table)}</b>, round {table.round}. {table.holdUp}
      </Notice>
    );
  }
  if (!hasEnded(game) || showing || game.leagueId !== night.leagueId) return null;
  if (night.myStatus === 'NIGHT_OVER') return <Notice>That was the last round tonight.</Notice>;
  return isStillThere(night) && <Notice>This phone will take you to your next table.</Notice>;
}
