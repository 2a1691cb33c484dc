import { beforeAll, expect, test } from '@jest/globals';
import { check } from './suite/check.ts';
import { FAULTS } from './suite/faults.ts';
import { Run } from './suite/run.ts';
import { describeOnPostgres } from './support/instances.ts';

describeOnPostgres('a short run with one fault of each kind', () => {
  const names = Object.keys(FAULTS);
  let evidence;
  beforeAll(async () => {
    evidence = await new Run({ seed: 1, tables: 4, thinkMs: 20 }).playThroughFaults(names.length);
  }, 600_000);

  test('breaks no promise', () => {
    expect(check(evidence)).toEqual([]);
  });

  test('met every fault, with retries, resumed streams and league games', () => {
    const { faults, retries, resumes, games } = evidence.records;
    expect(Object.keys(faults).sort()).toEqual(names.toSorted());
    expect(Math.min(retries, resumes)).toBeGreaterThan(0);
    expect(new Set(games.map(({ isLeague }) => isLeague)).size).toBe(2);
  });

  /** Each spoils a copy of the evidence: one league game as it was heard and as it is stored. */
  const FORGERIES = {
    kept: ({ move }) => (move.key = 'another'),
    once: ({ game, move }) => game.moves.push({ ...move, events: [] }),
    committed: ({ record }) => (record.streams[0][3].at = '2020-01-01T00:00:00Z'),
    gapless: ({ record }) => record.streams[1].splice(3, 1),
    whole: ({ game }) => game.moves[1].events.push(game.moves[1].events[0]),
    finished: ({ stored, game }) => stored.push({ ...game, id: 'opened-twice' }),
    counted: ({ standings, record }) => standings[1][record.names[0]]++,
    prompt: ({ records }) => (records.slowestUnavailableMs = 60_000),
  };

  test.each(Object.keys(FORGERIES))('has a checker that sees when "%s" is broken', (promise) => {
    const copy = JSON.parse(JSON.stringify(evidence));
    copy.records.complaints = [];
    const record = copy.records.games.find(({ isLeague }) => isLeague);
    const game = copy.stored.find(({ id }) => id === record.id);
    FORGERIES[promise]({ ...copy, record, game, move: game.moves.find(({ key }) => key) });
    expect(check(copy).map((broken) => broken.promise)).toEqual([promise]);
  });
});
