import { TestNight } from '../../support/nights.ts';

const OPEN = `mutation ($input: NoPassGameInput!) { createNoPassGame(input: $input) { id } }`;
const RECORD = `mutation ($input: RecordResultInput!) { recordResult(input: $input) { id } }`;
const ROUND = `mutation ($input: OpenRoundInput!) {
  openRound(input: $input) { tables { round number } }
}`;
const EVENTS = '{ events { __typename seq } }';

/** Each kind of request that stores a hash beside its key. A second try must find the first. */
export async function stageRetries(server) {
  const tam = await server.account('Tam');
  const { id: nightId, league } = await TestNight.create(server, tam, ['Bo', 'Cy']);
  const requests = [];
  const sendOnce = (query, variables) => {
    requests.push([query, variables]);
    return tam.request(query, variables);
  };

  const input = { key: 'lobby', phrasesPerCard: 1, writeSeconds: 0 };
  const { id } = (await sendOnce(OPEN, { input })).createNoPassGame;
  const move = (key) => `move: { gameId: "${id}", key: "${key}" }`;
  await sendOnce(`mutation { addBot(${move('bot')}) ${EVENTS} }`);
  await sendOnce(`mutation { startGame(${move('start')}) ${EVENTS} }`);
  const phrases = '[{ personSeat: 1, adjective: "brave", noun: "otter" }]';
  await sendOnce(`mutation { writeCard(${move('card')}, phrases: ${phrases}) ${EVENTS} }`);
  await sendOnce(`mutation { pauseGame(${move('pause')}) ${EVENTS} }`);

  const [result] = Object.values(league.recording('Bo Cy', { key: 'result' })[1]);
  await sendOnce(RECORD, { input: result });
  const tables = [[league.ids.Bo, league.ids.Cy]];
  await sendOnce(ROUND, { input: { key: 'round', nightId, kind: 'DISTRACTION', tables } });

  async function readBack(check) {
    for (const request of requests) await check(tam, ...request);
  }

  return { people: { tam }, readBack };
}
