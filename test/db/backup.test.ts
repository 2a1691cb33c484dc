import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { backupOf, contentsOf, linesOf, restoreInto } from '../support/backups.ts';
import { newDatabase, onPostgres } from '../support/database.ts';
import { withPostgres } from '../support/skip.ts';

const { saveBackup } = await globalThis.importBuilt('db/backup/save.js');
const { appliedNames, migrate } = await globalThis.importBuilt('db/migrate.js');
const { openAsItIs, openDatabase } = await globalThis.importBuilt('db/open.js');

// Everything that makes a schema hard to copy, whether or not the real one has it yet.
const FIRST = {
  name: '1_first',
  sql: `
    CREATE TYPE mood AS ENUM ('calm', 'loud');
    CREATE TABLE hens (
      id INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      name TEXT,
      shout TEXT GENERATED ALWAYS AS (upper(name)) STORED,
      egg_id BIGINT
    );
    CREATE TABLE eggs (
      id BIGSERIAL PRIMARY KEY, hen_id INTEGER NOT NULL REFERENCES hens, "order" mood,
      notes JSON, weights DOUBLE PRECISION[], tags TEXT[], shell BYTEA, laid_at TIMESTAMPTZ
    );
    ALTER TABLE hens ADD FOREIGN KEY (egg_id) REFERENCES eggs;
    CREATE FUNCTION mark_hen() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.name := NEW.name || '!'; RETURN NEW; END $$;
    CREATE TRIGGER mark_hen BEFORE INSERT ON hens FOR EACH ROW EXECUTE FUNCTION mark_hen();
    INSERT INTO hens (name) VALUES ('seeded');`,
};
const SECOND = {
  name: '2_second',
  sql: "ALTER TABLE eggs RENAME TO omelettes; UPDATE hens SET name = 'old' WHERE id = 1;",
};
const BROKEN = { name: '3_broken', sql: 'SELECT 1 / 0' };
const THEN = { migrations: [FIRST] };
const AWKWARD = '\'); DROP TABLE hens; -- "\\\n\r\t\u2028 NULL 🃏';
const EGGS = 3000;

let place;
let database;
let backup;
let contents;
const query = async (...args) => (await database.pool.query(...args)).rows;

async function wipe() {
  const [{ schema }] = await query('SELECT quote_ident(current_schema()) AS schema');
  await query(`DROP SCHEMA ${schema} CASCADE; CREATE SCHEMA ${schema}`);
}

/** The backup with its lines changed, and a checksum that fits them. */
function forged(change) {
  const [header, ...rows] = linesOf(backup).slice(0, -1).map(JSON.parse);
  change(header, rows);
  const text = [header, ...rows].map((line) => `${JSON.stringify(line)}\n`).join('');
  const sha256 = createHash('sha256').update(text).digest('hex');
  return gzipSync(`${text}${JSON.stringify({ sha256 })}\n`);
}

beforeAll(async () => {
  place = await newDatabase();
  database = await openAsItIs(place);
  await migrate(database, [FIRST]);
  await query("INSERT INTO hens (name) VALUES ($1), (NULL), ('')", [AWKWARD]);
  await query(
    `INSERT INTO eggs (hen_id, "order", notes, weights, tags, shell, laid_at)
     SELECT 2, 'loud', '{"b": 1,\n "a": "\\u0000"}', ARRAY[0.1::float8 + 0.2, 'NaN'], ARRAY[$1, NULL],
       decode(repeat(md5(n::text), 4), 'hex'), '2027-03-28 01:59:59.123456+05:30'
     FROM generate_series(1, ${EGGS}) AS n`,
    [AWKWARD],
  );
  await query('UPDATE hens SET egg_id = 7 WHERE id = 2');
  contents = await contentsOf(database);
  await query("SET DateStyle = 'SQL, DMY'; SET extra_float_digits = -5");
  backup = await backupOf(database, THEN);
  await query('RESET DateStyle; RESET extra_float_digits');
});
beforeEach(wipe);
afterAll(async () => {
  await database.close();
  place.remove();
});

test('every value comes back as it was, through cycles, triggers and seeded rows', async () => {
  const progress = [];
  await restoreInto(database, backup, { ...THEN, showProgress: (...step) => progress.push(step) });
  expect(await contentsOf(database)).toEqual(contents);
  expect(progress[0][0]).toBeLessThan(EGGS);
  expect(progress.at(-1)).toEqual([EGGS + 4, EGGS + 4]);

  expect(await query("INSERT INTO hens (name) VALUES ('new') RETURNING id, shout")).toEqual([
    { id: 5, shout: 'NEW!' },
  ]);
  expect(await query('INSERT INTO eggs (hen_id) VALUES (5) RETURNING id')).toEqual([
    { id: String(EGGS + 1) },
  ]);
  await expect(query('INSERT INTO eggs (hen_id) VALUES (99)')).rejects.toThrow(/foreign key/);
});

test('a later release loads the old tables and then migrates the rows', async () => {
  const later = { migrations: [FIRST, SECOND] };
  await restoreInto(database, backup, later);
  expect(await query('SELECT name FROM hens WHERE id = 1')).toEqual([{ name: 'old' }]);
  const { tables } = JSON.parse(linesOf(await backupOf(database, later))[0]);
  expect(tables).toMatchObject([{ name: 'hens' }, { name: 'omelettes', rowCount: EGGS }]);
});

test('a migration that fails after the load leaves nothing behind', async () => {
  const migrations = [FIRST, BROKEN];
  await expect(restoreInto(database, backup, { migrations })).rejects.toThrow(/division by zero/);
  expect(await contentsOf(database)).toEqual({});
  expect(await appliedNames(database.pool)).toEqual([]);
});

const repacked = (change) => gzipSync(`${change(linesOf(backup)).join('\n')}\n`);
const flipped = (at) =>
  Buffer.from(backup).fill(backup.at(at) ^ 0xff, backup.length + at, backup.length + at + 1);

test.each([
  ['is empty', () => Buffer.alloc(0), /cut off/],
  ['lacks its second half', () => backup.subarray(0, backup.length >> 1), /cut off/],
  ['lacks its last byte', () => backup.subarray(0, -1), /cut off/],
  ['lacks its last line', () => repacked((lines) => lines.slice(0, -1)), /cut off/],
  ['has a byte changed', () => flipped(-5000), /damaged|Cannot restore/],
  ['has a byte of its packing changed', () => flipped(-6), /damaged/],
  ['has a row changed', () => repacked((l) => l.with(1, l[1].replace('loud', 'calm'))), /checksum/],
  ['is two backups in one', () => Buffer.concat([backup, backup]), /after its end/],
  ['is text', () => Buffer.from('blue,purple\n'), /not a Recall Night backup/],
  ['is some other archive', () => gzipSync('{}\n'), /not a Recall Night backup/],
  ['has a newer format', () => forged((h) => (h.version = 2)), /newer release/],
  ['has a newer migration', () => forged((h) => h.migrations.push('9_next')), /newer release/],
  ['has SQL for a table', () => forged((h) => (h.tables[0].name = AWKWARD)), /its tables/],
  ['has SQL for a column', () => forged((h) => (h.tables[0].columns[0] = AWKWARD)), /its tables/],
  ['has a short row', () => forged((_, rows) => rows[0].pop()), /a row cannot/],
  ['has a row with no parent', () => forged((_, rows) => (rows[0][1] = '99')), /foreign key/],
])('a file that %s is refused, and leaves nothing behind', async (_, bytes, message) => {
  await expect(restoreInto(database, bytes(), THEN)).rejects.toThrow(message);
  expect(await contentsOf(database)).toEqual({});
});

test("another program's table is left out of a backup, and stops a restore", async () => {
  await query('CREATE TABLE invoices (id INTEGER)');
  await expect(restoreInto(database, backup, THEN)).rejects.toThrow(/not empty.*invoices/);
  await expect(backupOf(database, THEN)).rejects.toThrow(/no data to back up/);
  expect(await contentsOf(database)).toEqual({ invoices: [] });
  await migrate(database, [FIRST]);
  expect(linesOf(await backupOf(database, THEN))[0]).not.toContain('invoices');
});

test('a backup that fails keeps the file of that name, and one that works replaces it', async () => {
  await migrate(database, [FIRST]);
  const folder = join(place.dataDir, 'saved');
  const file = join(folder, 'nightly');
  await expect(saveBackup(database, file, THEN)).rejects.toThrow(/no such file or folder/);
  mkdirSync(folder);
  writeFileSync(file, 'yesterday');
  const showProgress = () => {
    throw new Error('Interrupted');
  };
  await expect(saveBackup(database, file, { ...THEN, showProgress })).rejects.toThrow(
    'Interrupted',
  );
  await expect(saveBackup(database, folder, THEN)).rejects.toThrow(/not a file/);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['nightly'], 'yesterday']);

  await saveBackup(database, file, THEN);
  expect(linesOf(readFileSync(file))).toHaveLength(3);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

// The embedded database has one connection, so there nothing can write meanwhile.
withPostgres.test('a backup shows one moment, while others write', async () => {
  await restoreInto(database, backup, THEN);
  const check = () => query('UPDATE hens SET egg_id = NULL; DELETE FROM eggs');
  const during = await backupOf(database, { ...THEN, check });
  await wipe();
  await restoreInto(database, during, THEN);
  expect(await contentsOf(database)).toEqual(contents);
});

test('only an embedded database is backed up before it is migrated, and only then', async () => {
  const reopen = async (migrations) => {
    await database.close();
    database = await openDatabase(place, undefined, migrations);
  };
  await restoreInto(database, backup, THEN);
  await reopen([FIRST]);
  expect(readdirSync(place.dataDir)).not.toContain('backups');
  await reopen([FIRST, SECOND]);
  expect(await contentsOf(database)).toHaveProperty('omelettes');
  expect(readdirSync(place.dataDir).includes('backups')).toBe(!onPostgres);
  if (onPostgres) return;
  await wipe();
  const saved = readFileSync(join(place.dataDir, 'backups/before-2_second.backup'));
  await restoreInto(database, saved, THEN);
  expect(await contentsOf(database)).toEqual(contents);
});
