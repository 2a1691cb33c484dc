// The program of the database's thread: one Postgres session, which serves one connection at a time.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite, protocol } from '@electric-sql/pglite';
import { isDiskFull } from '../../support/outage.ts';
import { fileProblem } from '../../support/user-error.ts';
import { type Fault, type FromThread, joined, type ToThread } from './messages.ts';
import { SyncedFiles } from './synced-files.ts';

const SETTINGS = [
  // The other methods end in calls that Emscripten answers without doing anything.
  'wal_sync_method=fsync',
  'file_extend_method=write_zeros',
  // The operating system caches the files too, and gives that memory back when it is short.
  'shared_buffers=16MB',
  'maintenance_work_mem=16MB',
  'min_wal_size=32MB',
  'max_wal_size=48MB',
  // Lesser messages quote statements, which may hold a live game's secrets.
  'log_min_messages=fatal',
];
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** Finds files that are missing or unreadable, at a cost that does not grow with the data. */
const CHECK_FILES = `DO $$ DECLARE found record; BEGIN
  PERFORM pg_stat_file(pg_relation_filepath(oid)) FROM pg_class WHERE relpersistence = 'p';
  FOR found IN SELECT relid::regclass AS name FROM pg_stat_user_tables LOOP
    EXECUTE format('SELECT count(*) FROM (SELECT FROM %s LIMIT 5000) AS first', found.name);
  END LOOP;
END $$`;

/** The status with which PGlite leaves Postgres after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
/** ReadyForQuery, outside a transaction. */
const IDLE = Buffer.from('Z\0\0\0\x05I');
/** AuthenticationOk and ReadyForQuery. Only this process can connect, so nothing is asked. */
const WELCOME = Buffer.concat([Buffer.from('R\0\0\0\x08\0\0\0\0'), IDLE]);

const parent = parentPort as MessagePort;
const folder = workerData as string;
const files = new SyncedFiles(folder);
let lastWords: string | null = null;

function tell(message: FromThread): void {
  parent.postMessage(message);
}

function faultOf(error: unknown, isStarting: boolean): Fault {
  const { diskProblem } = files;
  if (diskProblem) {
    return {
      kind: isDiskFull(diskProblem) ? 'disk-full' : 'disk',
      reason: fileProblem(diskProblem),
    };
  }
  const isFromPostgres = lastWords !== null || error instanceof protocol.messages.DatabaseError;
  return {
    kind: isStarting && isFromPostgres ? 'damage' : 'crash',
    reason: lastWords ?? (error instanceof Error ? error.message : 'it stopped'),
  };
}

/** Ends this thread, and not the process. Nothing more is written: the next start recovers. */
function fail(error: unknown, isStarting = false): never {
  tell({ type: 'fault', fault: faultOf(error, isStarting) });
  process.exit(1);
}

/** PGlite would swallow a crash of Postgres, and go on calling what is left of it for ever. */
function failOnCrashes({ Module }: PGlite): void {
  const runOnce = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR_STATUS) fail(error);
      throw error;
    }
  };
}

async function start(): Promise<PGlite> {
  // The data folder's lock does this file's job, and a power cut can leave it unreadable.
  rmSync(join(folder, 'postmaster.pid'), { force: true });
  const pglite = await PGlite.create({
    fs: files,
    startParams: START_PARAMETERS,
    onStderr(line) {
      lastWords ??= /\b(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? null;
      return false;
    },
  });
  failOnCrashes(pglite);
  await pglite.exec(CHECK_FILES);
  return pglite;
}

const pglite = await start().catch((error: unknown) => fail(error, true));

/** The work is done, and any commit is on the disk, when this returns. */
function execute(request: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  files.diskProblem = null;
  pglite
    .execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(bytes.slice()),
    })
    .catch(fail);
  return joined(chunks);
}

/** With no checkpointer process, the log would grow until the next stop, and so would a recovery. */
function checkpoint(): void {
  execute(protocol.serialize.query('CHECKPOINT'));
  files.walSegments.clear();
}

function answer(port: MessagePort, request: Uint8Array): void {
  const reply = execute(request);
  const isCheckpointDue = files.walSegments.size > 1 && IDLE.equals(reply.subarray(-IDLE.length));
  port.postMessage(reply, [reply.buffer]);
  if (isCheckpointDue) checkpoint();
}

let connection: MessagePort | null = null;

/** The session outlives its connections, so each begins by clearing what the last one left. */
function serve(port: MessagePort): void {
  connection?.removeAllListeners('message').close();
  connection = port;
  const { sync, query } = protocol.serialize;
  for (const request of [sync(), query('ROLLBACK'), query('DISCARD ALL')]) execute(request);
  port.on('message', (request: Uint8Array) => {
    // The start-up message is the only one that begins with its length, and not with a letter.
    if (request[0] === 0) port.postMessage(joined([WELCOME]));
    else answer(port, request);
  });
}

parent.on('message', (message: ToThread) => {
  if (message.type === 'connect') return serve(message.port);
  connection?.removeAllListeners('message').close();
  pglite.close().then(() => process.exit(0), fail);
});
tell({ type: 'ready' });
