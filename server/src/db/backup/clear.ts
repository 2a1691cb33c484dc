import type { PoolClient } from 'pg';
import { UserError } from '../../support/user-error.ts';
import { appliedNames, type Migration, migrationsNamed } from '../migrate.ts';
import { isMadeBy, objectsMadeBy, quote, readTables } from './catalog.ts';

/** For each table, the rows that a server makes by itself before anyone has used it. */
const SEEDED = new Map([
  ['decks', "id LIKE 'built-in%'"],
  ['deck_versions', "deck_id LIKE 'built-in%'"],
  ['deck_cards', "deck_id LIKE 'built-in%'"],
  ['admin_links', 'true'],
]);

/** Takes a database that nobody has used back to before its first migration, and refuses any other. */
export async function clearUnused(
  client: PoolClient,
  migrations: readonly Migration[],
  description: string,
): Promise<void> {
  const notEmpty = (why: string): UserError =>
    new UserError(
      `Cannot restore into ${description}: it is not empty (${why}). Restore into a new database or data folder.`,
    );
  const applied = migrationsNamed(await appliedNames(client), migrations, description);
  const tables = await readTables(client);
  const isOurs = isMadeBy(applied);
  const foreign = tables.find((table) => !isOurs(table));
  if (foreign) throw notEmpty(`it has the table ${foreign.name}`);

  // The first round keeps a mistaken restore from stalling a server. The second is the one to trust.
  for (const mode of ['ACCESS SHARE', 'ACCESS EXCLUSIVE']) {
    for (const { name } of tables) {
      await client.query(`LOCK TABLE ${quote(name)} IN ${mode} MODE`);
      const used = `SELECT FROM ${quote(name)} WHERE NOT (${SEEDED.get(name) ?? 'false'}) LIMIT 1`;
      if ((await client.query(used)).rowCount) throw notEmpty(`${name} has rows`);
    }
  }
  for (const { kind, name } of objectsMadeBy(applied)) {
    await client.query(`DROP ${kind} IF EXISTS ${quote(name)} CASCADE`);
  }
  await client.query('DROP TABLE IF EXISTS _prisma_migrations');
}
