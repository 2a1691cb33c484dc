import { expect, test } from '@jest/globals';
import { NoPassApiGame } from '../support/no-pass-api.ts';
import { phrase } from '../support/no-pass-table.ts';
import { useSdk } from '../support/play.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const sdk = useSdk(server);

const DRAFT = 'query ($id: ID!) { myCardDraft(gameId: $id) { personSeat adjective noun } }';
const draftOf = async (player, { id }) => (await player.request(DRAFT, { id })).myCardDraft;

test('a draft is its author’s secret, outlasts a restart, and is gone once pens are down', async () => {
  const [mia, ben] = [await server.guest('Mia'), await server.guest('Ben')];
  const game = await NoPassApiGame.open([mia, ben], { input: { phrasesPerCard: 2 } });
  await game.move(mia, 'startGame');
  const before = await game.view(mia);
  const phrases = [phrase(0, 'odd', ''), phrase(1, 'odd', 'sock')];
  expect((await game.move(ben, 'saveCardDraft', { phrases })).events).toEqual([]);
  expect(await game.view(mia)).toEqual(before);

  await server.restart();
  expect([await draftOf(mia, game), await draftOf(ben, game)]).toEqual([[], phrases]);
  await game.move(mia, 'advance');
  const own = '... on NoPassGame { myFilledPositions myCard { text } }';
  expect(await game.view(ben, own)).toMatchObject({
    myFilledPositions: [1],
    myCard: [{}, { text: "Ben's odd sock" }],
  });
  expect(await draftOf(ben, game)).toEqual([]);
  expect(await server.services.database.prisma.entry.count()).toBe(0);
});

test.each([
  [
    'a pause',
    async (table) => {
      await table.pauseGame();
      await server.clock.advance(1000);
      await table.resumeGame();
    },
  ],
  ['an outage', () => server.restart(() => server.clock.jump(70_000))],
])('a move sent for a deadline is stale once %s has moved it', async (_name, interrupt) => {
  const [host, mia] = [sdk(await server.guest('Host')), sdk(await server.guest('Mia'))];
  const { id, code } = await host.createDistractionGame({ takeSeat: false, orangeCards: 0 });
  await mia.joinGame(code);
  const [hosted, table] = [await host.follow(id), await mia.follow(id)];
  const { step } = (await hosted.startGame()).game;
  const { deadline } = (await table.drawCard({ step })).game;
  await interrupt(hosted);
  await expect(table.recite([1], { deadline })).rejects.toMatchObject({ code: 'STALE_MOVE' });
  const { events } = await table.recite([1], { deadline: (await mia.game(id)).deadline });
  expect(events[0].__typename).toBe('NumbersRecited');
});
