import { finishDistraction } from '../../support/distraction-api.ts';
import { mutate } from '../../support/leagues.ts';
import { TestNight } from '../../support/nights.ts';
import { GAME } from './game-query.ts';
import { RESULT, STANDING } from './results.ts';
import { send } from './send.ts';

const PLANNED = '{ date startTime startsAt place }';
const FINAL_TABLE = '{ round number advancing entrants { seed member { name } } result { id } }';
const SCHEDULE = `query ($id: ID!) { league(id: $id) {
  showsNextNight nextNight ${PLANNED} cancelledNights ${PLANNED}
  nights(first: 10) { nodes {
    date startTime startsAt place endedAt laterInSeries rsvps { answer member { name } }
  } }
} }`;
const SEASON = `query ($id: ID!, $seasonId: ID!) { league(id: $id) {
  standings(seasonId: $seasonId) ${STANDING}
  season(id: $seasonId) {
    champions { name }
    final { status qualified { name } missedOut { name } heats ${FINAL_TABLE} decider ${FINAL_TABLE} }
    review { awards { kind winners { name } } }
  }
} }`;
const AWARDS = `query ($id: ID!, $seasonId: ID!) { league(id: $id) {
  season(id: $seasonId) { review { awards { id title summary winners { name } } } }
} }`;
const NIGHT = `query ($id: ID!) { night(id: $id) {
  attendees { name } checkIns { status member { name } player { id } }
  tables { round number title stage openedAt hasRealCards members { name } result ${RESULT} }
} }`;
const WEBHOOKS = `query ($id: ID!, $offId: ID!) { league(id: $id) {
  webhooks { id format topics urlHint createdAt }
  webhook(id: $offId) {
    isOn offReason
    deliveries { nodes { id type status attempts httpStatus createdAt triedAt dueAt } }
  }
} }`;

async function planNights({ owner, league }) {
  const repeat = { every: 'WEEK', until: '2027-02-12' };
  const input = { leagueId: league.id, date: '2027-01-22', startTime: '19:30', place: 'The Crown' };
  await send(owner, 'createNight', { input: { ...input, repeat } });
  const { nodes } = (await league.read('nights { nodes { id date } }')).nights;
  const on = (day) => nodes.find(({ date }) => date === day).id;
  await send(owner, 'updateNight', { input: { id: on('2027-01-22'), startTime: '20:00' } });
  await send(owner, 'deleteNight', { id: on('2027-01-29') });
  // A night that is planned again takes up its old entry in the calendar.
  await send(owner, 'deleteNight', { id: on('2027-02-05') });
  await send(owner, 'createNight', { input: { ...input, date: '2027-02-05' } });
  for (const [name, answer] of Object.entries({ Bo: 'YES', Cy: 'MAYBE', Di: 'NO' }))
    await send(owner, 'setRsvp', { nightId: on('2027-01-22'), memberId: league.ids[name], answer });
  await league.configure({ isPublic: true, showsNextNight: true });
}

/** A refereed round, and then heats and a final with real cards, which the leader misses. */
async function playFinalNight(night, seasonId) {
  const { owner, league, id: nightId } = night;
  await league.record('Ed Bo Cy Di Flo');
  const phones = [await night.arrive('Bo'), await night.arrive('Cy')];
  await night.open(['Bo Cy'], { family: true });
  const [{ gameId }] = await night.tables();
  await finishDistraction(gameId, phones, { host: owner });

  await night.do('setAttendance', { all: 'Di Flo', isPresent: true });
  const input = { nightId, kind: 'OTHER', title: 'Azul', realCards: true, tableSize: 2 };
  for (const size of [4, null]) {
    await send(owner, 'openFinal', { input, seasonId, size });
    for (const { round, number: table, members } of await night.tables()) {
      const order = members.map(({ name }) => name).join(' ');
      await league.record(order, { kind: null, title: 'Azul', nightId, round, table });
    }
  }
  await night.do('endNight');
  return gameId;
}

/** One is off, after messages of each outcome. The other is on, and a message waits for it. */
async function useWebhooks(server, receiver, { owner, league }, makeNews) {
  const create = async (input) => {
    const args = { input: { leagueId: league.id, ...input } };
    return (await send(owner, 'createWebhook', args, '{ webhook { id } }')).webhook.id;
  };
  const offId = await create({ url: 'http://results.invalid/hooks/recall-night' });
  await makeNews();
  receiver.answers.push(200, 400, 200, 503);
  await server.clock.advance(1);
  await send(owner, 'updateWebhook', { input: { id: offId, isOn: false } });
  const id = await create({ url: 'http://chat.invalid/', format: 'SLACK', topics: ['RESULTS'] });
  await send(owner, 'testWebhook', { id });
  return offId;
}

/** A league with a schedule, a final and webhooks, and another in the middle of its check-in. */
export async function stageNights(server, receiver) {
  const vic = await server.account('Vic');
  const night = await TestNight.create(server, vic, ['Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const { league } = night;
  const { id: seasonId } = await mutate(vic, ...league.seasoning());
  // With no results it has no worked-out awards, whose wording may change.
  const autumn = { name: 'Autumn', startsOn: '2026-10-01', endsOn: '2026-12-31' };
  const { id: autumnId } = await mutate(vic, ...league.seasoning(autumn));
  const award = { title: 'Best cake', note: 'Lemon, twice', memberIds: [league.ids.Di] };
  await send(vic, 'setSeasonAward', { input: { seasonId: autumnId, ...award } });
  await planNights(night);
  const { calendarUrl } = await league.read('calendarUrl');

  const arriving = await TestNight.create(server, vic, ['Gus', 'Hal']);
  await arriving.arrive('Gus');
  const [secondPhone, hal] = [await arriving.arrive('Gus'), await arriving.arrive('Hal')];

  let gameId;
  const offId = await useWebhooks(server, receiver, night, async () => {
    gameId = await playFinalNight(night, seasonId);
  });

  async function readBack(check, checkCalendar) {
    const { id } = league;
    await check(vic, SCHEDULE, { id });
    await checkCalendar(new URL(calendarUrl, server.url).pathname);
    await check(vic, SEASON, { id, seasonId });
    await check(vic, AWARDS, { id, seasonId: autumnId });
    await check(vic, NIGHT, { id: night.id });
    await check(vic, GAME, { id: gameId, count: 100 });
    await check(vic, WEBHOOKS, { id, offId });
    // Gus's first phone gets its place back, and Hal is absent again.
    for (const phone of [secondPhone, hal]) await arriving.do('withdrawCheckIn', {}, phone);
    await check(vic, NIGHT, { id: arriving.id });
  }

  return { people: { vic, secondPhone, hal }, readBack };
}
