import { checkRoomFor } from '../../db/counted-limits.ts';
import type { NightTable } from '../../db/generated/client.ts';
import { hasEnded } from '../../engine/rules/seats.ts';
import { newId } from '../../support/ids.ts';
import { Refusal } from '../../support/refusal.ts';
import { MAX_TABLES_IN_A_NIGHT, MAX_TABLES_IN_A_ROUND } from '../limits.ts';
import { originOf } from '../results/retry-key.ts';
import { storedGameOf } from '../titles/catalogue.ts';
import { findOrMakeTitle } from '../titles/store.ts';
import type { Table } from './night-state.ts';
import { markPresent, type NightChange } from './nights.ts';
import type { Tables } from './split-tables.ts';

/** What a round plays. A retry with its key must be equal in every property. */
export interface RoundSetup {
  readonly nightId: string;
  readonly kind: string;
  readonly title?: string | null;
  readonly realCards?: boolean;
  readonly key?: string | null;
  /** The game's settings, by their own names. What is null or left out has its default. */
  readonly settings: object;
}

/** Who sits where. Both steps run in the round's transaction, and neither on a retry. */
export interface Layout {
  /** Each table's member ids. */
  choose(change: NightChange): Tables | Promise<Tables>;
  /** For storing more about the new tables. */
  afterStoring?(change: NightChange, tables: readonly NightTable[]): Promise<unknown>;
}

export function refuseIfOpen(tables: readonly Table[]): void {
  const open = tables.find(({ game }) => game && !hasEnded(game));
  if (open) {
    throw new Refusal(
      'CONFLICT',
      `Table ${open.number} has not finished. End its game, or cancel the round.`,
    );
  }
}

/** It follows any round that was only typed in, whose results its tables would otherwise take for theirs. */
function nextRoundOf({ snapshot, night, nightState }: NightChange): number {
  return (
    1 +
    snapshot
      .resultsOn(night.date)
      .reduce((last, { round }) => Math.max(last, round ?? 0), nightState.tables.at(-1)?.round ?? 0)
  );
}

/** Stores a night's next round, or finds the one that was stored with this key. */
export async function layTables(
  change: NightChange,
  round: Omit<RoundSetup, 'settings'> & { readonly settings: object | null },
  layout: Layout,
): Promise<NightTable[]> {
  const { tx, night, nightState, caller, now, revise } = change;
  const { originKey: retryKey, originHash: retryHash } = originOf(caller, round);
  const earlier = nightState.tables.filter(
    (table) => retryKey !== null && table.retryKey === retryKey,
  );
  if (earlier.some((table) => table.retryHash !== retryHash)) {
    throw new Refusal('CONFLICT', 'That key was used to open another round.', { field: 'key' });
  }
  if (earlier.length > 0) return earlier;

  refuseIfOpen(nightState.tables);
  const tables = await layout.choose(change);
  checkRoomFor('tables in a round', tables.length, MAX_TABLES_IN_A_ROUND);
  checkRoomFor(
    'tables in a night',
    nightState.tables.length + tables.length,
    MAX_TABLES_IN_A_NIGHT,
  );
  const game = storedGameOf(await findOrMakeTitle(change, round));
  const roundNumber = nextRoundOf(change);
  const stored = await tx.nightTable.createManyAndReturn({
    data: tables.map((memberIds, index) => ({
      id: newId(),
      nightId: night.id,
      round: roundNumber,
      number: index + 1,
      ...game,
      hasRealCards: round.realCards ?? false,
      memberIds,
      openedAt: new Date(now),
      retryKey,
      retryHash,
    })),
  });
  await markPresent(change, tables.flat(), true);
  if (night.endedAt !== null) {
    revise();
    await tx.night.update({ where: { id: night.id }, data: { endedAt: null } });
  }
  await layout.afterStoring?.(change, stored);
  return stored;
}
