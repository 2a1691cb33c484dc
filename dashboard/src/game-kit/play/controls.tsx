import { RecallNightError } from '@/api/sdk.ts';
import { Button, classes, toast, toastFailure } from '@/kit/index.ts';
import { Megaphone } from 'lucide-react';
import {
  Activity,
  createContext,
  type ReactNode,
  type RefObject,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import styles from './controls.module.css';
import { useKeys } from './hooks.ts';
import { LiveContext, type Move, useGameBeforeReveal, useLive } from './live.ts';

/** The second tap of a double tap must not land on whatever takes the button's place. */
const DOUBLE_TAP_MS = 350;
/** Nor must a tap that was on its way when a timer ran out, or another player moved. */
const LATE_TAP_MS = 1000;

type MakeMove = (move: Move) => Promise<void>;

const MoveContext = createContext<MakeMove | null>(null);

/** Makes a move. It does not throw when the move only came too late. */
export function useMove(): MakeMove {
  const makeMove = use(MoveContext);
  if (!makeMove) throw new Error('useMove needs a ControlPad above it.');
  return makeMove;
}

/** Each step gets controls of its own, which take no tap that was meant for those before. */
export function ControlPad({ children }: { children: ReactNode }): ReactNode {
  const live = useLive();
  const { step } = live.unpaused;
  const isHeld = useGameBeforeReveal() !== null || live.game.status === 'PAUSED';
  const [movesInFlight, setMovesInFlight] = useState(0);
  const pad = useRef<HTMLElement>(null);
  const isSettling = useIsSettling(pad, movesInFlight > 0);

  async function makeMove(move: Move): Promise<void> {
    const startedAt = performance.now();
    setMovesInFlight((count) => count + 1);
    try {
      await live.send(move);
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
      <section
        ref={pad}
        className={styles.pad}
        aria-label="Your moves"
        aria-busy={movesInFlight > 0 || isSettling}
        data-settling={isSettling || undefined}
      >
        <MoveContext key={step} value={makeMove}>
          <LiveContext value={{ ...live, game: live.unpaused }}>{children}</LiveContext>
        </MoveContext>
      </section>
    </Activity>
  );
}

/** True for a moment after the game has taken away buttons that the player did not press. */
function useIsSettling(pad: RefObject<HTMLElement | null>, isMoving: boolean): boolean {
  const live = useLive();
  const { step } = live.unpaused;
  const [settlingStep, setSettlingStep] = useState<number | null>(null);
  const before = useRef({ step, wasOffering: false });
  useLayoutEffect(() => {
    if (before.current.step !== step && before.current.wasOffering) setSettlingStep(step);
    before.current = {
      step,
      wasOffering: !isMoving && Boolean(pad.current?.querySelector('button')),
    };
  }, [live, step, isMoving, pad]);
  useEffect(() => {
    if (settlingStep === null) return;
    const timer = setTimeout(() => setSettlingStep(null), LATE_TAP_MS);
    return () => clearTimeout(timer);
  }, [settlingStep]);
  return settlingStep !== null;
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
