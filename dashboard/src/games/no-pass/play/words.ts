import type { NoPassGame } from '@/api/sdk.ts';
import { nameOf } from '@/game-kit/play/words.ts';

/** A card goes by the name on its back, whoever holds it. */
export function cardHeldBy(game: NoPassGame, seat: number | null): string {
  const holder = game.holders.find((each) => each.seat === seat);
  return `${nameOf(game, holder?.authorSeat ?? null)}’s card`;
}
