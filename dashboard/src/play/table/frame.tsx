import { useLive } from '@/game-kit/play/live.ts';
import { hasEnded, spacedCode } from '@/game-kit/play/words.ts';
import { titleOf } from '@/games/index.ts';
import { BarePage } from '@/kit/index.ts';
import { useKeepAwake } from '@/kit/keep-awake.ts';
import type { ReactNode } from 'react';
import { ConnectionBar } from './connection-bar.tsx';
import styles from './frame.module.css';
import { GameMenu } from './game-menu.tsx';
import { HostNotice } from './host-notice.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { Lobby } from './lobby.tsx';
import { Results } from './results.tsx';
import { SeatRequests } from './seat-dialogs.tsx';

interface FrameProps {
  readonly className: string | undefined;
  readonly tools?: ReactNode;
  readonly notices?: ReactNode;
  /** The game in play. The lobby and the results are the frame's own. */
  readonly children: ReactNode;
}

/** What a phone and a TV have in common. */
export function Frame({ className, tools, notices, children }: FrameProps): ReactNode {
  const { game, showing } = useLive();
  useKeepAwake(!hasEnded(game));
  const title = titleOf(game.kind);
  // The last move plays out before the results come.
  const isOver = hasEnded(game) && !showing;
  return (
    <BarePage title={title} className={className}>
      <header className={styles.bar}>
        <img src="/icon.svg" alt="" />
        <b>{title}</b>
        {game.code !== null && <span className={styles.code}>{spacedCode(game.code)}</span>}
        <div className={styles.tools}>
          {tools}
          <HowToPlay kind={game.kind} />
          <GameMenu />
        </div>
      </header>
      <ConnectionBar />
      {notices}
      <HostNotice />
      <SeatRequests />
      {game.status === 'LOBBY' ? <Lobby /> : isOver ? <Results /> : children}
    </BarePage>
  );
}
