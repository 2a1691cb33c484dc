import { expect, test } from '@jest/globals';
import { replay } from '../../../server/src/engine/rules/evolve.ts';
import { decideHostPause } from '../../../server/src/engine/rules/host-pause.ts';
import { firstSeqRelayed, relays } from '../../../server/src/engine/rules/relaying.ts';
import { DistractionTable } from '../../support/distraction.ts';
import { NoPassTable } from '../../support/no-pass-table.ts';

/** Says who is connected, and returns the events that follow from it. */
function connect(table, ...playerIds) {
  table.presence = { connectedIds: new Set(playerIds), longGoneIds: new Set(['Bot']) };
  const decision = decideHostPause(table.game.rules, table.state, table);
  return decision ? table.take(decision).map(({ type }) => type) : [];
}

function reading(settings) {
  const table = new NoPassTable({ host: 'Bot', pauseWithoutHost: true, ...settings });
  table.toReading();
  return table;
}

test('a game pauses without its host, goes on with its timer in full, and replays the same', () => {
  const table = reading();
  table.now += 4000;
  expect(connect(table, 'Ann')).toEqual(['GamePaused']);
  expect(table.view()).toMatchObject({ status: 'PAUSED', isPausedForHost: true });
  expect(table.refusal('Ann', 'RESUME_GAME').code).toBe('FORBIDDEN');
  expect(table.refusal('Bot', 'RESUME_GAME').message).toMatch(/only while its host is connected/);
  table.now += 60_000;
  expect(connect(table, 'Bot')).toEqual(['GameResumed']);
  expect(table.timeLeft).toBe(5000);
  expect(replay(table.game.rules, JSON.parse(JSON.stringify(table.log)))).toEqual(table.state);
});

test('a game that did not ask for it plays on without its host', () => {
  expect(connect(reading({ pauseWithoutHost: undefined }))).toEqual([]);
});

test('a pause that the host chose outlasts their going and coming', () => {
  const table = reading();
  table.move('Bot', 'PAUSE_GAME');
  expect([...connect(table), ...connect(table, 'Bot')]).toEqual([]);
});

test('a connected player who takes over as host ends the pause', () => {
  const table = reading();
  connect(table, 'Ann');
  table.move('Ann', 'TAKE_OVER_AS_HOST');
  expect(connect(table, 'Ann')).toEqual(['GameResumed']);
});

test('a host gains no time for a recitation by hanging up', () => {
  const table = new DistractionTable({ players: 1, orangeCards: 0, pauseWithoutHost: true });
  table.start().draw();
  expect(connect(table)).toEqual([]);
  table.recite();
  expect(connect(table)).toEqual(['GamePaused']);
});

test('only a key relays, and only if it hosts with no seat in a game that pauses without it', () => {
  const byKey = (playerId, settings) =>
    relays(reading(settings).state, { playerId, isApiKey: true });
  expect([byKey('Bot'), byKey('Ann'), byKey('spectator')]).toEqual([true, false, false]);
  expect(byKey('Ann', { host: 'Ann' })).toBe(false);
  expect(byKey('Bot', { pauseWithoutHost: undefined })).toBe(false);
  expect(relays(reading().state, { playerId: 'Bot', isApiKey: false })).toBe(false);
});

test('a pause keeps the last minute of play for a relay, through downtime and failed returns', () => {
  const table = reading({ readSeconds: 25 });
  const relayed = () => {
    const first = firstSeqRelayed(table.state, table.log);
    return table.log.filter(({ type, seq }) => type === 'PhraseRead' && seq >= first).length;
  };
  for (let count = 0; count < 4; count++) table.runDue();
  table.runDue(3_600_000);
  expect(table.log.at(-1).type).toBe('TimerRestarted');
  expect(relayed()).toBe(0);
  connect(table);
  for (let count = 0; count < 40; count++) {
    table.now += 3000;
    connect(table, 'Bot');
    table.now += 2000;
    connect(table);
  }
  expect(relayed()).toBe(3);
});

test('waivers and recitations that stand are minor, and what a player must hear is not', () => {
  const table = new DistractionTable({ orangeCards: 0 }).start();
  const before = table.log.length;
  table.play(1);
  const typesOf = (events) => [...new Set(events.map(({ type }) => type))];
  const told = table.told(table.log.slice(before));
  expect(typesOf(told.filter((event) => !event.isMinor))).toEqual([
    'CardDrawn',
    'NumbersRecited',
    'TurnStarted',
  ]);
  expect(typesOf(told.filter((event) => event.isMinor))).toContain('RecitationStood');
  expect(
    typesOf(
      reading()
        .told()
        .filter((event) => event.isMinor),
    ),
  ).toEqual(['CardWritten']);
});
