import { expect, test } from '@jest/globals';
import {
  NO_PASS_EVENT,
  NO_PASS_UPDATE,
  NoPassApiGame,
  PHRASE,
  playNoPassGame,
} from '../support/no-pass-api.ts';
import { cardOf, FRESH, phrase, types, WRONG } from '../support/no-pass-table.ts';
import { useServer } from '../support/server.ts';
import { NAMES } from '../support/table.ts';

const server = useServer();

const EVENTS = `events(first: 500) { ${NO_PASS_EVENT} }`;
const SUMMARY = `... on NoPassGame {
  cards { authorSeat holderSeat phrases ${PHRASE} }
  summary {
    highlights { title text seat }
    seats { seat guessesByPosition rightByPosition bestRun usedWildCard }
    phrases { origin }
    mostStumpingPhrase { phrase ${PHRASE} authorSeat cardSeat position timesAsked timesMissed }
  }
}`;

/** Every other player moves by socket, so that each game tries both transports. */
function guests(count) {
  const transportOf = (seat) => (seat % 2 ? 'socket' : 'http');
  return Promise.all(
    NAMES.slice(0, count).map((name, seat) => server.guest(name, { transport: transportOf(seat) })),
  );
}

async function follow(client, game) {
  const query = `subscription ($id: ID!) { gameUpdated(gameId: $id, after: 0) ${NO_PASS_UPDATE} }`;
  const stream = client.subscribe(query, { id: game.id });
  const updates = [await stream.next()];
  return async function untilTheEnd() {
    for (let update; (update = await stream.next());) updates.push(update);
    return updates;
  };
}

const ofType = (events, type) => events.filter((event) => event.type === type);

test('five players get through a miss, a swap, a wild card on the winning answer, a time-out and a win', async () => {
  const tv = await server.guest('TV');
  const game = await NoPassApiGame.open(await guests(5), {
    host: tv,
    input: { phrasesPerCard: 2 },
  });
  const tvUpdates = await follow(tv, game);
  await game.write();
  await server.clock.advance(10 * 5000);
  game.latest = await game.view(0);
  expect(game.latest).toMatchObject({
    noPassPhase: 'PICKING',
    legalMoves: ['LEAVE_GAME', 'PICK_PLAYER'],
  });

  await game.getPassFrom(1);
  expect((await game.view(1)).myCard).toBeNull();
  const miss = await game.miss(2, 2);
  expect(miss.events[0]).toMatchObject({ phrase: WRONG, wasCorrect: false, rightPhrase: null });
  expect(miss.game).toMatchObject({ guesserSeat: 2, myCard: cardOf(2, 2) });
  expect(miss.game.holders.map((holder) => holder.authorSeat)).toEqual([2, 1, 0, 3, 4]);

  await game.getPassFrom(0, 1, 3);
  await game.recall(4, 2);
  const wild = await game.move(4, 'playWildCard', { replacement: FRESH });
  expect(wild.events[0]).toMatchObject({
    oldPhrase: cardOf(4)[1],
    newPhrase: FRESH,
    deniedWin: true,
  });
  expect(wild.game).toMatchObject({ status: 'PLAYING', guesserSeat: 4, myCard: cardOf(0, 2) });

  await game.ask(0, 2);
  await server.clock.advance(10_000);
  expect((await game.refusal(4, 'guessPhrase', { phrase: cardOf(2)[1] })).code).toBe('WRONG_PHASE');
  game.latest = await game.view(0);
  await game.getPassFrom(1, 3, 4);
  await game.ask(2, 2);
  await game.move(0, 'guessPhrase', { phrase: phrase(1, 'BRANDNEW', 'gizmö') });
  const { result } = (await game.move(2, 'sayPass')).game;
  expect(result.placings.map(({ seat, place }) => [seat.index, place])).toEqual([
    [0, 1],
    [2, 2],
    [1, 3],
    [3, 3],
    [4, 3],
  ]);

  const updates = await tvUpdates();
  const heard = updates.flatMap((update) => update.events);
  expect(heard.map((event) => event.seq)).toEqual(heard.map((_event, index) => index + 1));
  expect(ofType(heard, 'PhraseRead').map((event) => event.phrase)).toMatchObject(
    [0, 1].flatMap((index) => [0, 1, 2, 3, 4].map((seat) => cardOf(seat)[index])),
  );
  expect(updates.filter((update) => update.game.myCard)).toEqual([]);
  expect(heard.filter((event) => event.phrases || event.rightPhrase)).toEqual([]);

  await server.clock.advance(60_000);
  const { events, cards, summary } = await game.view(3, `${EVENTS} ${SUMMARY}`);
  expect(types(events)).toEqual(types(heard));
  expect(ofType(events, 'CardWritten')[4].phrases).toMatchObject(cardOf(4, 2));
  expect(events.filter((event) => event.wasCorrect === false)).toMatchObject([
    { seat: 0, phrase: WRONG, rightPhrase: cardOf(2)[1], wasTooLate: false },
    { seat: 4, phrase: null, rightPhrase: cardOf(2)[1], wasTooLate: true },
  ]);
  expect(cards[4]).toMatchObject({ holderSeat: 2, phrases: [cardOf(4)[0], FRESH] });
  expect(summary.seats[0]).toEqual({
    seat: 0,
    guessesByPosition: [4, 2],
    rightByPosition: [4, 1],
    bestRun: 4,
    usedWildCard: false,
  });
  expect(summary.mostStumpingPhrase).toMatchObject({ phrase: cardOf(2)[1], timesMissed: 2 });
  expect(summary.highlights.at(-1)).toEqual({
    title: 'Win denied',
    text: "Eli played a wild card on Cy's winning answer.",
    seat: 4,
  });
  const { facts } = await server.services.prisma.game.findUnique({ where: { id: game.id } });
  expect(facts.highlights.deniedWins).toEqual([{ seat: 4, guesserSeat: 2 }]);
});

test('a game opened with no input has the default settings, and a bad setting is named', async () => {
  const [ann] = await guests(1);
  const { createNoPassGame: game } = await ann.request(`mutation { createNoPassGame {
    kind mySeat noPassPhase holders { seat } myCard { text } ${SUMMARY}
    settings { spoken phrasesPerCard spelling writeSeconds readSeconds turnSeconds guessSeconds verdictSeconds earshotSeconds botDelayMs }
  } }`);
  expect(game).toEqual({
    ...{
      kind: 'NO_PASS',
      mySeat: 0,
      noPassPhase: null,
      holders: [],
      myCard: null,
      cards: null,
      summary: null,
    },
    settings: {
      spoken: false,
      phrasesPerCard: 4,
      spelling: 'FORGIVING',
      writeSeconds: 240,
      readSeconds: 5,
      turnSeconds: 30,
      guessSeconds: 10,
      verdictSeconds: 30,
      earshotSeconds: 15,
      botDelayMs: null,
    },
  });
  expect(
    await ann.refusal('mutation { createNoPassGame(input: { readSeconds: 0 }) { id } }'),
  ).toMatchObject({ code: 'BAD_USER_INPUT', field: 'readSeconds' });
});

test.each([
  ['two words', /^Phrase 2: The noun must be one word/],
  ['a\u0000b', /./],
  ['a\ud800', /./],
])(
  'a card with the noun %j is refused by phrase and word, and the earlier card stays',
  async (noun, message) => {
    const game = await NoPassApiGame.open(await guests(2));
    await game.move(0, 'startGame');
    for (const seat of [0, 1]) {
      const phrases = cardOf(5).with(1, phrase(0, 'fine', noun));
      expect(await game.refusal(seat, 'writeCard', { phrases })).toMatchObject({
        code: 'BAD_USER_INPUT',
        field: 'phrases.1.noun',
        message: expect.stringMatching(message),
      });
      if (seat === 0) await game.move(0, 'writeCard', { phrases: cardOf(0) });
    }
    expect(await game.refusal(0, 'writeCard', { phrases: [] })).toMatchObject({ field: 'phrases' });
    expect(await game.view(0)).toMatchObject({ myCard: cardOf(0), waitingFor: [1] });
  },
);

test('cards that are written all at once, at one step, are all taken', async () => {
  const game = await NoPassApiGame.open(await guests(6));
  const { step } = (await game.move(0, 'startGame')).game;
  await Promise.all(
    game.players.map((_player, seat) =>
      game.move(seat, 'writeCard', { step, phrases: cardOf(seat) }),
    ),
  );
  expect(await game.view(5)).toMatchObject({ noPassPhase: 'READING', myCard: cardOf(5) });
});

test('neither polling nor sending a move again brings back what is out of earshot', async () => {
  const game = await NoPassApiGame.open(await guests(2), { input: { phrasesPerCard: 1 } });
  await game.write();
  await game.skipReading();
  await game.ask(1);
  const guess = { key: 'guess', phrase: cardOf(1)[0] };
  const first = await game.move(0, 'guessPhrase', guess);
  expect(JSON.stringify(await game.view(0, EVENTS))).toContain('walrus');

  await server.clock.advance(15_000);
  const again = await game.move(0, 'guessPhrase', guess);
  expect(again.events).toMatchObject([{ seq: first.events[0].seq, phrase: null, showForMs: null }]);
  expect(JSON.stringify([again, await game.view(0, `${EVENTS} ${SUMMARY}`)])).not.toContain(
    'walrus',
  );
  expect((await game.refusal(0, 'guessPhrase', { ...guess, phrase: WRONG })).code).toBe('CONFLICT');
  expect(server.logLines.join()).not.toContain('walrus');
});

test('in a spoken game the players read and judge, and no phrase is sent until the end', async () => {
  const input = { spoken: true, phrasesPerCard: 1 };
  const game = await NoPassApiGame.open(await guests(2), { input });
  await game.write();
  expect((await game.move(0, 'finishSpeaking')).events).toMatchObject([{ seat: 1, phrase: null }]);
  await game.move(1, 'finishSpeaking');
  const { step, deadline } = (await game.ask(1)).game;
  await server.clock.advance(60_000);
  expect(await game.view(0)).toMatchObject({ noPassPhase: 'GUESSING', step, deadline });
  await game.move(1, 'sayNoPass', { step });
  await game.getPassFrom(0);
  expect(game.latest.result.winner.index).toBe(1);
  const { events } = await game.view(0, EVENTS);
  expect(ofType(events, 'PhraseRead')[1].phrase).toMatchObject(cardOf(1)[0]);
});

test('bots play to a winner for a host with no seat, through a restart', async () => {
  const host = await server.guest('TV');
  const game = await NoPassApiGame.open([], {
    host,
    input: { phrasesPerCard: 2, readSeconds: 1, botDelayMs: 100 },
  });
  for (const strength of ['EASY', 'MEDIUM', 'HARD']) await game.move(host, 'addBot', { strength });
  await game.move(host, 'startGame');
  await server.clock.advance(6500);
  const before = await game.view(host);
  await server.restart();
  expect(await game.view(host)).toEqual({ ...before, status: 'PLAYING' });
  await server.clock.advance(600_000);
  const { status, events } = await game.view(host, `status ${EVENTS}`);
  expect(status).toBe('FINISHED');
  expect(events.filter((event) => event.isAutomatic || event.wasTooLate)).toEqual([]);
});

test('a rematch keeps the settings and starts with blank cards', async () => {
  const players = await guests(3);
  const game = await playNoPassGame(players, { winner: 2, input: { spelling: 'EXACT' } });
  expect(game.latest.result.winner.index).toBe(2);
  const { rematch } = await players[0].request(
    `mutation ($id: ID!) { rematch(gameId: $id) {
      status seats { name } ... on NoPassGame { myCard { text } settings { spelling } }
    } }`,
    { id: game.id },
  );
  expect(rematch).toMatchObject({ status: 'LOBBY', myCard: null, settings: { spelling: 'EXACT' } });
  expect(rematch.seats).toHaveLength(3);
});

test('a move of the other game is refused', async () => {
  const game = await NoPassApiGame.open(await guests(2));
  await game.move(0, 'startGame');
  expect(await game.refusal(0, 'drawCard')).toMatchObject({ code: 'WRONG_PHASE' });
});
