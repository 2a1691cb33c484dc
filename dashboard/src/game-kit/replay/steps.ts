import type { ReplayEventFragment } from '@/generated/graphql.ts';

export type ReplayEvent = ReplayEventFragment;

/** The table as it stood just after one event. */
export interface Step<Table> {
  readonly event: ReplayEvent;
  readonly table: Table;
}

/** These get no step of their own: what they change shows in the next. */
const quietEvents = new Set([
  'GameStarted',
  'DeckChosen',
  'TurnStarted',
  'ChallengeWaived',
  'WritingStarted',
  'CardWritten',
]);

/** Every step from the start of play on. None for a game that never left its lobby. */
export function foldSteps<Table>(
  events: readonly ReplayEvent[],
  blank: Table,
  evolve: (table: Table, event: ReplayEvent) => Table,
): Step<Table>[] {
  const start = events.findIndex((event) => event.__typename === 'GameStarted');
  if (start < 0) return [];
  const steps: Step<Table>[] = [];
  let table = blank;
  for (const event of events.slice(start)) {
    table = evolve(table, event);
    if (!quietEvents.has(event.__typename)) steps.push({ event, table });
  }
  return steps;
}
