import { ArrowRight, Megaphone, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableViewProps } from '@/game-kit/play/screens.ts';
import { CardFan, NumberCard, plural } from '@/kit/index.ts';
import type { GameEvent, NoPassGame, Phrase } from '@/api/sdk.ts';
import {
  Bubble,
  Caption,
  PlayerPair,
  Banner,
  Person,
  ProgressDots,
  Stamp,
} from '@/game-kit/play/table-pieces.tsx';
import { nameOf } from '@/game-kit/play/words.ts';
import styles from './no-pass.module.css';
import { cardHeldBy } from './words.ts';

export function NoPassTableView({ game, showing }: TableViewProps<NoPassGame>): ReactNode {
  if (!showing) return <OnTheTable game={game} />;
  const { event } = showing.announcement;
  return <Heard key={event.seq} game={game} event={event} />;
}

function Said({ phrase }: { phrase: Phrase | null }): ReactNode {
  return <Bubble length={phrase?.text.length}>{phrase?.text}</Bubble>;
}

/** Which phrase of whose card. */
function Slot({ position, children }: { position: number | null; children: ReactNode }): ReactNode {
  return (
    <div className={styles.slot}>
      <span>
        Phrase <NumberCard number={position} size="1.35em" />
      </span>
      <Caption>{children}</Caption>
    </div>
  );
}

function Heard({ game, event }: { game: NoPassGame; event: GameEvent }): ReactNode {
  switch (event.__typename) {
    case 'PhraseRead':
      return (
        <>
          <Slot position={event.position}>on {nameOf(game, event.seat)}’s card</Slot>
          <Said phrase={event.phrase} />
        </>
      );
    case 'PhraseGuessed':
      return (
        <>
          <Caption>{nameOf(game, event.seat)} guesses</Caption>
          <Said phrase={event.phrase} />
          <Stamp tone={event.wasCorrect ? 'good' : 'bad'}>
            {event.wasCorrect ? 'Right!' : 'Wrong!'}
          </Stamp>
        </>
      );
    case 'WildCardPlayed':
      return (
        <>
          <Stamp tone="orange">Wild card!</Stamp>
          <Caption>
            Phrase {event.position} on {nameOf(game, event.authorSeat)}’s card
            <s className={styles.old}>{event.oldPhrase?.text}</s>
          </Caption>
          <Said phrase={event.newPhrase} />
        </>
      );
    case 'PassGiven':
      return (
        <Banner word="Pass!" tone="good">
          {plural(event.passes, 'pass', 'passes')} for {nameOf(game, event.guesserSeat)}
        </Banner>
      );
    case 'CardsSwapped':
      return (
        <Banner word="No pass!" tone="bad">
          {nameOf(game, event.seat)} and {nameOf(game, event.holderSeat)} swap cards
        </Banner>
      );
    default:
      return <Caption>{event.text}</Caption>;
  }
}

function OnTheTable({ game }: { game: NoPassGame }): ReactNode {
  const { holders } = game;
  const passes = holders.filter((holder) => holder.hasPassed).length;
  const progress = <ProgressDots count={holders.length - 1} done={passes} />;
  switch (game.noPassPhase) {
    case 'WRITING': {
      const written = holders.filter((holder) => holder.hasWritten).length;
      return (
        <>
          <span className={styles.fan}>
            <CardFan symbol={<PenLine />} />
          </span>
          <Caption>
            {written} of {plural(holders.length, 'card')} written
          </Caption>
          <ProgressDots count={holders.length} done={written} />
        </>
      );
    }
    case 'READING':
      if (game.readerSeat === null) return <Caption>Pens down</Caption>;
      return (
        <>
          <Person game={game} seat={game.readerSeat} />
          <Slot position={game.readPosition}>
            {game.settings.spoken && <Megaphone />}{' '}
            {game.settings.spoken ? 'is being read out' : 'has been read'}
          </Slot>
        </>
      );
    case 'PICKING':
      return (
        <>
          <Person game={game} seat={game.guesserSeat} />
          <Caption>
            needs{' '}
            {plural(
              holders.length - 1 - passes,
              passes > 0 ? 'more pass' : 'pass',
              passes > 0 ? 'more passes' : 'passes',
            )}{' '}
            to win
          </Caption>
          {progress}
        </>
      );
    default:
      return (
        <>
          <PlayerPair game={game} left={game.askedSeat} right={game.guesserSeat}>
            <ArrowRight className={styles.arrow} role="img" aria-label="asks" />
          </PlayerPair>
          <Slot position={game.askedPosition}>on {cardHeldBy(game, game.askedSeat)}</Slot>
          {progress}
        </>
      );
  }
}
