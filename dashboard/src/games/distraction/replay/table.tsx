import { Check, Drama, Swords, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, NumberCard, plural, Row, Text } from '@/kit/index.ts';
import { PromptCard } from '../prompt-card.tsx';
import { type DistractionTable, isBluff, type Turn } from './steps.ts';
import styles from './table.module.css';
import { SeatName, type Seats } from '@/game-kit/replay/outcome.tsx';
import { PileComparison } from './pile-comparison.tsx';

export function Verdict({ turn }: { turn: Turn }): ReactNode {
  if (turn.recitations.length === 0) return null;
  if (isBluff(turn))
    return (
      <Badge tone="purple" icon={<Drama />}>
        Bluff got through
      </Badge>
    );
  const isRight = turn.recitations.every((recitation) => recitation.wasCorrect);
  return isRight ? (
    <Badge tone="good" icon={<Check />}>
      Recited right
    </Badge>
  ) : (
    <Badge tone="bad" icon={<X />}>
      Recited wrong
    </Badge>
  );
}

function Middle({ turn, seats }: { turn: Turn; seats: Seats }): ReactNode {
  return (
    <>
      <Row gap={2}>
        <Text soft>Turn {turn.number}</Text>
        <SeatName seat={seats[turn.seat]} />
        <Verdict turn={turn} />
        {turn.challengerSeat !== null && (
          <Badge tone="orange" icon={<Swords />}>
            Challenged
          </Badge>
        )}
      </Row>
      <PileComparison
        pile={turn.pile}
        recitations={turn.recitations}
        cardSize="clamp(2.25rem, 5vw, 3.5rem)"
      />
      {turn.prompt && (
        <div className={styles.distraction}>
          <PromptCard color={turn.prompt.color}>{turn.prompt.text}</PromptCard>
          {turn.answer !== null && <blockquote>{turn.answer}</blockquote>}
        </div>
      )}
    </>
  );
}

interface TableViewProps {
  readonly table: DistractionTable;
  readonly seats: Seats;
  /** The turn on show as it will end, which tells a bluff from a mistake that is caught. */
  readonly playedTurn: Turn | undefined;
}

/** The table with every card face up. */
export function DistractionTableView({ table, seats, playedTurn }: TableViewProps): ReactNode {
  const { turn, hands, goneSeats } = table;
  return (
    <div className={styles.table}>
      <div className={styles.middle}>
        {turn ? (
          <Middle
            turn={
              playedTurn && isBluff(playedTurn) ? { ...turn, outcome: playedTurn.outcome } : turn
            }
            seats={seats}
          />
        ) : (
          <div className={styles.noPile}>
            <NumberCard number={null} size="3.5rem" />
            <Text soft>No card has been drawn yet.</Text>
          </div>
        )}
      </div>
      <ul className={styles.hands} aria-label="Hands">
        {seats.map((seat) => {
          const hand = hands[seat.index] ?? [];
          return (
            <li key={seat.index} aria-current={seat.index === turn?.seat || undefined}>
              <SeatName seat={seat} />
              <Text soft size="small">
                {goneSeats.includes(seat.index) ? 'Out of the game' : plural(hand.length, 'card')}
              </Text>
              {hand.length > 0 && (
                <span
                  className={styles.hand}
                  role="img"
                  aria-label={`From the top: ${hand.map((card) => card.number).join(', ')}`}
                >
                  {hand.map((card, index) => (
                    <i key={index} data-orange={card.isOrange || undefined}>
                      {card.number}
                    </i>
                  ))}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
