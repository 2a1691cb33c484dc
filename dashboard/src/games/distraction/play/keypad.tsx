import { useMove } from '@/game-kit/play/controls.tsx';
import { useEntry } from '@/game-kit/play/entry.ts';
import { type EnteredMove, useKeys, useSendAtDeadline } from '@/game-kit/play/hooks.ts';
import { Button, toastFailure } from '@/kit/index.ts';
import { Delete } from 'lucide-react';
import { type ReactNode } from 'react';
import styles from './keypad.module.css';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOST_NUMBERS = 54;

export function Keypad({ pileSize }: { pileSize: number }): ReactNode {
  const makeMove = useMove();
  const [numbers, setNumbers] = useEntry<readonly number[]>('numbers', []);
  const add = (digit: number): void => setNumbers([...numbers, digit].slice(0, MOST_NUMBERS));
  const undo = (): void => setNumbers(numbers.slice(0, -1));
  const recite: EnteredMove | null =
    numbers.length > 0 ? (table, options) => table.recite(numbers, options) : null;
  const send = (): void => {
    if (recite) makeMove(recite).catch(toastFailure);
  };
  useSendAtDeadline(recite);
  useKeys({
    ...Object.fromEntries(DIGITS.map((digit) => [digit, () => add(digit)])),
    backspace: undo,
    enter: send,
  });
  const slots = Math.max(pileSize, numbers.length);
  return (
    // A click leaves the focus alone, so that Enter still sends.
    <div
      className={styles.keypad}
      data-needs-room="some"
      onMouseDown={(event) => event.preventDefault()}
    >
      <output
        className={styles.entry}
        aria-label="Your numbers"
        data-long={slots > 16 || undefined}
      >
        {Array.from({ length: slots }, (_, index) => (
          <span
            key={index}
            data-next={index === numbers.length || undefined}
            data-extra={index >= pileSize || undefined}
          >
            {numbers[index]}
          </span>
        ))}
      </output>
      {DIGITS.map((digit) => (
        <Button key={digit} className={styles.digit} onClick={() => add(digit)}>
          {digit}
        </Button>
      ))}
      <Button
        size="large"
        aria-label="Take back a number"
        disabled={numbers.length === 0}
        onClick={undo}
      >
        <Delete />
      </Button>
      <Button
        size="large"
        variant="primary"
        className={styles.send}
        disabled={numbers.length === 0}
        onClick={send}
      >
        Recite
        <small>
          {numbers.length} of {pileSize}
        </small>
      </Button>
    </div>
  );
}
