import type { NumberCard as Card, DistractionGame } from '@/api/sdk.ts';
import type { TableViewProps } from '@/game-kit/play/screens.ts';
import {
  Banner,
  Bubble,
  Caption,
  PlayerPair,
  ProgressDots,
  Stamp,
} from '@/game-kit/play/table-pieces.tsx';
import { nameOf } from '@/game-kit/play/words.ts';
import { NumberCard, plural } from '@/kit/index.ts';
import { Zap } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { PromptCard } from '../prompt-card.tsx';
import styles from './distraction.module.css';
import { PromptMenu } from './prompt-menu.tsx';
import { Reveal } from './reveal.tsx';

const CARDS_PEEKING = 4;
const CHARACTERS_A_LINE = 30;

/** In em. The letters shrink so that the card stays about the same size. */
function promptSize(prompt: string): number {
  const length = prompt.length + (prompt.split('\n').length - 1) * CHARACTERS_A_LINE;
  return Math.max(0.5, Math.min(1.45, 14.5 / Math.sqrt(length)));
}

export function DistractionTableView({
  game,
  showing,
}: TableViewProps<DistractionGame>): ReactNode {
  if (!showing) {
    if (game.distractionPhase === 'PROVING') return <Challenge game={game} />;
    return <Pile game={game} size={game.pileSize} top={game.topCard} />;
  }
  const { event } = showing.announcement;
  switch (event.__typename) {
    case 'CardDrawn':
      return <Pile game={game} size={event.pileSize} top={event.card} />;
    case 'NumbersRecited':
      return (
        <>
          <Caption>{nameOf(game, event.seat)} says</Caption>
          <Bubble key={showing.beat}>
            <span className={styles.spokenNumber}>{event.numbers?.[showing.beat]}</span>
          </Bubble>
          <ProgressDots count={showing.announcement.beats.length} done={showing.beat + 1} />
        </>
      );
    case 'PromptAnswered':
      return (
        <>
          <Caption>{nameOf(game, event.seat)} answers</Caption>
          <Bubble length={event.answer?.length}>{event.answer}</Bubble>
        </>
      );
    case 'ChallengeSettled':
      return <Reveal game={game} event={event} showing={showing} />;
    case 'CardsDealt':
      return (
        <>
          <NumberCard
            className={styles.flip}
            size="5em"
            number={event.turnedUp?.findLast(({ seat }) => seat === event.seat)?.number ?? null}
          />
          <Caption>
            {event.isRedeal && 'A new deal, and the pile starts again. '}
            {nameOf(game, event.seat)} cut the highest card, and starts
          </Caption>
        </>
      );
    case 'PlayerWentOut':
      return (
        <Banner word="Out!" tone="good">
          {event.text}
        </Banner>
      );
    case 'TieBreakerStarted':
      return (
        <Banner word="Tie-breaker!" tone="orange">
          {event.text}
        </Banner>
      );
    case 'PlayerEliminated':
      return (
        <Banner word="Eliminated" tone="bad">
          {event.text}
        </Banner>
      );
    default:
      return <Caption>{event.text}</Caption>;
  }
}

function Pile({
  game,
  size,
  top,
}: {
  game: DistractionGame;
  size: number;
  top: Card | null;
}): ReactNode {
  const prompt = size === game.pileSize ? game.prompt : null;
  return (
    <div className={styles.middle} data-has-prompt={prompt !== null || undefined}>
      <div className={styles.pile}>
        <div className={styles.stack}>
          {Array.from({ length: Math.max(0, Math.min(size - 1, CARDS_PEEKING)) }, (_, index) => (
            <i key={index} />
          ))}
          {top ? (
            <NumberCard key={size} className={styles.dealt} size="1em" {...top} />
          ) : (
            <span className={styles.empty} />
          )}
        </div>
        <Caption>{size === 0 ? 'A new pile' : plural(size, 'card')}</Caption>
      </div>
      {prompt !== null && (
        <div className={styles.prompt} style={{ '--size': promptSize(prompt) } as CSSProperties}>
          <PromptCard color={game.color} language={game.promptLanguage}>
            {prompt}
          </PromptCard>
          <PromptMenu game={game} />
        </div>
      )}
    </div>
  );
}

function Challenge({ game }: { game: DistractionGame }): ReactNode {
  return (
    <>
      <Stamp tone="bad">Challenge!</Stamp>
      <PlayerPair game={game} left={game.challengerSeat} right={game.turnSeat}>
        <Zap className={styles.bolt} role="img" aria-label="challenges" />
      </PlayerPair>
      <Caption>{plural(game.pileSize, 'card')} at stake</Caption>
    </>
  );
}
