import { mutate, TestLeague } from '../../support/leagues.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const creating = (league, input) => [
  'createWebhook',
  { 'input: CreateWebhookInput!': { leagueId: league.id, url: 'http://club.test/news', ...input } },
  '{ secret webhook { id urlHint format topics } }',
];

/** A league of Olga, Ann, Bo and Cy with one webhook, and short ways to drive it. */
export async function hookedLeague({ server, receiver, olga }, input, timeZone) {
  const league = await TestLeague.create(olga, ['Ann', 'Bo', 'Cy'], timeZone);
  const { secret, webhook } = await mutate(olga, ...creating(league, input));
  const byId = { 'id: ID!': webhook.id };
  const read = async (selection) =>
    (await league.read(`webhook(id: "${webhook.id}") { ${selection} }`)).webhook;
  const after = async (ms = 0) => {
    await server.clock.advance(ms);
    return receiver.take();
  };
  return {
    ...{ league, secret, webhook, byId, after },
    typesAfter: async (ms) => (await after(ms)).map(({ json }) => json.type),
    test: () => mutate(olga, 'testWebhook', byId),
    update: (changes, client = olga) =>
      mutate(client, 'updateWebhook', {
        'input: UpdateWebhookInput!': { id: webhook.id, ...changes },
      }),
    offReason: async () => (await read('offReason')).offReason,
    log: async () =>
      (await read('deliveries { nodes { type status attempts httpStatus problem } }')).deliveries
        .nodes,
  };
}
