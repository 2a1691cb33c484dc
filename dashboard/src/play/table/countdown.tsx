import { type ReactNode, useEffect, useState } from 'react';
import { useLive } from '../live/live.tsx';
import styles from './stage.module.css';

const TICK_MS = 200;
export const URGENT_SECONDS = 3;

/** By the server's clock. Null when no timer runs. */
export function useMsLeft(): number | null {
  const { game, table } = useLive();
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (game.deadline === null) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [game.deadline]);
  return table.msLeft();
}

export function Countdown(): ReactNode {
  const { game } = useLive();
  const msLeft = useMsLeft();
  if (msLeft === null || !game.waitMs) return null;
  const seconds = Math.ceil(Math.min(msLeft, game.waitMs) / 1000);
  const isUrgent = seconds <= URGENT_SECONDS && game.waitingFor.length > 0;
  return (
    <div
      className={styles.countdown}
      role="timer"
      aria-label={`${seconds} seconds left`}
      data-urgent={isUrgent || undefined}
    >
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle cx="20" cy="20" r="17.5" />
        <circle
          key={game.step}
          cx="20"
          cy="20"
          r="17.5"
          pathLength="1"
          strokeDashoffset={1 - Math.min(1, msLeft / game.waitMs)}
        />
      </svg>
      {seconds < 100 ? (
        seconds
      ) : (
        <small>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</small>
      )}
    </div>
  );
}
