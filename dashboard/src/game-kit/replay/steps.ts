import type { ReplayEventFragment } from '@/generated/graphql.ts';

export type ReplayEvent = ReplayEventFragment;

/** The table as it stood just after one event. */
export interface Step<Table> {
  readonly event: ReplayEvent;
  readonly table: Table;
}

/** Every step from the start of play on. `quietEvents` get none: their changes show in the next. */
export function foldSteps<Table>(
  events: readonly ReplayEvent[],
  blank: Table,
  evolve: (table: Table, event: ReplayEvent) => Table,
  quietEvents: readonly ReplayEvent['__typename'][],
): Step<Table>[] {
  const start = events.findIndex((event) => event.__typename === 'GameStarted');
  if (start < 0) return [];
  const steps: Step<Table>[] = [];
  let table = blank;
  for (const event of events.slice(start + 1)) {
    table = evolve(table, event);
    if (!quietEvents.includes(event.__typename)) steps.push({ event, table });
  }
  return steps;
}
