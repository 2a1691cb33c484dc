import { constants, getPriority, setPriority } from 'node:os';

/**
 * On a busy core this leaves a file a tenth of the time. The lowest priority leaves a seventieth,
 * which takes a job of one second past its time limit.
 */
const STEPS_DOWN = 10;

/** Lets moves go before the calling thread, where the system allows it. */
export function lowerPriority(set: (priority: number) => void = setPriority): void {
  // Only on Linux does a priority belong to the thread, and not to the whole process.
  if (process.platform !== 'linux') return;
  try {
    set(Math.min(getPriority() + STEPS_DOWN, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid the call. Files must work there too.
  }
}
