import { expect, test } from '@jest/globals';
import ICAL from 'ical.js';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

// The server's clock stands at 19:00 UTC on 15 January 2027.
const planning = (league, input) => [
  'createNight',
  { 'input: CreateNightInput!': { leagueId: league.id, ...input } },
];
const changing = (id, input) => ['updateNight', { 'input: UpdateNightInput!': { id, ...input } }];
const answering = (night, answer, memberId) => [
  'setRsvp',
  { 'nightId: ID!': night.id, 'answer: RsvpAnswer': answer, 'memberId: ID': memberId },
  '{ myRsvp }',
];
const plan = (league, input) => mutate(league.owner, ...planning(league, input));
const weekly = (date, until) => ({ date, repeat: { every: 'WEEK', until } });

async function upcoming(league, selection = 'id date') {
  const { nights } = await league.read(`nights(period: UPCOMING) { nodes { ${selection} } }`);
  return nights.nodes;
}
const datesOf = async (league) => (await upcoming(league)).map(({ date }) => date.slice(5));

async function readCalendar(url) {
  const response = await fetch(url);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const calendar = new ICAL.Component(ICAL.parse(await response.text()));
  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(component);
    const status = component.getFirstPropertyValue('status');
    return { uid, sequence, summary, location, status, start: `${startDate}`, end: `${endDate}` };
  });
}

export function testSchedule(cast) {
  const { server } = cast;
  const newLeague = (names, zone) => TestLeague.create(cast.olga, names, zone);

  test('a series keeps its time across daylight saving, and leaves out a day that has a night', async () => {
    const league = await newLeague([], 'Europe/Paris');
    await plan(league, { date: '2027-04-15' });
    const repeat = { every: 'FORTNIGHT', until: '2027-04-29' };
    await plan(league, { date: '2027-03-18', startTime: '19:30', repeat });
    expect(await upcoming(league, 'date startsAt laterInSeries')).toEqual([
      { date: '2027-03-18', startsAt: '2027-03-18T18:30:00.000Z', laterInSeries: 2 },
      { date: '2027-04-01', startsAt: '2027-04-01T17:30:00.000Z', laterInSeries: 1 },
      { date: '2027-04-15', startsAt: null, laterInSeries: 0 },
      { date: '2027-04-29', startsAt: '2027-04-29T17:30:00.000Z', laterInSeries: 0 },
    ]);
  });

  test('a bad time, a series that ends too soon or too late, and a second try plan nothing', async () => {
    const league = await newLeague();
    await plan(league, weekly('2027-02-04', '2027-02-11'));
    for (const [input, refusal] of [
      [{ date: '2027-03-04', startTime: '24:00' }, 'BAD_USER_INPUT startTime'],
      [{ date: '2027-03-04', startTime: '7:30 pm' }, 'BAD_USER_INPUT startTime'],
      [weekly('2027-03-04', '2027-03-03'), 'BAD_USER_INPUT until'],
      [weekly('2027-03-04', '2062-03-04'), 'LIMIT_EXCEEDED until'],
      [weekly('2027-02-04', '2027-02-11'), 'CONFLICT date'],
    ]) {
      expect(await refused(cast.olga, ...planning(league, input))).toBe(refusal);
    }
    expect(await datesOf(league)).toEqual(['02-04', '02-11']);
  });

  test('with half a year planned, tonight comes first, and the pages go on from it', async () => {
    const league = await newLeague();
    await plan(league, weekly('2027-01-01', '2027-07-09'));
    const page = async (args) =>
      (await league.read(`nights(${args}) { nodes { date } pageInfo { endCursor } }`)).nights;
    const first = await page('period: UPCOMING, first: 2');
    expect(first.nodes).toEqual([{ date: '2027-01-15' }, { date: '2027-01-22' }]);
    const second = await page(`period: UPCOMING, first: 1, after: "${first.pageInfo.endCursor}"`);
    expect(second.nodes).toEqual([{ date: '2027-01-29' }]);
    expect((await page('period: PAST')).nodes).toEqual([
      { date: '2027-01-08' },
      { date: '2027-01-01' },
    ]);
    expect((await page('first: 1')).nodes).toEqual([{ date: '2027-07-09' }]);
  });

  test('one night or the rest of a series can be moved or cancelled, but never onto another night', async () => {
    const league = await newLeague();
    await plan(league, weekly('2027-02-04', '2027-02-25'));
    await plan(league, { date: '2027-03-05' });
    const [first, second, third] = await upcoming(league);
    const move = (night, date, andLater) =>
      refused(cast.olga, ...changing(night.id, { date, andLater }));
    expect(await move(second, '2027-02-19', true)).toBe('CONFLICT date');
    expect(await move(second, '2027-02-18', false)).toBe('CONFLICT date');
    await move(second, '2027-02-18', true);
    expect(await datesOf(league)).toEqual(['02-04', '02-18', '02-25', '03-04', '03-05']);
    await move(second, '2027-02-11', true);
    await move(first, '2027-02-03', false);
    await mutate(cast.olga, 'deleteNight', { 'id: ID!': third.id, 'andLater: Boolean!': true });
    expect(await datesOf(league)).toEqual(['02-03', '02-11', '03-05']);
    expect((await league.read('cancelledNights { date }')).cancelledNights).toEqual([
      { date: '2027-02-18' },
      { date: '2027-02-25' },
    ]);
  });

  test('cancelling the rest of a series spares the nights that are past or have results', async () => {
    const league = await newLeague(['Ann']);
    const { id } = await plan(league, weekly('2027-01-01', '2027-01-29'));
    await league.record('Ann Olga', { playedAt: '2027-01-15T18:00:00Z' });
    await mutate(cast.olga, 'deleteNight', { 'id: ID!': id, 'andLater: Boolean!': true });
    const { nights } = await league.read('nights { nodes { date } }');
    expect(nights.nodes).toEqual([{ date: '2027-01-15' }, { date: '2027-01-08' }]);
  });

  test('a night is one entry in the calendar, however it is moved, cancelled and planned again', async () => {
    const league = await newLeague([], 'America/New_York');
    const name = 'Ünï; a, b\\n END:VEVENT';
    const place = `${'🎲'.repeat(40)}, upstairs; \\`;
    await league.configure({ name });
    const { calendarUrl } = await league.read('calendarUrl');
    expect(await readCalendar(calendarUrl)).toEqual([]);
    const { id } = await plan(league, { date: '2027-03-11', startTime: '19:30', place });
    const [{ uid, ...entry }] = await readCalendar(calendarUrl);
    expect(entry).toEqual({
      sequence: 0,
      summary: name,
      location: place,
      status: 'CONFIRMED',
      start: '2027-03-12T00:30:00Z',
      end: '2027-03-12T03:30:00Z',
    });
    const expectEntry = async (fields) =>
      expect(await readCalendar(calendarUrl)).toMatchObject([{ uid, ...fields }]);

    await mutate(cast.olga, ...changing(id, { renewCode: true, place }));
    await expectEntry({ sequence: 0 });
    await mutate(cast.olga, ...changing(id, { date: '2027-03-18' }));
    await expectEntry({ sequence: 1, start: '2027-03-18T23:30:00Z' });
    await league.configure({ timeZone: 'Asia/Kolkata' });
    await expectEntry({ sequence: 2, start: '2027-03-18T14:00:00Z' });
    await mutate(cast.olga, 'deleteNight', { 'id: ID!': id });
    await expectEntry({ sequence: 3, status: 'CANCELLED' });
    await plan(league, { date: '2027-03-18' });
    await expectEntry({ sequence: 4, status: 'CONFIRMED', start: '2027-03-18', end: '2027-03-19' });
  });

  test('a calendar holds no code, answers 304 while unchanged, and moves when it is renewed', async () => {
    const league = await newLeague();
    await plan(league, { date: '2027-01-15' });
    const [{ code }] = await upcoming(league, 'code');
    const { calendarUrl } = await league.read('calendarUrl');
    const response = await fetch(calendarUrl);
    expect(await response.text()).not.toContain(code);
    const headers = { 'if-none-match': response.headers.get('etag') };
    expect((await fetch(calendarUrl, { headers })).status).toBe(304);
    expect((await fetch(`${server.url}/calendar/${league.id}.ics`)).status).toBe(404);

    const args = { 'leagueId: ID!': league.id };
    const renewed = await mutate(cast.olga, 'renewCalendarUrl', args, '{ calendarUrl }');
    expect((await fetch(calendarUrl)).status).toBe(404);
    expect(await readCalendar(renewed.calendarUrl)).toHaveLength(1);
  });

  test('a member’s calendar link ends when they leave, and cannot be made into another’s', async () => {
    const league = await newLeague();
    await league.admit(cast.max);
    const [olgas, maxs] = await Promise.all(
      [cast.olga, cast.max].map(async (as) => (await league.read('calendarUrl', as)).calendarUrl),
    );
    const statuses = (...urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status));
    expect(await statuses(olgas, maxs)).toEqual([200, 200]);
    await mutate(cast.max, 'releaseLeagueMember', { 'id: ID!': league.ids.Max });
    const altered = maxs.replace(cast.max.id, cast.olga.id);
    expect(await statuses(olgas, maxs, altered)).toEqual([200, 404, 404]);
  });

  test('the public sees the next night, and no other, only while a public league chooses to show it', async () => {
    const league = await newLeague();
    await plan(league, { ...weekly('2027-01-14', '2027-01-28'), place: 'The Anchor' });
    const look = () =>
      league.read('calendarUrl nextNight { date place } nights { nodes { id } }', server.client());
    await league.configure({ isPublic: true });
    expect(await look()).toEqual({ calendarUrl: null, nextNight: null, nights: { nodes: [] } });

    await league.configure({ showsNextNight: true });
    const { calendarUrl, ...shown } = await look();
    const nextNight = { date: '2027-01-21', place: 'The Anchor' };
    expect(shown).toEqual({ nextNight, nights: { nodes: [] } });
    expect(await readCalendar(calendarUrl)).toMatchObject([{ start: '2027-01-21' }]);
    await league.configure({ isPublic: false });
    expect((await fetch(calendarUrl)).status).toBe(404);
  });

  test('members answer for themselves and organisers for anyone, until the night moves or is over', async () => {
    const league = await newLeague(['Ann', 'Annie']);
    await league.admit(cast.max);
    const past = await plan(league, { date: '2027-01-14' });
    const night = await plan(league, { date: '2027-01-21' });
    const answers = async () =>
      (await upcoming(league, 'rsvps { answer member { name } }'))[0].rsvps.map(
        ({ member, answer }) => `${member.name} ${answer}`,
      );
    await mutate(cast.max, ...answering(night, 'NO'));
    expect(await mutate(cast.max, ...answering(night, 'YES'))).toEqual({ myRsvp: 'YES' });
    expect(await refused(cast.max, ...answering(night, 'NO', league.ids.Ann))).toBe('FORBIDDEN');
    expect(await refused(cast.max, ...answering(past, 'YES'))).toBe('CONFLICT nightId');
    await mutate(cast.olga, ...answering(night, 'MAYBE', league.ids.Annie));
    await mutate(cast.olga, ...league.merging('Ann', 'Annie'));
    expect(await answers()).toEqual(['Ann MAYBE', 'Max YES']);
    const [{ code }] = await upcoming(league, 'code');
    const byCode = await server.client().request(`{ night(code: "${code}") { rsvps { answer } } }`);
    expect(byCode.night.rsvps).toEqual([]);

    await mutate(cast.olga, ...answering(night, null, league.ids.Ann));
    await mutate(cast.olga, ...changing(night.id, { startTime: '20:00' }));
    expect(await answers()).toEqual(['Max YES']);
    await mutate(cast.olga, ...changing(night.id, { date: '2027-01-22' }));
    expect(await answers()).toEqual([]);
  });

  test('a night ends no attendance streak until it is over', async () => {
    const league = await newLeague(['Ann', 'Bo']);
    const { id } = await plan(league, { date: '2027-01-15' });
    await league.record('Ann Bo');
    await league.record('Bo Olga', { playedAt: '2027-01-15T18:00:00Z' });
    const streaks = async () =>
      (await league.read('members { attendanceStreak { current } }')).members.map(
        ({ attendanceStreak }) => attendanceStreak.current,
      );
    expect(await streaks()).toEqual([1, 2, 1]);
    await mutate(cast.olga, 'endNight', { 'nightId: ID!': id });
    expect(await streaks()).toEqual([0, 2, 1]);
  });
}
