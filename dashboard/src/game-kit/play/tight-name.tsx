import type { ReactNode } from 'react';
import type { Game } from '@/api/sdk.ts';
import { splitName } from './split-name.ts';
import styles from './table-pieces.module.css';
import { nameOf } from './words.ts';

/** For where a name may be cut off. Of two that start alike, the start goes and the difference stays. */
export function TightName(props: { game: Game; seat: number; suffix?: string }): ReactNode {
  const { game, seat, suffix = '' } = props;
  const name = nameOf(game, seat);
  const others = game.seats.filter(({ index }) => index !== seat).map((each) => each.name);
  const parts = splitName(name, others);
  if (!parts) return name + suffix;
  return (
    <span className={styles.splitName} dir="auto">
      <span>{parts[0]}</span>
      <span>{parts[1] + suffix}</span>
    </span>
  );
}
