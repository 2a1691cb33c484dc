import { expect, test } from '@jest/globals';
import {
  DISTRACTION_UPDATE,
  makeMove,
  moveRequest,
  openDistraction,
  playDistraction,
} from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';
import { NAMES } from '../support/table.ts';

const server = useServer();

function guests(count) {
  return Promise.all(
    NAMES.slice(0, count).map((name) => server.guest(name, { transport: 'socket' })),
  );
}

async function read(client, id, fields) {
  const query = `query ($id: ID!) { game(id: $id) { ... on DistractionGame { ${fields} } } }`;
  return (await client.request(query, { id }, 'http')).game;
}

function follow(client, id) {
  const query = `subscription ($id: ID!) { gameUpdated(gameId: $id, after: 0) { ${DISTRACTION_UPDATE} } }`;
  return client.subscribe(query, { id });
}

/** A game under way, with the clients listed from the one who starts. */
async function begin(count, input) {
  const seated = await guests(count);
  const { id } = await openDistraction(seated, { orangeCards: 0, ...input });
  const { turnSeat } = (await makeMove(seated[0], id, 'startGame')).game;
  return { id, turnSeat, players: [...seated.slice(turnSeat), ...seated.slice(0, turnSeat)] };
}

const ofType = (events, type) => events.filter((event) => event.__typename === type);

/** Knows only `legalMoves` and what it hears, and recites at most `memory` numbers of that. */
async function playAsClient(client, id, memory) {
  const stream = follow(client, id);
  const events = [];
  let [pile, recited, game, movedAt] = [[], [], null, null];
  for (let update; (update = await stream.next());) {
    ({ game } = update);
    for (const event of update.events) {
      events.push(event);
      if (event.card) pile.push(event.card.number);
      if (event.numbers) recited = event.numbers;
      if (/ChallengeSettled|CardsDealt/.test(event.__typename)) pile = [];
    }
    const options = {
      START_GAME: game.seq > 3 && ['startGame'],
      DRAW_CARD: ['drawCard'],
      ANSWER_DISTRACTION: ['answerDistraction', { answer: 'Honk' }],
      RECITE: ['recite', { numbers: pile.slice(0, memory) }],
      CHALLENGE: [String(recited) === String(pile) ? 'waiveChallenge' : 'challenge'],
    };
    const [name, input] = game.legalMoves.map((move) => options[move]).find(Boolean) ?? [];
    if (!name || movedAt === game.step) continue;
    movedAt = game.step;
    const refusal = await client.refusal(...moveRequest(id, name, { ...input, step: game.step }));
    // Someone else may be the first to challenge, and that is the only way for a move to fail.
    if (refusal) expect(refusal.code).toMatch(/^(CHALLENGE_TOO_LATE|STALE_MOVE)$/);
    await server.clock.advance(0);
  }
  return { events, game };
}

test('two clients and a bot play a whole game, which is still there after a restart', async () => {
  const [ann, ben] = await guests(2);
  const { id } = await openDistraction([ann, ben], { botDelayMs: 0, turnSeconds: 0 });
  await makeMove(ann, id, 'addBot', { strength: 'EASY' });
  const [first, second] = await Promise.all([playAsClient(ann, id, 54), playAsClient(ben, id, 4)]);

  expect(first.game).toMatchObject({ status: 'FINISHED', distractionPhase: null, legalMoves: [] });
  expect(first.events.map((event) => event.seq)).toEqual(first.events.map((_, index) => index + 1));
  expect(second.events).toEqual(first.events);
  expect(ofType(first.events, 'PromptAnswered').length).toBeGreaterThan(0);
  expect(first.events.at(-1).text).toBe(`${first.game.result.winner.name} wins!`);

  await server.restart();
  expect(await read(ben, id, 'seq result { winner { index name } }')).toEqual({
    seq: first.events.length,
    result: { winner: first.game.result.winner },
  });
});

test('a game opened with no input has the default settings and the built-in deck', async () => {
  const [ann] = await guests(1);
  const { game } = await ann.request(`mutation { game: createDistractionGame {
    status mySeat handSizes pileSize topCard { number } color stage deckId deckVersion summary { seats { seat } }
    settings { spoken orangeCards turnSeconds challengeSeconds earshotSeconds botDelayMs }
  } }`);
  expect(game).toEqual({
    ...{ status: 'LOBBY', mySeat: 0, handSizes: [0], pileSize: 0, topCard: null, color: 'BLUE' },
    ...{ stage: null, deckId: 'built-in', deckVersion: null, summary: null },
    settings: {
      spoken: false,
      orangeCards: 18,
      turnSeconds: 60,
      challengeSeconds: 5,
      earshotSeconds: 15,
      botDelayMs: null,
    },
  });
});

test.each([
  [{ orangeCards: 55 }, 'BAD_USER_INPUT', 'orangeCards'],
  [{ challengeSeconds: 0 }, 'BAD_USER_INPUT', 'challengeSeconds'],
  [{ deckId: 'made-up' }, 'NOT_FOUND', 'deckId'],
])('a lobby with %j is refused, with the field named', async (input, code, field) => {
  const [ann] = await guests(1);
  const query = `mutation ($input: DistractionGameInput!) { createDistractionGame(input: $input) { id } }`;
  expect(await ann.refusal(query, { input })).toMatchObject({ code, field });
});

test('of five challenges at once one wins, and the others are too late', async () => {
  const { id, players } = await begin(6);
  const [reciter, ...others] = players;
  await makeMove(reciter, id, 'drawCard');
  await makeMove(reciter, id, 'recite', { numbers: [1, 2] });
  const refusals = await Promise.all(
    others.map((other) => other.refusal(...moveRequest(id, 'challenge'))),
  );
  expect(refusals.filter(Boolean).map(({ code }) => code)).toEqual(
    Array(4).fill('CHALLENGE_TOO_LATE'),
  );

  const game = await read(
    others[refusals.indexOf(null)],
    id,
    'mySeat challengerSeat events { __typename }',
  );
  expect(game.challengerSeat).toBe(game.mySeat);
  expect(ofType(game.events, 'ChallengeCalled')).toHaveLength(1);
});

test('a client that polls hears only what is in earshot, while a subscriber hears it all', async () => {
  const { id, players } = await begin(2, { earshotSeconds: 10 });
  const [reciter, other] = players;
  const stream = follow(other, id);
  await stream.next();
  const poll = async () => {
    const fields = `events { __typename text showForMs ... on CardDrawn { card { number } } ... on NumbersRecited { numbers wasCorrect } }`;
    const { events } = await read(other, id, fields);
    return [...ofType(events, 'CardDrawn'), ...ofType(events, 'NumbersRecited')];
  };

  const card = (await makeMove(reciter, id, 'drawCard')).game.topCard;
  await makeMove(reciter, id, 'recite', { numbers: [4, 4] });
  expect(await poll()).toMatchObject([{ card }, { numbers: [4, 4], wasCorrect: null }]);
  await server.clock.advance(6000);
  expect(await poll()).toMatchObject([{ card }, { numbers: null, showForMs: null }]);
  await server.clock.advance(4000);
  const faded = await poll();
  expect(faded).toMatchObject([{ card: null }, { numbers: null }]);
  expect(faded.map((event) => event.text).join()).not.toMatch(/\d/);

  expect((await stream.next()).events).toMatchObject([{ card }]);
  expect((await stream.next()).events).toMatchObject([{ numbers: [4, 4], wasCorrect: null }]);
});

test('in a spoken game the player finishes speaking, and enters only the proof', async () => {
  const { id, turnSeat, players } = await begin(2, { spoken: true });
  const [reciter, other] = players;
  const { game } = await makeMove(reciter, id, 'drawCard');
  expect(game.legalMoves).toContain('FINISH_SPEAKING');
  expect(game.legalMoves).not.toContain('RECITE');
  await makeMove(reciter, id, 'finishSpeaking');
  await makeMove(other, id, 'challenge');
  const { events } = await makeMove(reciter, id, 'recite', { numbers: [game.topCard.number] });
  expect(ofType(events, 'ChallengeSettled')).toMatchObject([
    { loserSeat: 1 - turnSeat, firstMistake: null },
  ]);
});

test('a game for one checks each recitation, and its summary has the mistakes and the longest pile', async () => {
  const {
    id,
    players: [ann],
  } = await begin(1);
  await makeMove(ann, id, 'drawCard');
  const { events } = await makeMove(ann, id, 'recite', { numbers: [1, 1] });
  expect(ofType(events, 'ChallengeSettled')).toMatchObject([
    { challengerSeat: null, loserSeat: 0 },
  ]);
  for (const numbers = []; numbers.length < 12;) {
    numbers.push((await makeMove(ann, id, 'drawCard')).game.topCard.number);
    await makeMove(ann, id, 'recite', { numbers });
  }
  expect(
    await read(ann, id, 'summary { seats { mistakes longestPile } highlights { text } }'),
  ).toEqual({
    summary: {
      seats: [{ mistakes: 1, longestPile: 12 }],
      highlights: [{ text: 'Ann recited a pile of 12 rightly.' }],
    },
  });
});

test('the replay of a finished game shows the hands, the answers and the truth behind each bluff', async () => {
  const players = await guests(3);
  const options = { input: { orangeCards: 54 }, winner: 2, minTurns: 4, bluffs: () => true };
  const { id, result } = await playDistraction(players, options);
  expect(result.winner.name).toBe('Cy');
  await server.clock.advance(60_000);
  const { events, summary } = await read(
    players[1],
    id,
    `
    summary { boldestBluff { seq pile numbers wrongCount } }
    events {
      __typename seq
      ... on CardsDealt { hands { number } }
      ... on CardDrawn { seat card { number } }
      ... on PromptAnswered { answer }
      ... on NumbersRecited { seat numbers truePile wasCorrect }
    }`,
  );
  const [drawn] = ofType(events, 'CardDrawn');
  expect(ofType(events, 'CardsDealt')[0].hands[drawn.seat][0]).toEqual(drawn.card);
  expect(ofType(events, 'PromptAnswered')[0].answer).toBe('Quack');
  for (const { seat, wasCorrect } of ofType(events, 'NumbersRecited'))
    expect(wasCorrect).toBe(seat === 2);
  const { seq, pile, numbers, wrongCount } = summary.boldestBluff;
  expect(events[seq - 1]).toMatchObject({ truePile: pile, numbers });
  expect(wrongCount).toBe(1);
});

test('a rematch has the settings and the players, and can be played', async () => {
  const players = await guests(2);
  const { id } = await playDistraction(players, { input: { color: 'PURPLE', orangeCards: 7 } });
  const query = `mutation ($id: ID!) { rematch(gameId: $id) {
    id status seats { name } ... on DistractionGame { color settings { orangeCards } }
  } }`;
  const [first, second] = await Promise.all(players.map((player) => player.request(query, { id })));
  expect(second).toEqual(first);
  expect(first.rematch).toMatchObject({
    status: 'LOBBY',
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
    color: 'PURPLE',
    settings: { orangeCards: 7 },
  });
  expect((await makeMove(players[0], first.rematch.id, 'startGame')).game.handSizes).toEqual([
    12, 12,
  ]);
});
