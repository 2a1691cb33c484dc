import type { NoPassGame } from '@/api/sdk.ts';
import { MoveButton } from '@/game-kit/play/controls.tsx';
import type { ReactNode } from 'react';
import styles from './no-pass.module.css';
import { cardHeldBy } from './words.ts';

interface HeldCardProps {
  readonly game: NoPassGame;
  readonly marked?: number | null;
  /** Makes each phrase a button that asks for it. */
  readonly isAsking?: boolean;
}

function describeFilled({ myFilledPositions, settings }: NoPassGame): string {
  const [first, ...others] = myFilledPositions;
  const last = others.pop();
  if (myFilledPositions.length === settings.phrasesPerCard) return 'This card was written for you.';
  if (last === undefined) return `Phrase ${first} was written for you.`;
  return `Phrases ${[first, ...others].join(', ')} and ${last} were written for you.`;
}

export function HeldCard({ game, marked = null, isAsking = false }: HeldCardProps): ReactNode {
  const isOwn = game.holders.some(
    ({ seat, authorSeat }) => seat === game.mySeat && authorSeat === seat,
  );
  if (!game.myCard) return null;
  return (
    <section
      className={styles.card}
      aria-label="The card that you hold"
      data-needs-room={isAsking ? 'some' : undefined}
    >
      <h2>You hold {isOwn ? 'your own card' : cardHeldBy(game, game.mySeat)}</h2>
      <ol>
        {game.myCard.map(({ text }, index) => {
          const position = index + 1;
          const line = (
            <>
              <b>{position}</b> <span>{text}</span>
            </>
          );
          return (
            <li key={position} aria-current={position === marked || undefined}>
              {isAsking ? (
                <MoveButton
                  variant="blue"
                  shortcut={String(position)}
                  move={(table) => table.askPosition(position)}
                >
                  {line}
                </MoveButton>
              ) : (
                line
              )}
            </li>
          );
        })}
      </ol>
      {game.myFilledPositions.length > 0 && <p role="status">{describeFilled(game)}</p>}
    </section>
  );
}
