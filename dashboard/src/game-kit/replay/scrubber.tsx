import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { Button, IconButton, Text, useAddress } from '@/kit/index.ts';
import styles from './replay.module.css';
import type { Step } from './steps.ts';

const stepMs = 1400;
/** Safari refuses a page that changes its address many times a second. */
const addressDelayMs = 400;

export interface Playhead<Table> {
  readonly steps: readonly Step<Table>[];
  readonly index: number;
  readonly step: Step<Table>;
  readonly moveTo: (index: number) => void;
  /** Goes to an event, and brings the table into sight. */
  readonly jumpTo: (seq: number) => void;
}

const sliderId = 'replay-step';

function indexOfSeq<Table>(steps: readonly Step<Table>[], seq: number): number {
  return Math.max(
    0,
    steps.findLastIndex(({ event }) => event.seq <= seq),
  );
}

/** The step on show, which the address keeps as `at`, an event's number. Needs one step or more. */
export function usePlayhead<Table>(steps: readonly Step<Table>[]): Playhead<Table> {
  const { get, set } = useAddress();
  const [index, setIndex] = useState(() => indexOfSeq(steps, Number(get('at'))));
  const step = steps[index] as Step<Table>;
  const at = index === 0 ? null : String(step.event.seq);

  useEffect(() => {
    const timer = setTimeout(() => set({ at }), addressDelayMs);
    return () => clearTimeout(timer);
  }, [at, set]);

  const moveTo = useCallback(
    (wanted: number) => setIndex(Math.min(Math.max(wanted, 0), steps.length - 1)),
    [steps],
  );
  const jumpTo = useCallback(
    (seq: number) => {
      setIndex(indexOfSeq(steps, seq));
      const slider = document.getElementById(sliderId);
      slider?.focus({ preventScroll: true });
      slider?.closest('section')?.scrollIntoView({ block: 'start' });
    },
    [steps],
  );
  return { steps, index, step, moveTo, jumpTo };
}

export function Scrubber<Table>({ playhead }: { playhead: Playhead<Table> }): ReactNode {
  const { steps, index, step, moveTo } = playhead;
  const last = steps.length - 1;
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && index < last;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => moveTo(index + 1), stepMs);
    return () => clearTimeout(timer);
  }, [isPlaying, index, moveTo]);

  function stopAt(wanted: number): void {
    setWantsToPlay(false);
    moveTo(wanted);
  }

  function togglePlay(): void {
    if (index === last) moveTo(0);
    setWantsToPlay(!isPlaying);
  }

  return (
    <>
      <div className={styles.scrubber}>
        <div className={styles.transport}>
          <IconButton label="First step" onClick={() => stopAt(0)}>
            <SkipBack />
          </IconButton>
          <IconButton label="Previous step" onClick={() => stopAt(index - 1)}>
            <ChevronLeft />
          </IconButton>
          <Button
            variant="primary"
            className={styles.play}
            icon={isPlaying ? <Pause /> : <Play />}
            onClick={togglePlay}
          >
            {isPlaying ? 'Pause' : 'Play'}
          </Button>
          <IconButton label="Next step" onClick={() => stopAt(index + 1)}>
            <ChevronRight />
          </IconButton>
          <IconButton label="Last step" onClick={() => stopAt(last)}>
            <SkipForward />
          </IconButton>
        </div>
        <input
          id={sliderId}
          type="range"
          aria-label="Step"
          aria-valuetext={`${index + 1} of ${steps.length}`}
          min={0}
          max={last}
          value={index}
          onChange={(event) => stopAt(Number(event.target.value))}
        />
        <Text soft size="small" className={styles.count} aria-hidden>
          {index + 1} / {steps.length}
        </Text>
      </div>
      <p className={styles.caption} role="status" aria-label="What happened">
        {step.event.text}
      </p>
    </>
  );
}
