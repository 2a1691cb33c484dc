import type { NoPassGame } from '@/api/sdk.ts';
import { nameOf } from '@/game-kit/play/words.ts';

/** A card is named after its author, whoever holds it. */
export function cardHeldBy(game: NoPassGame, seat: number | null): string {
  const holder = game.holders.find((each) => each.seat === seat);
  return `${nameOf(game, holder?.authorSeat ?? null)}’s card`;
}
