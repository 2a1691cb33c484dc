import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import { useLive } from '@/game-kit/play/live.ts';
import styles from './table-centre.module.css';

const TICK_MS = 200;
export const URGENT_SECONDS = 3;

/** By the server's clock. Null when no timer runs. */
export function useSecondsLeft(): number | null {
  const { game, client } = useLive();
  const tick = useCallback((onTick: () => void) => {
    const timer = setInterval(onTick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return useSyncExternalStore(tick, () => {
    if (game.deadline === null) return null;
    const ms = Math.min(Date.parse(game.deadline) - client.now(), game.waitMs ?? Infinity);
    return Math.max(0, Math.ceil(ms / 1000));
  });
}

export function Countdown(): ReactNode {
  const { game } = useLive();
  const seconds = useSecondsLeft();
  if (seconds === null || !game.waitMs) return null;
  const isUrgent = seconds <= URGENT_SECONDS && game.waitingFor.length > 0;
  const used = Math.max(0, 1 - (seconds * 1000) / game.waitMs);
  return (
    <div
      className={styles.countdown}
      role="timer"
      aria-label={`${seconds} seconds left`}
      data-urgent={isUrgent || undefined}
    >
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle cx="20" cy="20" r="17.5" />
        <circle key={game.step} cx="20" cy="20" r="17.5" pathLength="1" strokeDashoffset={used} />
      </svg>
      {seconds < 100 ? (
        seconds
      ) : (
        <small>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</small>
      )}
    </div>
  );
}
