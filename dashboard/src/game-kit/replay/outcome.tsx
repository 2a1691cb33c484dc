import { Crown, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HistorySeatFragment, ReplayGameFragment } from '@/generated/graphql.ts';
import { Avatar, Link, Notice, ordinal, Panel, Text } from '@/kit/index.ts';
import { playerAddress } from '../words.ts';
import styles from './replay.module.css';

export type Seats = readonly HistorySeatFragment[];

export function SeatName({ seat }: { seat: HistorySeatFragment | undefined }): ReactNode {
  if (!seat) return null;
  return (
    <span className={styles.seatName}>
      <Avatar name={seat.name} isBot={seat.player.isBot} size="1.75rem" />
      <bdi>{seat.name}</bdi>
    </span>
  );
}

export function Placings({ game }: { game: ReplayGameFragment }): ReactNode {
  const { result, seats } = game;
  if (!result) return <Notice tone="neutral">This game was abandoned, so it has no result.</Notice>;
  return (
    <ol className={styles.placings} aria-label="Placings">
      {result.placings.map(({ place, seat: { index } }) => {
        const seat = seats[index];
        const name = <SeatName seat={seat} />;
        return (
          <li key={index} data-tone={place === 1 ? 'orange' : 'neutral'}>
            <b>
              {place === 1 && <Crown />}
              {ordinal(place)}
            </b>
            {!seat || seat.player.isBot ? (
              name
            ) : (
              <Link href={playerAddress(seat.player.id)}>{name}</Link>
            )}
          </li>
        );
      })}
      {result.wasTimeCalled && (
        <li>
          <Text soft>Time was called{result.wasWonByLot && ', and a lot picked the winner'}</Text>
        </li>
      )}
    </ol>
  );
}

export function Highlights({ game }: { game: ReplayGameFragment }): ReactNode {
  const summary = 'summary' in game ? game.summary : null;
  if (!summary?.highlights.length) return null;
  return (
    <Panel title="Highlights">
      <dl className={styles.highlights}>
        {summary.highlights.map(({ title, text }, index) => (
          <div key={index}>
            <dt>
              <Sparkles />
              {title}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
