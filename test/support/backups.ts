import { Readable, Writable } from 'node:stream';
import { gunzipSync } from 'node:zlib';

const { dump } = await globalThis.importBuilt('db/backup/dump.js');
const { BackupReader } = await globalThis.importBuilt('db/backup/reader.js');
const { restore } = await globalThis.importBuilt('db/backup/restore.js');

/** A backup of an open database, in memory. */
export async function backupOf(database, options) {
  const chunks = [];
  const write = (chunk, _encoding, done) => done(null, chunks.push(chunk));
  await dump(database, new Writable({ write }), options);
  return Buffer.concat(chunks);
}

export async function restoreInto(database, bytes, options) {
  const reader = new BackupReader(Readable.from([bytes]), 'the file');
  await restore(database, reader, await reader.header(), options);
}

export function linesOf(bytes) {
  return gunzipSync(bytes).toString().trimEnd().split('\n');
}

/** Every row of every table, read without the backup code. */
export async function contentsOf({ pool }) {
  await pool.query("SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET extra_float_digits = 3");
  const tables = await pool.query(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  const contents = {};
  for (const { tablename } of tables.rows) {
    if (tablename === '_prisma_migrations') continue;
    const { rows } = await pool.query(`SELECT stored::text FROM "${tablename}" AS stored`);
    contents[tablename] = rows.map(({ stored }) => stored).sort();
  }
  return contents;
}
