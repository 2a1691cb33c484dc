import { isDeepStrictEqual } from 'node:util';
import { runSql } from '../../support/database.ts';
import { TYPED_NAMES } from './crowd.ts';

/** Far above what is usual, as the suite must hold on a busy machine. */
const PROMPT_MS = 15_000;

export const PROMISES = {
  kept: 'No acknowledged move is lost',
  once: 'No move is applied twice, and none that was refused',
  committed: 'Nothing is shown that was not committed',
  gapless: 'No stream has a gap or a repeat',
  whole: 'Every log is whole, and agrees with its game',
  finished: 'Every game is opened once and finished',
  counted: 'Every league result is counted once',
  fresh: 'A read on any instance is as new as what came before it',
  prompt: 'With no database, callers get UNAVAILABLE promptly and /readyz fails',
  returns: 'Service returns by itself',
  clean: 'No internal error, unfair refusal or unclean exit',
  flat: 'The heap stays flat, and nothing is held once the players have left',
};

/** The database's side of the story, read with none of the server's code. */
export async function readStored(url) {
  const games = await runSql(
    url,
    `SELECT id, status, seq,
      (SELECT count(*)::int FROM league_results WHERE game_id = games.id) AS results,
      (SELECT json_agg(json_build_object('playerId', actor_id, 'key', key, 'events', events) ORDER BY seq)
        FROM moves WHERE game_id = games.id) AS moves
    FROM games`,
  );
  return JSON.parse(JSON.stringify(games));
}

/** An event as a client or as the log has it. Its time tells apart two that raced for one number. */
function mark({ seq, type, at }) {
  return `${seq} ${type} ${new Date(at).toISOString()}`;
}

function firstGap(events, count) {
  const index = events.findIndex(({ seq }, place) => seq !== place + 1);
  if (index >= 0) return `event ${events[index].seq} in place ${index + 1}`;
  return events.length === count ? null : `${events.length} events of ${count}`;
}

function* checkMoves(sentMoves, storedMoves) {
  for (const { key, playerId, replies, refusal } of sentMoves) {
    const stored = storedMoves.filter((move) => move.key === key && move.playerId === playerId);
    const marks = replies.map((events) => events.map(mark).join());
    if (stored.length > 1 || new Set(marks).size > 1) yield ['once', `${key} was applied twice`];
    if (refusal && stored.length > 0) yield ['once', `${key} got ${refusal}, but is stored`];
    // A move that changes nothing has no events, and is not stored.
    if (marks[0] && !stored.some(({ events }) => events.map(mark).join() === marks[0])) {
      yield ['kept', `${key} was acknowledged as ${marks[0]}`];
    }
  }
}

function* checkGame(record, stored) {
  if (!stored) return yield ['kept', 'the game is not stored'];
  const log = stored.moves.flatMap(({ events }) => events);
  const flaw = firstGap(log, stored.seq);
  if (flaw) yield ['whole', `the log has ${flaw}`];
  if (stored.status !== 'FINISHED') yield ['finished', `it is ${stored.status}`];
  const results = Number(record.isLeague && stored.status === 'FINISHED');
  if (stored.results !== results) yield ['counted', `it has ${stored.results} results`];
  yield* checkMoves(record.moves, stored.moves);

  for (const [seat, heard] of record.streams.entries()) {
    const gap = firstGap(heard, stored.seq);
    if (gap) yield ['gapless', `seat ${seat} got ${gap}`];
  }
  const committed = new Set(log.map(mark));
  const shown = [...record.streams, ...record.moves.flatMap(({ replies }) => replies)].flat();
  for (const each of new Set(shown.map(mark))) {
    if (!committed.has(each)) yield ['committed', `${each} was shown`];
  }
}

function* checkRun({ records, stored, standings }) {
  const storedById = new Map(stored.map((game) => [game.id, game]));
  for (const record of records.games) {
    for (const [promise, detail] of checkGame(record, storedById.get(record.id))) {
      yield [promise, `${record.id}: ${detail}.`];
    }
    storedById.delete(record.id);
  }
  for (const id of storedById.keys()) yield ['finished', `${id} is stored, but nobody opened it.`];

  const played = {};
  const tables = [
    ...records.games.filter(({ isLeague }) => isLeague).map(({ names }) => names),
    ...records.typedResults.map(() => TYPED_NAMES),
  ];
  for (const name of tables.flat()) played[name] = (played[name] ?? 0) + 1;
  for (const counted of standings) {
    if (isDeepStrictEqual({ ...counted }, played)) continue;
    yield [
      'counted',
      `The standings are ${JSON.stringify(counted)}, not ${JSON.stringify(played)}.`,
    ];
  }
  if (records.slowestUnavailableMs > PROMPT_MS) {
    yield ['prompt', `An UNAVAILABLE took ${Math.round(records.slowestUnavailableMs)} ms.`];
  }
}

/** Holds the clients' records against the database. Returns the broken promises. */
export function check(evidence) {
  const found = [...checkRun(evidence)].map(([promise, detail]) => ({ promise, detail }));
  return [...evidence.records.complaints, ...found];
}
