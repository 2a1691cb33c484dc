import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberCard } from '@/kit/index.ts';
import type { Card, Recitation } from './steps.ts';
import styles from './table.module.css';

interface PileComparisonProps {
  readonly pile: readonly Card[];
  readonly recitations: readonly Recitation[];
  readonly cardSize: string;
}

/** The true pile from the bottom card up, with what was said under each card. */
export function PileComparison({ pile, recitations, cardSize }: PileComparisonProps): ReactNode {
  const length = Math.max(pile.length, ...recitations.map(({ numbers }) => numbers.length));
  const description = [
    `The pile: ${pile.map((card) => card.number).join(', ')}.`,
    ...recitations.map(
      ({ numbers, isProof, wasCorrect }) =>
        `${isProof ? 'Proof' : 'Said'}: ${numbers.join(', ')}, which is ${wasCorrect ? 'right' : 'wrong'}.`,
    ),
  ].join(' ');
  return (
    <div
      className={styles.comparison}
      role="img"
      aria-label={description}
      style={{ fontSize: cardSize }}
    >
      <div className={styles.rowNames}>
        <span>Pile</span>
        {recitations.map(({ seq, isProof }) => (
          <span key={seq}>{isProof ? 'Proof' : 'Said'}</span>
        ))}
      </div>
      <div className={styles.positions}>
        {Array.from({ length }, (_, index) => {
          const card = pile[index];
          return (
            <div key={index}>
              {card ? <NumberCard {...card} size="1em" /> : <span className={styles.noCard} />}
              {recitations.map(({ seq, numbers }) => {
                const isRight = numbers[index] === card?.number;
                return (
                  <span key={seq} className={styles.said} data-tone={isRight ? 'good' : 'bad'}>
                    {numbers[index] ?? '–'}
                    {isRight ? <Check /> : <X />}
                  </span>
                );
              })}
            </div>
          );
        })}
      </div>
    </div>
  );
}
