import { Maximize } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { IconButton, useAddress } from '@/kit/index.ts';
import { WatchPage } from '../entry/watch-page.tsx';
import { LiveGame } from '../live/live-game.tsx';
import { Frame } from '../table/frame.tsx';
import { Seats } from '../table/seats.tsx';
import { Headline, TableCentre } from '../table/table-centre.tsx';
import { SoundSwitches } from './sound.tsx';
import styles from './tv.module.css';

export function TvPage(): ReactNode {
  const address = useAddress();
  const gameId = address.get('game');
  if (gameId === null) return <WatchPage code={address.get('code')} />;
  return (
    <LiveGame screen="tv" gameId={gameId}>
      <Tv />
    </LiveGame>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

function Tv(): ReactNode {
  // A TV is always dark: a large white screen would glare.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    const { theme = 'light' } = dataset;
    dataset.theme = 'dark';
    return () => void (dataset.theme = theme);
  }, []);
  const tools = (
    <>
      <SoundSwitches />
      {document.fullscreenEnabled && (
        <IconButton label="Full screen" action={toggleFullScreen}>
          <Maximize />
        </IconButton>
      )}
    </>
  );
  return (
    <Frame className={styles.tv} tools={tools}>
      <div className={styles.table}>
        <div className={styles.middle}>
          <Headline />
          <TableCentre />
        </div>
        <Seats layout="sides" />
      </div>
    </Frame>
  );
}
