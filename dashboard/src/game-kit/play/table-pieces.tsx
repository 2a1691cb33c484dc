import { type ReactNode } from 'react';
import { Avatar } from '@/kit/index.ts';
import type { Game } from '@/api/sdk.ts';
import { nameOf } from './words.ts';
import styles from './table-pieces.module.css';

type Colour = 'orange' | 'blue' | 'good' | 'bad';

export function Caption({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.caption}>{children}</p>;
}

/** A word that lands on the table like a rubber stamp. */
export function Stamp({ tone, children }: { tone: Colour; children: ReactNode }): ReactNode {
  return (
    <strong className={styles.stamp} data-colour={tone}>
      {children}
    </strong>
  );
}

export function Banner(props: { word: ReactNode; tone: Colour; children: ReactNode }): ReactNode {
  return (
    <>
      <div className={styles.banner}>
        <Stamp tone={props.tone}>{props.word}</Stamp>
      </div>
      <Caption>{props.children}</Caption>
    </>
  );
}

export function Bubble({
  length = 0,
  children,
}: {
  length?: number;
  children: ReactNode;
}): ReactNode {
  const size = length > 160 ? 'tiny' : length > 44 ? 'small' : undefined;
  return (
    <div className={styles.bubble} data-size={size} data-said>
      {children}
    </div>
  );
}

export function Person({ game, seat }: { game: Game; seat: number | null }): ReactNode {
  const name = nameOf(game, seat);
  return (
    <span className={styles.person}>
      <Avatar name={name} isBot={game.seats[seat ?? -1]?.player.isBot} size="3.6em" />
      {name}
    </span>
  );
}

/** Two players, with something between them. */
export function PlayerPair(props: {
  game: Game;
  left: number | null;
  right: number | null;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.pair}>
      <Person game={props.game} seat={props.left} />
      {props.children}
      <Person game={props.game} seat={props.right} />
    </div>
  );
}

/** How far through a list the table is. It tells nothing of what was in it. */
export function ProgressDots({ count, done }: { count: number; done: number }): ReactNode {
  return (
    <div className={styles.dots} role="img" aria-label={`${done} of ${count}`}>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} data-done={index < done || undefined} />
      ))}
    </div>
  );
}
