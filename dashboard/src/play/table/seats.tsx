import { Check, Moon, Star, WifiOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useLive, useOwnSeat, useGameBeforeReveal } from '@/game-kit/play/live.ts';
import { Avatar, classes } from '@/kit/index.ts';
import type { Game, Seat } from '@/api/sdk.ts';
import { TightName } from '@/game-kit/play/tight-name.tsx';
import { isOffline } from '@/game-kit/play/words.ts';
import styles from './seats.module.css';

/** `strip` runs along a phone. `sides` stands left and right of a TV's table, clockwise. */
export function Seats({ layout }: { layout: 'strip' | 'list' | 'sides' }): ReactNode {
  const live = useLive();
  const game = useGameBeforeReveal() ?? live.game;
  const count = game.seats.length;
  const rows = Math.ceil(count / 2);
  const placeOf = (index: number): CSSProperties =>
    ({
      '--column': index < rows ? 3 : 1,
      '--row': index < rows ? index + 1 : count - index,
    }) as CSSProperties;
  return (
    <ol
      className={classes(styles.seats, styles[layout])}
      aria-label="Seats"
      data-crowd={count > 6 ? 'many' : count > 4 ? 'some' : 'few'}
      style={{ '--rows': rows, '--across': count > 6 ? rows : count } as CSSProperties}
    >
      {game.seats.map((seat) => (
        <SeatTile key={seat.index} game={game} seat={seat} style={placeOf(seat.index)} />
      ))}
    </ol>
  );
}

function absenceOf(game: Game, seat: Seat): string | null {
  if (seat.hasLeft) return seat.wasRemoved ? 'Removed' : 'Left';
  if (isOffline(game, seat)) return 'Offline';
  return seat.isAway ? 'Away' : null;
}

function SeatTile({
  game,
  seat,
  style,
}: {
  game: Game;
  seat: Seat;
  style: CSSProperties;
}): ReactNode {
  const isOwn = useOwnSeat() === seat.index;
  const marks = useLive().screens.seatMarks(game, seat.index);
  const tag = [absenceOf(game, seat), !seat.hasLeft && marks.tag].filter(Boolean).join(' · ');
  return (
    <li
      className={styles.seat}
      style={style}
      aria-current={marks.isActive || undefined}
      data-dimmed={seat.hasLeft || marks.isDimmed || undefined}
    >
      <span className={styles.face}>
        <Avatar name={seat.name} isBot={seat.player.isBot} size="2.3em" />
        {isOffline(game, seat) ? (
          <WifiOff className={styles.offline} />
        ) : seat.isAway ? (
          <Moon className={styles.away} />
        ) : (
          marks.isTicked && <Check className={styles.tick} />
        )}
      </span>
      <span className={styles.words}>
        <bdi className={styles.name}>
          {isOwn ? 'You' : <TightName game={game} seat={seat.index} />}
        </bdi>
        <span className={styles.note}>
          {tag && <b>{tag}</b>}
          {marks.note && <span>{marks.note}</span>}
        </span>
      </span>
      {marks.cards !== undefined && !seat.hasLeft && (
        <span key={marks.cards} className={styles.cards}>
          {marks.cards}
          <span className="visually-hidden"> cards</span>
        </span>
      )}
      {marks.star && (
        <span className={classes(styles.cards, styles.star)} role="img" aria-label={marks.star}>
          <Star />
        </span>
      )}
    </li>
  );
}
