import type { Game } from '@/api/sdk.ts';

export function nameOf(game: Game, seat: number | null): string {
  return (seat === null ? undefined : game.seats[seat]?.name) ?? 'Someone';
}

export function hasEnded({ status }: Game): boolean {
  return status === 'FINISHED' || status === 'ABANDONED';
}

/** In two halves, which are easier to read out. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
