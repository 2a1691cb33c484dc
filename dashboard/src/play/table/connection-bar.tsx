import { useLive } from '@/game-kit/play/live.ts';
import { Send, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

/** A network can be gone for seconds before anything fails, so a move says that it is on its way. */
export function ConnectionBar(): ReactNode {
  const { isReconnecting, movesOnTheirWay } = useLive();
  if (isReconnecting) {
    return (
      <p className={styles.reconnecting} role="alert">
        <WifiOff /> Reconnecting…{movesOnTheirWay > 0 && ' Your move is waiting.'}
      </p>
    );
  }
  return (
    movesOnTheirWay > 0 && (
      <p className={styles.sending} role="status">
        <Send /> Sending…
      </p>
    )
  );
}
