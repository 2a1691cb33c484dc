import pg from 'pg';

const FIRST_MIGRATION = '20261225000000_core';
/** Release 0.1.0 knew no schema but `public`. These are the names of its migrations. */
const PUBLIC_ONLY_MIGRATIONS = '20261225%';

interface Tables {
  /** Release 0.1.0 made them, and not a later one. */
  readonly areFromFirstRelease: boolean;
  readonly areUpgraded: boolean;
}

/** Null where the schema has no tables of ours that this role can read. */
async function findTables(client: pg.Client, schema: string): Promise<Tables | null> {
  const history = await client.query(
    `SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = $1 AND relname = '_prisma_migrations'
       AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')`,
    [schema],
  );
  if (history.rowCount === 0) return null;
  // Migrations that were applied together have the same time.
  const table = `${pg.escapeIdentifier(schema)}._prisma_migrations`;
  const { rows } = await client.query<Tables>(
    `SELECT count(later.id) > 0 AS "areUpgraded",
       count(*) FILTER (WHERE later.finished_at = core.finished_at) = 0 AS "areFromFirstRelease"
     FROM ${table} AS core LEFT JOIN ${table} AS later ON later.migration_name NOT LIKE $2
     WHERE core.migration_name = $1 GROUP BY core.id`,
    [FIRST_MIGRATION, PUBLIC_ONLY_MIGRATIONS],
  );
  return rows[0] ?? null;
}

/** The schemas of the search path that exist, or else the first that it names. */
async function readSearchPath(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ existing: string[]; path: string }>(
    "SELECT current_schemas(false)::text[] AS existing, current_setting('search_path') AS path",
  );
  const { existing = [], path = '' } = rows[0] ?? {};
  if (existing.length > 0) return existing;
  return [...path.matchAll(/"([^"]*)"|[^\s,]+/g)]
    .map(([bare, quoted]) => quoted ?? bare.toLowerCase())
    .filter((name) => !/^(\$user|pg_.*|)$/.test(name))
    .slice(0, 1);
}

/**
 * The schema for our tables: the one that the address names, or else the search path's. While that
 * has no data, what 0.1.0 stored in `public` comes first, unless a restore is about to fill it.
 */
export async function chooseSchema(
  client: pg.Client,
  named: string | undefined,
  isForRestore: boolean,
): Promise<string> {
  const wanted = named === undefined ? await readSearchPath(client) : [named];
  for (const schema of wanted) {
    const tables = await findTables(client, schema);
    // Elsewhere than in `public`, 0.1.0 made its tables and then crashed.
    if (tables && (tables.areUpgraded || schema === 'public')) return schema;
  }
  if (!isForRestore && (await findTables(client, 'public'))?.areFromFirstRelease) return 'public';
  return wanted[0] ?? 'public';
}

/** The search path holds just the chosen schema, which may not exist yet. */
export async function createSchemaIfMissing(client: pg.PoolClient): Promise<void> {
  const { rows } = await client.query<{ quotedName: string }>(
    `SELECT current_setting('search_path') AS "quotedName" WHERE current_schema() IS NULL`,
  );
  if (rows[0]) await client.query(`CREATE SCHEMA ${rows[0].quotedName}`);
}
