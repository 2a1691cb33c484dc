import type { ChallengeSettled, Game, MistakeIn } from '@/api/sdk.ts';
import type { Showing } from '@/game-kit/play/announcement.ts';
import { Caption, Stamp } from '@/game-kit/play/table-pieces.tsx';
import { nameOf } from '@/game-kit/play/words.ts';
import { NumberCard, plural } from '@/kit/index.ts';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './distraction.module.css';
import { cardsToTurn } from './events.ts';

/** The widest cards, in em, with which a pile of up to so many still fits the table. */
const CARD_WIDTHS = [
  [4, 4.2],
  [10, 3.3],
  [21, 2.3],
  [36, 1.8],
] as const;
const NARROWEST = 1.5;

function verdictOf({ verdict, firstMistake, pileSize }: ChallengeSettled): string {
  if (verdict === 'TIME_OUT') return 'Out of time!';
  if (firstMistake === null) return 'All correct!';
  return firstMistake > pileSize ? 'One too many!' : `Wrong at card ${firstMistake}!`;
}

const MISTAKE_WORDS: Record<MistakeIn, string> = {
  RECITATION: 'In the first recitation.',
  PROOF: 'In the proof.',
  BOTH: 'Both times.',
};

function describeLoss(game: Game, { loserSeat, handSize, pileSize }: ChallengeSettled): string {
  return `${nameOf(game, loserSeat)} ${handSize > 0 ? `takes ${plural(pileSize, 'card')}` : 'loses'}`;
}

/** A challenge's cards, turning over one by one up to the mistake. */
export function Reveal(props: {
  game: Game;
  event: ChallengeSettled;
  showing: Showing;
}): ReactNode {
  const { game, event, showing } = props;
  const recitations = showing.announcement.batch.filter(
    (each) => each.__typename === 'NumbersRecited',
  );
  const proof =
    event.verdict === 'TIME_OUT'
      ? null
      : recitations.findLast(({ seq }) => seq < event.seq)?.numbers;
  const toTurn = cardsToTurn(event);
  const turned = Math.min(showing.beat + 1, toTurn);
  const width = CARD_WIDTHS.find(([most]) => event.pileSize <= most)?.[1] ?? NARROWEST;
  const isRight = event.firstMistake === null && event.verdict !== 'TIME_OUT';
  return (
    <>
      <ol className={styles.row} style={{ fontSize: `${width}em` }} aria-label="The pile">
        {event.pile?.map((number, index) => {
          const isUp = index < turned;
          const isMistake = isUp && index + 1 === event.firstMistake;
          // The slip may have been in the first recitation, and the proof right.
          const said = proof?.[index] === number ? undefined : proof?.[index];
          return (
            <li key={index} data-mistake={isMistake || undefined}>
              <NumberCard
                key={String(isUp)}
                size="1em"
                className={isUp ? styles.flip : undefined}
                number={isUp ? number : null}
              />
              {isMistake && (
                <b>
                  {said === undefined ? <X role="img" aria-label="The mistake" /> : `not ${said}`}
                </b>
              )}
            </li>
          );
        })}
      </ol>
      <div className={styles.verdict}>
        {showing.beat === toTurn && (
          <>
            <Stamp tone={isRight ? 'good' : 'bad'}>{verdictOf(event)}</Stamp>
            <Caption>
              {event.mistakeIn && MISTAKE_WORDS[event.mistakeIn]} {describeLoss(game, event)}
            </Caption>
          </>
        )}
      </div>
    </>
  );
}
