import { MAX_SEATS } from '../../engine/rules/seats.ts';
import { entryOf } from '../../support/collections.ts';
import type { Random } from '../../support/random.ts';
import { badInput, checkRange, Refusal } from '../../support/refusal.ts';
import { STARTING_SKILL } from '../figures/ratings.ts';
import { MAX_PLAYERS_IN_A_RESULT } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { OTHER } from '../titles/catalogue.ts';
import type { NightState } from './night-state.ts';
import { balancedTables, mixedTables, type Tables } from './split-tables.ts';

export type Seating = 'BALANCED' | 'MIXED';

export interface SeatingWish {
  readonly kind: string;
  readonly title?: string | null;
  readonly seating: Seating;
  readonly tableSize: number;
}

/** Meeting again on the same night is as bad as this many meetings on other nights. */
const WEIGHT_OF_TONIGHT = 1000;

async function meetingsIn(
  { roster, figures }: LeagueSnapshot,
  nightState: NightState,
  present: readonly string[],
): Promise<(a: string, b: string) => number> {
  const meetings = new Map<string, Map<string, number>>();
  for (const memberId of present) meetings.set(memberId, new Map(await figures.meetings(memberId)));
  for (const { memberIds } of nightState.tables) {
    const ids = roster.getAll(memberIds).map(({ id }) => id);
    for (const id of ids) {
      const own = entryOf(meetings, id, () => new Map<string, number>());
      for (const other of ids) own.set(other, (own.get(other) ?? 0) + WEIGHT_OF_TONIGHT);
    }
  }
  return (a, b) => meetings.get(a)?.get(b) ?? 0;
}

export function mostAtATable(kind: string): number {
  return kind === OTHER ? MAX_PLAYERS_IN_A_RESULT : MAX_SEATS;
}

/** Splits those present into tables. */
export async function planTables(
  snapshot: LeagueSnapshot,
  nightState: NightState,
  wish: SeatingWish,
  random: Random,
): Promise<Tables> {
  const tableSize = checkRange('tableSize', wish.tableSize, 2, mostAtATable(wish.kind));
  const present = snapshot.roster.getAll(nightState.attendeeIds).map(({ id }) => id);
  if (present.length < 2)
    throw new Refusal('CONFLICT', 'Mark at least two members as present first.');
  if (wish.seating === 'MIXED')
    return mixedTables(present, tableSize, await meetingsIn(snapshot, nightState, present), random);
  const title = snapshot.titles.find(wish);
  const ratings = title && (await snapshot.figures.ratings(title.id));
  const strengthOf = (id: string): number => (ratings?.get(id)?.at(-1) ?? STARTING_SKILL).mu;
  return balancedTables(present, tableSize, strengthOf, random);
}

/** For tables that an organiser has laid out. */
export function checkTables(
  { roster }: LeagueSnapshot,
  tables: Tables,
  { kind, field = 'tables' }: { kind: string; field?: string },
): Tables {
  const most = mostAtATable(kind);
  if (tables.length === 0 || tables.some(({ length }) => length < 2 || length > most)) {
    throw badInput(field, `A round needs a table, and each table 2 to ${most} members.`);
  }
  const seated = new Set<string>();
  for (const id of tables.flat()) {
    const { name } = memberGiven(roster, id, field);
    if (seated.has(id)) throw badInput(field, `${name} has two seats.`);
    seated.add(id);
  }
  return tables;
}
