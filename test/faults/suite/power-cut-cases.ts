// Each case gets a new disk, cuts its power once, and throws if anything is lost. It returns when
// the cut came.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../server/src/support/package.ts';
import { unpackOldFolder } from '../../compat/old-folder.ts';
import { Clients } from '../../support/client.ts';
import { cardsOf, createDeck } from '../../support/decks.ts';
import { nextMove, range, startedGame } from '../../support/following.ts';

const BACKUP = packagePath('test/compat/fixtures/0.1.0/data.backup');
const PADDING_ROWS = 100_000;
/** As the release's own migrations may be over too soon to be hit. */
const LONG_MIGRATION = `
  ALTER TABLE players ADD COLUMN padding float8 DEFAULT random();
  CREATE TABLE padding AS SELECT n, repeat('x', 100) FROM generate_series(1, ${PADDING_ROWS}) AS n;`;
const FORK = 'mutation ($id: ID!) { deck: forkDeck(deckId: $id) { id } }';
const BIG_DECK = cardsOf(...range(1, 1000).map((n) => `Why ${n}?/${'Hum. '.repeat(20)}${n}`));

const dataDirOf = ({ disk }) => disk.path('club', 'data');
const load = (build, path) => import(pathToFileURL(join(build.folder, 'server/dist', path)));

function serve(run, build) {
  const flags = ['--port', '0', '--no-rate-limit', '--data-dir', dataDirOf(run)];
  const command = run.spawn(flags, build);
  const ready = command.printed(/GraphQL +(\S+)\/graphql/).then(([, url]) => new Clients(url));
  ready.catch(() => {});
  return { command, ready };
}

/** Opens the folder as the next start would, and gives `look` a way to ask for a column. */
async function reopen(run, look, build = run.build) {
  const { openAsItIs } = await load(build, 'db/open.js');
  const database = await openAsItIs({ databaseUrl: null, dataDir: dataDirOf(run) });
  const column = async (text) =>
    (await database.pool.query({ text, rowMode: 'array' })).rows.flat();
  const migrate = async () => (await load(build, 'db/migrate.js')).migrate(database);
  return look({ column, migrate }).finally(() => database.close());
}

async function has(column, table) {
  return (await column(`SELECT to_regclass('${table}') IS NOT NULL`))[0];
}

function assertKept(acknowledged, stored, what) {
  const lost = acknowledged.filter((each) => !stored.includes(each));
  assert(lost.length === 0, `${lost.length} of ${acknowledged.length} ${what} are lost.`);
}

/** The players, moves and cards of a backup, counted by its header and then in a database. */
async function countsOf(run, file) {
  const { header } = await (await load(run.build, 'db/backup/fingerprint.js')).checkBackup(file);
  const tables = header.tables.filter(({ name }) => /^(players|moves|deck_cards)$/.test(name));
  return {
    saved: tables.map(({ rowCount }) => rowCount),
    storedIn: (column) =>
      column(`SELECT ${tables.map(({ name }) => `(SELECT count(*)::int FROM ${name})`)}`),
  };
}

/** Three tables play, while someone forks a large deck, which brings checkpoints about. */
async function play(run) {
  const { command, ready } = serve(run);
  const server = await ready;
  const owner = await server.account();
  const deck = await createDeck(owner, { cards: BIG_DECK });
  const [events, forks] = [[], []];
  const playOn = async () => {
    for (;;) {
      const { players, ...table } = await startedGame(server, { input: { challengeSeconds: 60 } });
      let { game } = table;
      while (game.status === 'PLAYING') {
        const update = await nextMove(players, game);
        events.push(...update.events.map(({ seq }) => `${game.id} ${seq}`));
        game = update.game;
      }
    }
  };
  const forkOn = async () => {
    for (;;) forks.push((await owner.request(FORK, deck)).deck.id);
  };
  const busy = Promise.allSettled([playOn(), playOn(), playOn(), forkOn()]);
  const target = 10 + run.random(400);
  await run.until(() => events.length >= target);
  await run.disk.cutPower(command);
  await busy;
  run.acknowledged += events.length + forks.length;
  return reopen(run, async ({ column }) => {
    const logged = `SELECT game_id || ' ' || (event ->> 'seq') FROM moves, json_array_elements(events) AS event`;
    assertKept(events, await column(logged), 'events');
    const whole = `SELECT deck_id FROM deck_cards GROUP BY 1 HAVING count(*) = ${BIG_DECK.length}`;
    assertKept(forks, await column(whole), 'decks');
    return 'in mid-game';
  });
}

async function firstStart(run) {
  const { command, ready } = serve(run);
  await run.until(() => existsSync(dataDirOf(run)));
  // Making the folder is a small part of the time, and the part most at risk.
  const isEarly = run.random(2) === 0;
  const hasFolder = () => existsSync(join(dataDirOf(run), 'database'));
  let isAnswered = false;
  if (isEarly) {
    await run.cutDuring('making-the-folder', command, run.until(hasFolder));
  } else {
    const signingIn = ready.then((server) => server.guest('First'));
    isAnswered = await run.cutDuring('first-start', command, signingIn);
  }
  const isMade = hasFolder();
  run.acknowledged += Number(isAnswered);
  return reopen(run, async ({ column, migrate }) => {
    await migrate();
    assertKept(isAnswered ? ['First'] : [], await column('SELECT name FROM players'), 'guests');
    if (isAnswered) return 'just after its first answer';
    return isMade ? 'once the folder was made' : 'while the folder was being made';
  });
}

async function migration(run) {
  const folder = join(run.newerBuild.folder, 'prisma/migrations/99990101000000_long');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), LONG_MIGRATION);
  unpackOldFolder(dataDirOf(run), '0.1.0');
  run.disk.sync();
  const { command, ready } = serve(run, run.newerBuild);
  const backups = () => join(dataDirOf(run), 'backups');
  await run.until(() => existsSync(backups()));
  const isReady = await run.cutDuring('migration', command, ready);
  const look = async ({ column, migrate }) => {
    const isMigrated = await has(column, 'padding');
    assert(isMigrated || !isReady, 'The migration is undone.');
    const names = existsSync(backups()) ? readdirSync(backups()) : [];
    const whole = names.find((name) => name.endsWith('.backup'));
    assert(whole || !isMigrated, 'The backup from before the migration is lost.');
    if (whole) await countsOf(run, join(backups(), whole));
    await migrate();
    const players = (await countsOf(run, BACKUP)).saved.at(-1) + 1;
    const counts = 'SELECT count(padding)::int, (SELECT count(*)::int FROM padding) FROM players';
    assert.deepEqual(await column(counts), [players, PADDING_ROWS]);
    return isMigrated ? 'after its commit' : 'before its commit';
  };
  return reopen(run, look, run.newerBuild);
}

async function restore(run) {
  const { saved, storedIn } = await countsOf(run, BACKUP);
  const args = () => ['restore', BACKUP, '--data-dir', dataDirOf(run)];
  const command = run.spawn(args());
  // The cuts of the first start cover what comes before.
  await run.until(() => command.stderr.includes('Restoring'));
  const reporting = run.until(() => /Restored/.test(command.stderr) || command.child.killed);
  await run.cutDuring('restore', command, reporting);
  const isReported = command.stderr.includes('Restored');
  const isRestored = await reopen(run, ({ column }) => has(column, 'players'));
  assert(isRestored || !isReported, 'The restore is undone.');
  if (!isRestored) assert.match((await run.spawn(args()).ended).stderr, /Restored/);
  assert.deepEqual(await reopen(run, ({ column }) => storedIn(column)), saved);
  return isRestored ? 'after its commit' : 'before its commit';
}

export const POWER_CUTS = { play, 'first-start': firstStart, migration, restore };
