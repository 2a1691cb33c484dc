import type { ReactNode } from 'react';
import { useLive } from '@/game-kit/play/live.ts';
import { Button, Notice } from '@/kit/index.ts';

/** For a table that cannot go on without its host. During play, taking over is in the menu. */
export function HostNotice(): ReactNode {
  const { game, table, news } = useLive();
  if (game.status !== 'PLAYING' && game.legalMoves.includes('TAKE_OVER_AS_HOST')) {
    const action = (
      <Button size="small" variant="primary" action={() => table.takeOverAsHost()}>
        Take over as host
      </Button>
    );
    return (
      <Notice tone="orange" action={action}>
        The host has been gone for over a minute.
      </Notice>
    );
  }
  // The lobby has no line for news.
  return (
    game.status === 'LOBBY' && news?.__typename === 'HostChanged' && <Notice>{news.text}</Notice>
  );
}
