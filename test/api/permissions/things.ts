import { newKey } from '../../support/accounts.ts';
import { createDeck } from '../../support/decks.ts';
import { makeMove, openDistraction } from '../../support/distraction-api.ts';
import { TestLeague } from '../../support/leagues.ts';

/** How each of the owner's things is made. All are private, and shared with the fellow. */
const RECIPES = {
  lobby: ({ owner, fellow }) => openDistraction([owner, fellow]),
  async running({ owner, lobby }) {
    await makeMove(owner, (await lobby).id, 'startGame');
    return lobby;
  },
  async paused({ owner, running }) {
    await makeMove(owner, (await running).id, 'pauseGame');
    return running;
  },
  async finished({ fellow, running }) {
    await makeMove(fellow, (await running).id, 'leaveGame');
    return running;
  },
  async rematched({ owner, lobby }) {
    await makeMove(owner, (await lobby).id, 'abandonGame');
    await ask(owner, `rematch(gameId: "${(await lobby).id}") { id }`);
    return lobby;
  },
  async seatRequested({ bystander, running }) {
    await ask(bystander, `requestSeat(code: "${(await running).code}", seat: 1) { id }`);
    return running;
  },

  deck: ({ owner, fellow }) => createDeck(owner, { editors: [fellow] }),
  publicDeck: ({ owner }) => createDeck(owner, { visibility: 'PUBLIC' }),
  deletedDeck: async ({ owner, deck }) =>
    ask(owner, `deleteDeck(deckId: "${(await deck).id}") { id }`),

  async league({ server, owner, fellow }) {
    // One owner may have only so many.
    await server.services.prisma.league.deleteMany();
    const league = await TestLeague.create(owner, ['Ann', 'Bo']);
    await league.admit(fellow);
    return league;
  },
  async webhook({ owner, league }) {
    const input = `leagueId: "${(await league).id}", url: "http://club.test/"`;
    return (await ask(owner, `createWebhook(input: { ${input} }) { webhook { id } }`)).webhook;
  },
  invite: async ({ league }) => (await league).invite(),
  result: async ({ league }) => ({ id: await (await league).record('Ann Bo') }),
  voided: async ({ owner, result }) => ask(owner, `voidResult(id: "${(await result).id}") { id }`),
  adjustment: async ({ league }) => ({ id: await (await league).adjust('Ann', 2) }),
  async imported({ owner, league }) {
    const base64 = Buffer.from('Date,Game,1st,2nd\n2027-01-07,Go,Ann,Bo').toString('base64');
    const input = `{ leagueId: "${(await league).id}", file: { name: "go.csv", base64: "${base64}" } }`;
    return ask(owner, `importResults(input: ${input}) { id: importId }`);
  },
  async titled({ league }) {
    await (await league).record('Ann Bo', { kind: 'OTHER', title: 'Go' });
    return league;
  },
  async season({ owner, league }) {
    const days = 'name: "Winter", startsOn: "2027-01-01", endsOn: "2027-03-31"';
    return ask(owner, `createSeason(input: { leagueId: "${(await league).id}", ${days} }) { id }`);
  },
  async night({ owner, league }) {
    const { id, ids } = await league;
    const night = await ask(
      owner,
      `createNight(input: { leagueId: "${id}", date: "2027-01-15" }) { id code }`,
    );
    const present = JSON.stringify([ids[owner.name], ids.Fellow]);
    await ask(
      owner,
      `setAttendance(nightId: "${night.id}", memberIds: ${present}, isPresent: true) { id }`,
    );
    return night;
  },
  async finalists({ owner, league, season, night }) {
    await (await league).record(`${owner.name} Fellow`);
    return { seasonId: (await season).id, nightId: (await night).id };
  },
  async round({ owner, night }) {
    return ask(
      owner,
      `openRound(input: { nightId: "${(await night).id}", kind: DISTRACTION }) { id }`,
    );
  },
  async checkedIn({ bystander, league, night }) {
    const [{ code }, { ids }] = [await night, await league];
    return ask(bystander, `checkIn(code: "${code}", memberId: "${ids.Ann}") { id }`);
  },

  apiKey: async ({ server, owner }) => ({ id: (await newKey(server, owner)).keyId }),
  async login({ server, owner }) {
    const { tokens, prisma } = server.services;
    const device = `Login ${await prisma.token.count()}`;
    await tokens.issue(owner.id, { device });
    return prisma.token.findFirstOrThrow({ where: { device } });
  },
  victim: ({ server }) => server.guest('Victim'),
};

async function ask(client, field) {
  return (await client.request(`mutation { reply: ${field} }`)).reply;
}

/** The people, and a promise of each thing, which is made when it is first asked for. */
export function newThings(people) {
  // So that the new things come first in lists.
  people.server.clock.jump(1);
  const things = { ...people };
  for (const [name, make] of Object.entries(RECIPES)) {
    let made;
    Object.defineProperty(things, name, { get: () => (made ??= make(things)) });
  }
  return things;
}
