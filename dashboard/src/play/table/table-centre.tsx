import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLive, useOwnSeat, useGameBeforeReveal } from '@/game-kit/play/live.ts';
import { Badge, Button } from '@/kit/index.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { styleOf } from '../live/event-styles.ts';
import { Countdown } from './countdown.tsx';
import { Banner } from '@/game-kit/play/table-pieces.tsx';
import styles from './table-centre.module.css';

function useHeadline(): string {
  const { game, screens, showing } = useLive();
  const seat = useOwnSeat();
  if (useGameBeforeReveal()) return showing?.announcement.revealHeadline ?? '';
  if (hasEnded(game)) return 'That’s the game!';
  return game.status === 'PAUSED' ? 'Paused' : screens.headline(game, seat);
}

export function Headline(): ReactNode {
  const { game, screens } = useLive();
  const seat = useOwnSeat();
  const isRevealing = useGameBeforeReveal() !== null;
  const headline = useHeadline();
  const label = game.isTimeCalled ? 'Last turn' : screens.badge?.(game);
  const isMine = !isRevealing && seat !== null && game.waitingFor.includes(seat);
  return (
    <div className={styles.headline} data-mine={isMine || undefined}>
      <div aria-live="polite">
        {label && !isRevealing && <Badge tone="orange">{label}</Badge>}
        <h1 data-long={headline.length > 28 || undefined}>{headline}</h1>
      </div>
      {!isRevealing && <Countdown />}
    </div>
  );
}

/** The middle of the table. */
export function TableCentre(): ReactNode {
  const { game, table, showing, news, screens } = useLive();
  const { TableView } = screens;
  const event = showing?.announcement.event;
  return (
    <section
      className={styles.centre}
      aria-label="The table"
      data-moment={event?.__typename}
      data-seq={event?.seq}
    >
      <div className={styles.view} aria-live="polite">
        {game.status === 'PAUSED' && !showing ? (
          <Banner word={<Pause />} tone="blue">
            {game.legalMoves.includes('RESUME_GAME') ? (
              <Button
                variant="primary"
                size="large"
                icon={<Play />}
                action={() => table.resumeGame()}
              >
                Resume
              </Button>
            ) : game.isPausedForHost ? (
              'The game goes on when its host is connected.'
            ) : (
              'The timers are stopped.'
            )}
          </Banner>
        ) : (
          <TableView game={game} showing={showing} />
        )}
      </div>
      <p className={styles.news} role="status">
        {!showing && news && styleOf(news, screens.events).news !== 'hidden' && news.text}
      </p>
    </section>
  );
}
