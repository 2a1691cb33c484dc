import type { ReactNode } from 'react';
import type { NoPassGame } from '@/api/sdk.ts';
import { TightName } from '@/game-kit/play/tight-name.tsx';

/** `cardHeldBy`, for where it may be cut off. */
export function CardName({ game, holder }: { game: NoPassGame; holder: number }): ReactNode {
  const author = game.holders.find(({ seat }) => seat === holder)?.authorSeat ?? holder;
  return <TightName game={game} seat={author} suffix="’s card" />;
}
