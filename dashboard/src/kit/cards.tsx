import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './cards.module.css';
import { classes } from './classes.ts';

interface NumberCardProps {
  /** Null for a card that lies face down. */
  readonly number: number | null;
  readonly isOrange?: boolean;
  /** The card's width, as any CSS length. */
  readonly size?: string;
  readonly className?: string;
}

/** An orange card also bears a lightning bolt, so that colour is not the only sign. */
export function NumberCard({
  number,
  isOrange = false,
  size = '5rem',
  className,
}: NumberCardProps): ReactNode {
  const isFaceDown = number === null;
  return (
    <span
      role="img"
      aria-label={isFaceDown ? 'Face-down card' : `${isOrange ? 'Orange ' : ''}${number}`}
      className={classes(
        styles.card,
        isFaceDown ? styles.back : isOrange && styles.orange,
        className,
      )}
      style={{ fontSize: size }}
    >
      <span className={styles.face}>{number}</span>
      {isOrange && !isFaceDown && <Zap />}
    </span>
  );
}

/** The site’s illustration: three cards, with a symbol on the middle one. */
export function CardFan({ symbol = '?' }: { symbol?: ReactNode }): ReactNode {
  return (
    <span className={styles.fan} aria-hidden>
      <span className={classes(styles.card, styles.blue)} />
      <span className={classes(styles.card, styles.purple)} />
      <span className={classes(styles.card, styles.orange)}>
        <span className={styles.face}>{symbol}</span>
      </span>
    </span>
  );
}
