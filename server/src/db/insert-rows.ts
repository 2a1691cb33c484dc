import type { Transaction } from './database.ts';
import { Prisma } from './generated/client.ts';

const ROWS_PER_INSERT = 200;

/**
 * For long lists: Prisma's `createMany` compiles a statement for all of its values, which holds the
 * main thread. `rowOf` gives the same columns each time, by their names in SQL, and no user's text is one.
 */
export async function insertRows<T>(
  tx: Transaction,
  table:
    | 'league_adjustments'
    | 'league_import_items'
    | 'league_members'
    | 'league_results'
    | 'league_titles',
  items: readonly T[],
  rowOf: (item: T) => object,
): Promise<void> {
  const name = Prisma.raw(table);
  for (let start = 0; start < items.length; start += ROWS_PER_INSERT) {
    const rows = items.slice(start, start + ROWS_PER_INSERT).map(rowOf);
    const names = Object.keys(rows[0] ?? {}).map((column) => `"${column}"`);
    const columns = Prisma.raw(names.join());
    await tx.$executeRaw`
      INSERT INTO ${name} (${columns})
      SELECT ${columns} FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::json)`;
  }
}
