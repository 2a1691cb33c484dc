import { expect, test } from '@jest/globals';
import { backupOf, contentsOf, linesOf, restoreInto } from '../support/backups.ts';
import { useServer } from '../support/server.ts';
import { describeModels } from './prisma-models.ts';

// Partial indexes and those on expressions are left out, as the models cannot declare them.
const DESCRIBE_TABLES = `
  SELECT relname || ': ' || replace(line, '"', '') AS line FROM pg_class, LATERAL (
    SELECT attname || ' ' || format_type(atttypid, atttypmod)
      || CASE WHEN attnotnull AND attndims = 0 THEN ' not null' ELSE '' END
      || CASE WHEN atthasdef THEN ' with a default' ELSE '' END AS line
    FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT CASE WHEN indisprimary THEN 'primary key ' WHEN indisunique THEN 'unique ' ELSE 'index ' END
      || substring(pg_get_indexdef(indexrelid) FROM '\\(.*\\)')
    FROM pg_index WHERE indrelid = pg_class.oid AND indpred IS NULL AND indexprs IS NULL
    UNION ALL
    SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = pg_class.oid AND contype = 'f'
  ) AS lines
  WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'`;

const server = useServer();

async function describeTables() {
  const { rows } = await server.services.database.pool.query(DESCRIBE_TABLES);
  return rows.map(({ line }) => line).sort();
}

test('the Prisma models and the SQL agree on every column, key and index', async () => {
  expect(await describeTables()).toEqual(describeModels().sort());
});

test('a backup holds every table that the migrations make', async () => {
  const { database } = server.services;
  const { tables } = JSON.parse(linesOf(await backupOf(database))[0]);
  const names = Object.keys(await contentsOf(database));
  expect(tables.map(({ name }) => name).sort()).toEqual(names.sort());
});

test('a database counts as empty after a first start, and no longer after its first guest', async () => {
  const { database, firstAdmin } = server.services;
  await firstAdmin.offer();
  const [backup, tables] = [await backupOf(database), await describeTables()];
  await restoreInto(database, backup);
  expect(await describeTables()).toEqual(tables);

  await server.guest('Ann');
  const contents = await contentsOf(database);
  await expect(restoreInto(database, backup)).rejects.toThrow(/not empty \(players has rows\)/);
  expect(await contentsOf(database)).toEqual(contents);
});
