import { expect, test } from '@jest/globals';
import { hashOfArguments } from '../../server/src/support/ids.ts';
import { TestNight } from '../support/nights.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

/** What 0.1.0 hashed beside the request. Its fixtures hold no round with a key. */
const SETTINGS = {
  DISTRACTION: { color: 'BLUE', orangeCards: 18, turnSeconds: 60, challengeSeconds: 5 },
  NO_PASS: {
    ...{ phrasesPerCard: 4, spelling: 'FORGIVING', writeSeconds: 240, readSeconds: 5 },
    ...{ turnSeconds: 30, guessSeconds: 10, verdictSeconds: 30 },
  },
};

test.each([
  ['DISTRACTION', false],
  ['NO_PASS', false],
  ['NO_PASS', true],
])('a round of %s (real cards: %s) has the retry hash of 0.1.0', async (kind, realCards) => {
  const { id, league } = await TestNight.create(server, await server.account(), ['Bo', 'Cy']);
  const input = {
    key: 'round',
    nightId: id,
    kind,
    realCards,
    tables: [[league.ids.Bo, league.ids.Cy]],
  };
  await league.owner.request(
    'mutation ($input: OpenRoundInput!) { openRound(input: $input) { id } }',
    { input },
  );

  const settings = realCards ? null : { ...SETTINGS[kind], spoken: false, earshotSeconds: 15 };
  const hashed = { ...input, seating: 'MIXED', tableSize: 5, spoken: false, settings };
  const { retryHash } = await server.services.prisma.nightTable.findFirst({
    where: { nightId: id },
  });
  expect(retryHash).toBe(hashOfArguments(hashed));
});
