import type { Game, Seat } from '@/api/sdk.ts';

export function nameOf(game: Game, seat: number | null): string {
  return (seat === null ? undefined : game.seats[seat]?.name) ?? 'Someone';
}

export function hasEnded({ status }: Game): boolean {
  return status === 'FINISHED' || status === 'ABANDONED';
}

/** Nobody counts as connected to a game that has ended, or that they have left. */
export function isOffline(game: Game, seat: Seat): boolean {
  return !seat.isConnected && !seat.hasLeft && !hasEnded(game);
}

/** In two halves, which are easier to read out. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
