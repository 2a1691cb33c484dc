import { expect, jest, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { playDistraction } from '../../support/distraction-api.ts';
import { mutate, refused } from '../../support/leagues.ts';
import { DAY, hookedLeague, HOUR, MINUTE, SECOND } from './hooked-league.ts';

export function testNews(cast) {
  const { clock } = cast.server;
  const dayIn = (days) => new Date(clock.now() + days * DAY).toISOString().slice(0, 10);
  const until = (days, time) => Date.parse(`${dayIn(days)}T${time}Z`) - clock.now();
  const playedNow = () => ({ playedAt: new Date(clock.now()).toISOString() });
  const addNight = (league, input) =>
    mutate(
      cast.olga,
      'createNight',
      { 'input: CreateNightInput!': { leagueId: league.id, ...input } },
      '{ id code }',
    );
  const correct = (id, places) =>
    mutate(cast.olga, 'correctResult', { 'input: CorrectResultInput!': { id, places } });

  function verify(secret, { body, headers }) {
    const spy = jest.spyOn(Date, 'now').mockReturnValue(clock.now());
    try {
      return new Webhook(secret).verify(body, headers);
    } finally {
      spy.mockRestore();
    }
  }

  test('the reference library verifies a result, by the current secret alone', async () => {
    const { league, secret, byId, after } = await hookedLeague(cast);
    await league.add('Zoë');
    const id = await league.record('Zoë Ann=Bo');
    const [first] = await after();
    expect(verify(secret, first)).toMatchObject({
      type: 'result.recorded',
      timestamp: new Date(clock.now()).toISOString(),
      data: {
        league: { id: league.id, name: 'Thursdays' },
        result: {
          ...{ id, title: 'Distraction', date: '2027-01-07' },
          places: [
            { member: { id: league.ids.Zoë, name: 'Zoë' }, place: 1 },
            { member: { name: 'Ann' }, place: 2 },
            { member: { name: 'Bo' }, place: 2 },
          ],
        },
      },
    });

    const renewed = await mutate(cast.olga, 'renewWebhookSecret', byId, '{ secret }');
    await league.record('Ann Bo');
    const [second] = await after();
    expect(verify(renewed.secret, second).type).toBe('result.recorded');
    expect(() => verify(secret, second)).toThrow('No matching signature');
  });

  test('a correction, a void and a restoring are told in order, and a refused change is not', async () => {
    const { league, typesAfter } = await hookedLeague(cast);
    const id = await league.record('Ann Bo');
    await correct(id, league.places('Bo Ann'));
    expect(await refused(cast.olga, ...league.recording('Ann Ann'))).toBe('BAD_USER_INPUT places');
    for (const field of ['voidResult', 'voidResult', 'restoreResult'])
      await mutate(cast.olga, field, { 'id: ID!': id });
    expect(await typesAfter()).toEqual(
      ['recorded', 'corrected', 'voided', 'restored'].map((action) => `result.${action}`),
    );
  });

  test('a game played here is told without its code', async () => {
    const { league, after } = await hookedLeague(cast);
    await league.admit(cast.max);
    const game = await playDistraction([cast.olga, cast.max], {
      input: { leagueId: league.id },
      minTurns: 1,
    });
    const { code } = await cast.server.services.prisma.game.findUnique({ where: { id: game.id } });
    const [{ json, body }] = await after(MINUTE);
    expect(json.data.result.gameId).toBe(game.id);
    expect(body).not.toContain(`"${code}"`);
  });

  test('an import is one message, and so is its undoing', async () => {
    const { league, after } = await hookedLeague(cast);
    const rows = Array.from(
      { length: 200 },
      (_, n) => `2026-12-03,${n + 1},Ann,1\n2026-12-03,${n + 1},Bo,2`,
    );
    const base64 = Buffer.from(`date,round,name,place\n${rows.join('\n')}`).toString('base64');
    const input = { leagueId: league.id, kind: 'NO_PASS', file: { name: 'old.csv', base64 } };
    const { importId } = await mutate(
      cast.olga,
      'importResults',
      { 'input: ImportResultsInput!': input },
      '{ importId }',
    );
    expect((await after()).map(({ json }) => json)).toMatchObject([
      { type: 'results.changed', data: { counts: { recorded: 200, removed: 0 } } },
    ]);
    await mutate(cast.olga, 'undoImport', { 'id: ID!': importId });
    expect((await after()).map(({ json }) => json.data.counts)).toMatchObject([
      { recorded: 0, removed: 200 },
    ]);
  });

  test('a chat hears 30 results of a burst, one a second, and then a count of the rest', async () => {
    const { league, after } = await hookedLeague(cast, { format: 'DISCORD' });
    for (let round = 1; round <= 33; round++) await league.record('Ann Bo', { round });
    expect(await after(2 * SECOND)).toHaveLength(3);
    expect(await after(MINUTE)).toHaveLength(27);
    expect((await after(10 * MINUTE)).map(({ json }) => json.content)).toEqual([
      '**Results have changed**\n3 results recorded\n-# Thursdays',
    ]);
  });

  test('a chat is told of teams, scores and games that all win or lose together', async () => {
    const { league, after } = await hookedLeague(cast, { format: 'DISCORD' });
    const { Ann, Bo, Cy } = league.ids;
    const red = { place: 1, team: 'Red', score: 9 };
    const places = [
      { memberId: Ann, ...red },
      { memberId: Bo, ...red },
      { memberId: Cy, place: 2, score: 4 },
    ];
    await league.record('Ann', { kind: 'OTHER', title: 'Codenames', places });
    await league.record('Ann=Bo', { kind: 'OTHER', title: 'Pandemic', isWon: false });
    expect((await after(SECOND)).map(({ json }) => json.content.split('\n').slice(0, -1))).toEqual([
      [
        '**Result: Codenames**',
        'Thursday 7 January 2027',
        '1st: Red (Ann and Bo), with 9',
        '2nd: Cy, with 4',
      ],
      ['**Result: Pandemic**', 'Thursday 7 January 2027', 'Lost: Ann and Bo'],
    ]);
  });

  test('a reminder comes once, a day before the start, and again if the night is moved', async () => {
    const { league, after, typesAfter } = await hookedLeague(cast, {}, 'Asia/Tokyo');
    const date = dayIn(9);
    const { id, code } = await addNight(league, { date, startTime: '19:30', place: 'The Crown' });
    expect(await after(until(8, '10:29'))).toEqual([]);
    const [{ json, body }] = await after(MINUTE);
    expect(json).toMatchObject({
      type: 'night.upcoming',
      data: { night: { id, startsAt: `${date}T10:30:00.000Z`, place: 'The Crown' } },
    });
    expect(body).not.toContain(code);

    await league.add('Di');
    expect(await after(HOUR)).toEqual([]);
    await mutate(cast.olga, 'updateNight', {
      'input: UpdateNightInput!': { id, startTime: '20:00' },
    });
    expect(await typesAfter()).toEqual(['night.upcoming']);
  });

  test('after a reminder, each change of plan is told once, and so is a cancellation', async () => {
    const { league, after } = await hookedLeague(cast);
    const [date, later] = [dayIn(2), dayIn(5)];
    const { id } = await addNight(league, { date, startTime: '19:30', place: 'Crown' });
    const unannounced = await addNight(league, { date: dayIn(9) });
    const told = async (ms) =>
      (await after(ms)).map(
        ({ json: { type, data } }) => `${type} ${data.night.date} ${data.night.place}`,
      );
    const change = (input) =>
      mutate(cast.olga, 'updateNight', { 'input: UpdateNightInput!': { id, ...input } });
    cast.receiver.answers.push(500);
    expect(await told(until(1, '19:30'))).toEqual([`night.upcoming ${date} Crown`]);
    for (const place of ['Swan', 'Crown']) {
      await change({ place });
      expect(await told(MINUTE)).toEqual([`night.upcoming ${date} ${place}`]);
    }
    await change({ date: later });
    expect(await told()).toEqual([`night.moved ${later} Crown`]);
    expect(await told(3 * DAY)).toEqual([`night.upcoming ${later} Crown`]);
    for (const each of [id, unannounced.id])
      await mutate(cast.olga, 'deleteNight', { 'id: ID!': each });
    expect(await told()).toEqual([`night.cancelled ${later} Crown`]);
    await league.add('Di');
    expect(await told()).toEqual([]);
  });

  test('deleting a night that was played is neither a cancellation nor a correction', async () => {
    const { league, typesAfter } = await hookedLeague(cast);
    const { id: nightId } = await addNight(league, { date: dayIn(0) });
    expect(await typesAfter()).toEqual(['night.upcoming']);
    await league.record('Bo Ann', { ...playedNow(), nightId });
    await mutate(cast.olga, 'deleteNight', { 'id: ID!': nightId });
    expect(await typesAfter()).toEqual(['result.recorded']);
  });

  test('a night that is typed in afterwards is told whole, and not again in a new time zone', async () => {
    const { league, after } = await hookedLeague(cast, { topics: ['NIGHT_ENDED'] });
    const { id: nightId } = await addNight(league, { date: dayIn(0) });
    const played = { ...playedNow(), nightId };
    await after(2 * DAY);
    for (const round of [1, 2]) {
      await league.record('Bo Ann', { ...played, round });
      expect(await after(MINUTE)).toEqual([]);
    }
    expect((await after(HOUR)).map(({ json }) => json.data.resultCount)).toEqual([2]);
    await league.configure({ timeZone: 'America/New_York' });
    expect(await after(HOUR)).toEqual([]);
  });

  test('a night is told as over when it is ended, or else the next morning', async () => {
    const { league, after, typesAfter } = await hookedLeague(cast, { topics: ['NIGHT_ENDED'] });
    const { id, code } = await addNight(league, { date: dayIn(0) });
    await league.record('Bo Ann', playedNow());
    expect(await after()).toEqual([]);
    await mutate(cast.olga, 'endNight', { 'nightId: ID!': id });
    const [{ json, body }] = await after();
    expect(json.data).toMatchObject({
      resultCount: 1,
      standings: [{ member: { name: 'Bo' }, points: 2 }, { member: { name: 'Ann' } }],
    });
    expect(body).not.toContain(code);
    expect(await after(DAY)).toEqual([]);

    const forgotten = await addNight(league, { date: dayIn(0) });
    await addNight(league, { date: dayIn(1) });
    await league.record('Bo Ann', playedNow());
    expect(await after(until(1, '08:59'))).toEqual([]);
    expect(await typesAfter(MINUTE)).toEqual(['night.ended']);
    // Ending it now is no news, and nobody played on the last one.
    await after(MINUTE);
    await mutate(cast.olga, 'endNight', { 'nightId: ID!': forgotten.id });
    expect(await after(2 * DAY)).toEqual([]);
  });

  test('a champion is told after the last day, and again only if a correction changes who won', async () => {
    const { league, after } = await hookedLeague(cast, { topics: ['CHAMPION'] });
    const champions = async (ms) =>
      (await after(ms)).map(({ json }) => json.data.champions.map(({ name }) => name).join());
    await league.record('Cy Bo', { playedAt: '2026-12-03T20:00:00Z' });
    await mutate(cast.olga, ...league.seasoning({ startsOn: '2026-12-01', endsOn: dayIn(-2) }));
    await mutate(cast.olga, ...league.seasoning({ startsOn: dayIn(0), endsOn: dayIn(1) }));
    const id = await league.record('Ann Bo Cy', playedNow());
    expect(await champions(until(2, '08:59'))).toEqual([]);
    expect(await champions(MINUTE)).toEqual(['Ann']);
    await correct(id, league.places('Ann Cy Bo'));
    expect(await champions()).toEqual([]);
    await correct(id, league.places('Bo Ann Cy'));
    expect(await champions()).toEqual(['Bo']);
    await correct(id, league.places('Ann Bo Cy'));
    expect(await champions()).toEqual(['Ann']);
    await league.add('Annie');
    await mutate(cast.olga, ...league.merging('Annie', 'Ann'));
    expect(await champions()).toEqual([]);
  });

  test('a final’s winner is told at once, and the leader on points never is', async () => {
    const { league, after, log } = await hookedLeague(cast, { topics: ['CHAMPION'] });
    const season = await mutate(
      cast.olga,
      ...league.seasoning({ startsOn: dayIn(0), endsOn: dayIn(1) }),
    );
    await league.record('Ann Bo', playedNow());
    const { id: nightId } = await addNight(league, { date: dayIn(0) });
    await mutate(cast.olga, 'setAttendance', {
      'nightId: ID!': nightId,
      'memberIds: [ID!]!': [league.ids.Ann, league.ids.Bo],
      'isPresent: Boolean!': true,
    });
    await mutate(cast.olga, 'openFinal', {
      'seasonId: ID!': season.id,
      'input: OpenRoundInput!': { nightId, kind: 'DISTRACTION', realCards: true },
    });
    await league.record('Bo Ann', { ...playedNow(), nightId, round: 1, table: 1 });
    expect(await log()).toMatchObject([{ type: 'season.won', status: 'WAITING' }]);
    expect((await after()).map(({ json }) => json.data.champions)).toMatchObject([
      [{ name: 'Bo' }],
    ]);
    expect(await after(3 * DAY)).toEqual([]);
  });

  test('a topic that is added brings no old news', async () => {
    const { league, after, update } = await hookedLeague(cast, { topics: ['CHAMPION'] });
    const { id } = await addNight(league, { date: dayIn(0) });
    await league.record('Bo Ann', playedNow());
    await mutate(cast.olga, 'endNight', { 'nightId: ID!': id });
    await after(SECOND);
    await update({ topics: ['NIGHT_ENDED'] });
    expect(await after()).toEqual([]);
  });

  test('a night’s end is queued with the change, so a stop or a second change just after loses nothing', async () => {
    const { league, typesAfter, log } = await hookedLeague(cast, { topics: ['NIGHT_ENDED'] });
    const { id } = await addNight(league, { date: dayIn(0) });
    await league.record('Bo Ann', playedNow());
    await mutate(cast.olga, 'endNight', { 'nightId: ID!': id });
    expect(await log()).toMatchObject([{ type: 'night.ended', status: 'WAITING', attempts: 0 }]);
    await league.add('Di');
    await cast.server.restart(() => clock.jump(5 * MINUTE));
    expect(await typesAfter()).toEqual(['night.ended']);
    expect(await typesAfter(DAY)).toEqual([]);
  });

  test('a topic that is added loses no news that had just fallen due', async () => {
    const { league, typesAfter, update } = await hookedLeague(cast, { topics: ['CHAMPION'] });
    await mutate(cast.olga, ...league.seasoning({ startsOn: dayIn(0), endsOn: dayIn(0) }));
    await league.record('Bo Ann', playedNow());
    clock.jump(until(1, '09:01'));
    await update({ topics: ['CHAMPION', 'RESULTS'] });
    expect(await typesAfter()).toEqual(['season.won']);
  });

  test('after a week off, results and the night’s end are sent, and stale reminders are not', async () => {
    const { league, typesAfter, log } = await hookedLeague(cast);
    await addNight(league, { date: dayIn(0) });
    cast.receiver.answers.push(503, 503);
    expect(await typesAfter()).toEqual(['night.upcoming']);
    await addNight(league, { date: dayIn(3) });
    await league.record('Ann Bo', playedNow());
    expect(await typesAfter()).toEqual(['result.recorded']);
    await cast.server.restart(() => clock.jump(7 * DAY));
    expect(await typesAfter(HOUR)).toEqual(['result.recorded', 'night.ended']);
    expect((await log()).at(-1)).toMatchObject({ type: 'night.upcoming', status: 'DROPPED' });
  });
}
