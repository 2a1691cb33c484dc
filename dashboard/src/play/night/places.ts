import type { Game } from '@/api/sdk.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { gameAddress } from '@/game-kit/words.ts';
import type { FinalStage } from '@/generated/graphql.ts';
import { isOrganiserOf, type OwnNight } from './own-night.tsx';

/** With no code, the check-in page shows the night that the phone takes part in. */
export const OWN_NIGHT_PAGE = '/leagues/check-in/';

/** Where to go between games. An organiser has the next round to see to. */
export function homeOf(night: OwnNight): string {
  return isOrganiserOf(night) ? `/leagues/night/?id=${night.id}` : OWN_NIGHT_PAGE;
}

export function nameOfTable(table: { number: number; stage: FinalStage | null }): string {
  if (table.stage === 'FINAL') return 'The final';
  return `${table.stage === 'HEAT' ? 'Heat' : 'Table'} ${table.number}`;
}

export function tableOf({ myStatus, myTable }: OwnNight): OwnNight['myTable'] {
  return myStatus === 'AT_TABLE' ? myTable : null;
}

/** The id of the game in which a seat is kept for this phone. */
export function seatedGameOf(night: OwnNight): string | null {
  const game = tableOf(night)?.game;
  return game && game.mySeat !== null ? game.id : null;
}

/** Where a phone that shows `game` must go instead, if anywhere. */
export function destinationFrom(game: Game, night: OwnNight): string | null {
  const table = tableOf(night);
  if (!table || table.gameId === game.id) return null;
  // Nobody is pulled out of a game in play, nor an organiser from another table's controls.
  const isIdle = hasEnded(game) || (game.status === 'LOBBY' && game.leagueId === night.leagueId);
  if (!isIdle || (game.mySeat === null && isOrganiserOf(night))) return null;
  const gameId = seatedGameOf(night);
  if (gameId !== null) return gameAddress('play', gameId);
  // Real cards may have been played long ago, with only the result still to be typed in.
  const isNewer = !table.openedAt || Date.parse(table.openedAt) >= Date.parse(game.createdAt);
  return table.hasRealCards && isNewer ? OWN_NIGHT_PAGE : null;
}
