import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button } from '@/kit/index.ts';
import { screensOf } from '@/games/index.ts';
import { useLive, useOwnSeat, useGameBeforeReveal } from '../live/live-game.tsx';
import { hasEnded } from '@/game-kit/play/words.ts';
import { Countdown } from './countdown.tsx';
import { Banner } from '@/game-kit/play/table-pieces.tsx';
import styles from './table-centre.module.css';

const IN_THE_SCENE = new Set(['PromptDrawn', 'ChallengeCalled', 'PlayerPicked', 'PositionAsked']);

function useHeadline(): string {
  const { game } = useLive();
  const seat = useOwnSeat();
  if (useGameBeforeReveal()) return 'Turn them over…';
  if (hasEnded(game)) return 'That’s the game!';
  return game.status === 'PAUSED' ? 'Paused' : screensOf(game).headline(game, seat);
}

export function Headline(): ReactNode {
  const { game } = useLive();
  const seat = useOwnSeat();
  const isRevealing = useGameBeforeReveal() !== null;
  const headline = useHeadline();
  const label = game.isTimeCalled ? 'Last turn' : screensOf(game).badge(game);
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
  const { game, table, showing, news } = useLive();
  const { TableView } = screensOf(game);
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
            ) : (
              'The timers are stopped.'
            )}
          </Banner>
        ) : (
          <TableView game={game} showing={showing} />
        )}
      </div>
      <p className={styles.news} role="status">
        {!showing && news && !IN_THE_SCENE.has(news.__typename) && news.text}
      </p>
    </section>
  );
}
