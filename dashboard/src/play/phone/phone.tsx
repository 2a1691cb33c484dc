import { ControlPad, MoveButton } from '@/game-kit/play/controls.tsx';
import { useLive } from '@/game-kit/play/live.ts';
import { useAddress } from '@/kit/index.ts';
import { SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { LiveGame } from '../live/live-game.tsx';
import { TableGuide } from '../night/guides.tsx';
import { OwnNightProvider } from '../night/own-night.tsx';
import { Frame } from '../table/frame.tsx';
import { NoSeatNotice } from './no-seat-notice.tsx';
import { Seats } from '../table/seats.tsx';
import { Headline, TableCentre } from '../table/table-centre.tsx';
import styles from './phone.module.css';

const BUZZ_MS = 60;

export function PhonePage(): ReactNode {
  const address = useAddress();
  return (
    <OwnNightProvider>
      <LiveGame screen="play" gameId={address.get('game') ?? ''}>
        <Frame
          className={styles.phone}
          notices={
            <>
              <TableGuide />
              <NoSeatNotice startsClaiming={address.get('claim') !== null} />
            </>
          }
        >
          <SeatStrip />
          <Headline />
          <div className={styles.play}>
            <TableCentre />
            <ControlPad>
              <OwnMoves />
            </ControlPad>
          </div>
        </Frame>
      </LiveGame>
    </OwnNightProvider>
  );
}

/** A crowded strip has no room for whole names, or for whose card each holds, until it is tapped. */
function SeatStrip(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={styles.seats}>
      <Seats layout={isOpen ? 'list' : 'strip'} />
      <button
        type="button"
        aria-label="Show the seats in full"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
    </div>
  );
}

function OwnMoves(): ReactNode {
  const { game, screens } = useLive();
  const isAwaited = game.mySeat !== null && game.waitingFor.includes(game.mySeat);
  useEffect(() => {
    const activation = navigator.userActivation as UserActivation | undefined;
    if (isAwaited && 'vibrate' in navigator && activation?.hasBeenActive !== false)
      navigator.vibrate(BUZZ_MS);
  }, [isAwaited]);
  // A long form may have left the page scrolled past the table.
  useEffect(() => void scrollTo(0, 0), [game.step]);
  return (
    <>
      <screens.Controls game={game} />
      {game.legalMoves.includes('ADVANCE') && !isAwaited && (
        <MoveButton variant="secondary" icon={<SkipForward />} move={(table) => table.advance()}>
          {screens.advanceLabel(game)}
        </MoveButton>
      )}
    </>
  );
}
