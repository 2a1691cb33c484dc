import pg, { type PoolClient } from 'pg';
import type { Migration } from '../migrate.ts';

export const quote = pg.escapeIdentifier;

export interface Column {
  readonly name: string;
  /** As SQL. */
  readonly type: string;
}

export interface SqlTable {
  readonly name: string;
  /** Without the generated ones, which the database works out again. */
  readonly columns: readonly Column[];
}

export interface MadeObject {
  /** As SQL, such as TABLE or FUNCTION. */
  readonly kind: string;
  readonly name: string;
}

const CREATION =
  /\bCREATE\s+(?:OR REPLACE\s+|UNLOGGED\s+)?(TABLE|VIEW|FUNCTION|TYPE|SEQUENCE)\s+(?:IF NOT EXISTS\s+)?"?(\w+)/gi;
const RENAMING = /\bALTER\s+(TABLE|VIEW|TYPE|SEQUENCE)\s+\S+\s+RENAME\s+TO\s+"?(\w+)/gi;

/** What is ours, in a database that may also hold another program's tables. */
export function objectsMadeBy(migrations: readonly Migration[]): MadeObject[] {
  return migrations
    .map(({ sql }) => sql.replace(/--.*/g, ''))
    .flatMap((sql) => [...sql.matchAll(CREATION), ...sql.matchAll(RENAMING)])
    .map(([, kind = '', name = '']) => ({ kind: kind.toUpperCase(), name }));
}

export function isMadeBy(migrations: readonly Migration[]): (table: SqlTable) => boolean {
  const made = objectsMadeBy(migrations);
  return (table) => made.some(({ kind, name }) => kind === 'TABLE' && name === table.name);
}

/** Every table of the current schema but the list of migrations. */
export async function readTables(client: PoolClient): Promise<SqlTable[]> {
  const { rows } = await client.query<SqlTable>(`
    SELECT relname AS name, (
      SELECT coalesce(json_agg(
        json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum
      ), '[]')
      FROM pg_attribute
      WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ) AS columns
    FROM pg_class
    WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) AND relkind IN ('r', 'p')
      AND NOT relispartition AND relname <> '_prisma_migrations'
    ORDER BY relname`);
  return rows;
}

export interface ForeignKey {
  readonly table: string;
  readonly name: string;
  /** As SQL. */
  readonly definition: string;
}

export async function readForeignKeys(client: PoolClient): Promise<ForeignKey[]> {
  const { rows } = await client.query<ForeignKey>(`
    SELECT relname AS table, conname AS name, pg_get_constraintdef(pg_constraint.oid) AS definition
    FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE contype = 'f' AND conparentid = 0
      AND connamespace = to_regnamespace(quote_ident(current_schema()))`);
  return rows;
}
