import { Megaphone } from 'lucide-react';
import { Activity, createContext, type ReactNode, use, useState } from 'react';
import { Button, classes, toast, toastFailure } from '@/kit/index.ts';
import { useKeys } from './hooks.ts';
import { RecallNightError, type Table } from '@/api/sdk.ts';
import { LiveContext, useLive, useGameBeforeReveal } from './live.ts';
import styles from './controls.module.css';

/** The second tap of a double tap must not land on whatever takes the button's place. */
const DOUBLE_TAP_MS = 350;

type Move = (table: Table) => Promise<unknown>;
type MakeMove = (move: Move) => Promise<void>;

const MoveContext = createContext<MakeMove | null>(null);

/** Makes a move. It does not throw when the move only came too late. */
export function useMove(): MakeMove {
  const makeMove = use(MoveContext);
  if (!makeMove) throw new Error('useMove needs a ControlPad above it.');
  return makeMove;
}

export function ControlPad({ children }: { children: ReactNode }): ReactNode {
  const live = useLive();
  const isHeld = useGameBeforeReveal() !== null || live.game.status === 'PAUSED';
  const [movesInFlight, setMovesInFlight] = useState(0);

  async function makeMove(move: Move): Promise<void> {
    const startedAt = performance.now();
    setMovesInFlight((count) => count + 1);
    try {
      await move(live.table);
    } catch (error) {
      if (!(error instanceof RecallNightError && error.isTooLate)) throw error;
      if (error.code === 'CHALLENGE_TOO_LATE') toast(error.message);
    } finally {
      const left = DOUBLE_TAP_MS - (performance.now() - startedAt);
      setTimeout(() => setMovesInFlight((count) => count - 1), left);
    }
  }

  return (
    <Activity mode={isHeld ? 'hidden' : 'visible'}>
      <section className={styles.pad} aria-label="Your moves" aria-busy={movesInFlight > 0}>
        <MoveContext value={makeMove}>
          <LiveContext value={{ ...live, game: live.unpaused }}>{children}</LiveContext>
        </MoveContext>
      </section>
    </Activity>
  );
}

interface MoveButtonProps {
  readonly move: Move;
  readonly variant?: 'primary' | 'secondary' | 'danger' | 'blue' | 'purple';
  readonly isHuge?: boolean;
  readonly icon?: ReactNode;
  /** A letter or digit that presses it from a keyboard. */
  readonly shortcut?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

export function MoveButton(props: MoveButtonProps): ReactNode {
  const { move, variant = 'primary', isHuge, icon, shortcut, className, children } = props;
  const makeMove = useMove();
  useKeys(shortcut ? { [shortcut]: () => void makeMove(move).catch(toastFailure) } : {});
  return (
    <Button
      size="large"
      variant={variant}
      icon={icon}
      className={classes(styles.move, isHuge && styles.huge, className)}
      aria-keyshortcuts={shortcut}
      action={() => makeMove(move)}
    >
      {children}
    </Button>
  );
}

export function FinishSpeakingButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <MoveButton isHuge shortcut="s" icon={<Megaphone />} move={(table) => table.finishSpeaking()}>
      {children}
    </MoveButton>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}
