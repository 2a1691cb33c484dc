import { type Cell, type Row, samePrompts, stored } from './rows.ts';

/** One thing that this editor's user does. `afterId` is null for the top. */
export type Change =
  | ({ readonly type: 'text'; readonly from: string; readonly to: string } & Cell)
  | { readonly type: 'insert'; readonly row: Row; readonly afterId: string | null }
  | { readonly type: 'delete'; readonly row: Row }
  | { readonly type: 'move'; readonly id: string; readonly afterId: string | null };

export interface Applied {
  readonly rows: readonly Row[];
  /** The changes that reverse those that were made, in the order in which to make them. */
  readonly reverse: readonly Change[];
  /** Whether a change was left out, because someone else has since changed what it expects. */
  readonly wasBlocked: boolean;
}

export function idOf(change: Change): string {
  return 'row' in change ? change.row.id : change.id;
}

export function applyChanges(before: readonly Row[], changes: readonly Change[]): Applied {
  const rows = [...before];
  const reverse = changes.flatMap((change) => applyChange(rows, change) ?? []);
  return { rows, reverse: reverse.toReversed(), wasBlocked: reverse.length < changes.length };
}

function applyChange(rows: Row[], change: Change): Change | null {
  const id = idOf(change);
  const index = rows.findLastIndex((row) => row.id === id);
  const row = rows[index];
  if (change.type === 'insert') {
    if (row) return null;
    insertAfter(rows, change.row, change.afterId);
    return { type: 'delete', row: change.row };
  }
  if (!row) return null;

  const afterId = rows[index - 1]?.id ?? null;
  switch (change.type) {
    case 'text':
      if (stored(row[change.color]) !== stored(change.from)) return null;
      rows[index] = { ...row, [change.color]: change.to };
      return { ...change, from: change.to, to: row[change.color] };
    case 'delete':
      if (!samePrompts(row, change.row)) return null;
      rows.splice(index, 1);
      return { type: 'insert', row, afterId };
    case 'move':
      rows.splice(index, 1);
      insertAfter(rows, row, change.afterId);
      return { ...change, afterId };
  }
}

/** If that row has gone, it goes last. */
function insertAfter(rows: Row[], row: Row, afterId: string | null): void {
  const index =
    afterId === null ? 0 : rows.findLastIndex(({ id }) => id === afterId) + 1 || rows.length;
  rows.splice(index, 0, row);
}
