import { Brain, Check, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Row, Text } from '@/kit/index.ts';
import type { NoPassStep, NoPassTable } from './steps.ts';
import styles from './table.module.css';
import { SeatName, type Seats } from '@/game-kit/replay/outcome.tsx';

function HeldCard({
  step,
  seats,
  seat,
}: {
  step: NoPassStep;
  seats: Seats;
  seat: number;
}): ReactNode {
  const { table, event } = step;
  const authorSeat = table.heldCards[seat] ?? seat;
  const phrases = table.cards[authorSeat] ?? [];
  const focus = table.focus?.authorSeat === authorSeat ? table.focus : null;
  const guess = event.__typename === 'PhraseGuessed' && focus ? event : null;
  return (
    <div className={styles.card} data-in-focus={focus ? true : undefined}>
      <p className={styles.author}>
        Written by <bdi>{seats[authorSeat]?.name}</bdi>
      </p>
      {phrases.length === 0 && <Text soft>Still blank.</Text>}
      <ol>
        {phrases.map(({ text, formerTexts }, index) => {
          const isAsked = focus?.position === index + 1;
          return (
            <li key={index} aria-current={isAsked || undefined}>
              {formerTexts.map((former, count) => (
                <del key={count}>{former}</del>
              ))}
              <bdi>{text}</bdi>
              {isAsked && guess && (
                <span className={styles.guess} data-tone={guess.wasCorrect ? 'good' : 'bad'}>
                  {guess.wasCorrect ? <Check /> : <X />}
                  <bdi>{guess.phrase?.text ?? (guess.wasTooLate ? 'Too late' : 'Said aloud')}</bdi>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function SeatBadges({ table, seat }: { table: NoPassTable; seat: number }): ReactNode {
  if (table.goneSeats.includes(seat)) return <Badge>Left</Badge>;
  return (
    <>
      {table.guesserSeat === seat && (
        <Badge tone="orange" icon={<Brain />}>
          Guessing
        </Badge>
      )}
      {table.passedSeats.includes(seat) && (
        <Badge tone="good" icon={<Check />}>
          Said pass
        </Badge>
      )}
      {table.wildCardSeats.includes(seat) && (
        <Badge tone="purple" icon={<Star />}>
          Wild card
        </Badge>
      )}
    </>
  );
}

/** Every player with the card that they hold, face up. */
export function NoPassTableView({ step, seats }: { step: NoPassStep; seats: Seats }): ReactNode {
  return (
    <ul className={styles.table} aria-label="Cards in hand">
      {seats.map((seat) => (
        <li key={seat.index} className={styles.holder}>
          <SeatName seat={seat} />
          <Row gap={1}>
            <SeatBadges table={step.table} seat={seat.index} />
          </Row>
          <HeldCard step={step} seats={seats} seat={seat.index} />
        </li>
      ))}
    </ul>
  );
}
