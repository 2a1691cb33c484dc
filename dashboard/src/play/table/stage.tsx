import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button } from '@/kit/index.ts';
import { screensOf } from '../games.ts';
import { useLive, useOwnSeat, useSuspense } from '../live/live.tsx';
import { hasEnded } from '../words.ts';
import { Countdown } from './countdown.tsx';
import { Fanfare } from './scenery.tsx';
import styles from './stage.module.css';

const IN_THE_SCENE = new Set(['PromptDrawn', 'ChallengeCalled', 'PlayerPicked', 'PositionAsked']);

function useHeadline(): string {
  const { game } = useLive();
  const seat = useOwnSeat();
  if (useSuspense()) return 'Turn them over…';
  if (hasEnded(game)) return 'That’s the game!';
  return game.status === 'PAUSED' ? 'Paused' : screensOf(game).headline(game, seat);
}

export function Headline(): ReactNode {
  const { game } = useLive();
  const seat = useOwnSeat();
  const isSuspense = useSuspense() !== null;
  const headline = useHeadline();
  const label = game.isTimeCalled ? 'Last turn' : screensOf(game).stageLabel(game);
  const isMine = !isSuspense && seat !== null && game.waitingFor.includes(seat);
  return (
    <div className={styles.headline} data-mine={isMine || undefined}>
      <div aria-live="polite">
        {label && !isSuspense && <Badge tone="orange">{label}</Badge>}
        <h1 data-long={headline.length > 28 || undefined}>{headline}</h1>
      </div>
      {!isSuspense && <Countdown />}
    </div>
  );
}

/** The middle of the table. */
export function Stage(): ReactNode {
  const { game, table, showing, news } = useLive();
  const { Scene } = screensOf(game);
  const event = showing?.moment.event;
  return (
    <section
      className={styles.stage}
      aria-label="The table"
      data-moment={event?.__typename}
      data-seq={event?.seq}
    >
      <div className={styles.scene} aria-live="polite">
        {game.status === 'PAUSED' && !showing ? (
          <Fanfare word={<Pause />} tone="blue">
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
          </Fanfare>
        ) : (
          <Scene game={game} showing={showing} />
        )}
      </div>
      <p className={styles.news} role="status">
        {!showing && news && !IN_THE_SCENE.has(news.__typename) && news.text}
      </p>
    </section>
  );
}
