import { DISTRACTION_UPDATE, makeMove, openDistraction } from './distraction-api.ts';

export function follow(client, gameId, after) {
  return client.subscribe(
    `subscription ($gameId: ID!, $after: Int) {
      gameUpdated(gameId: $gameId, after: $after) { ${DISTRACTION_UPDATE} }
    }`,
    { gameId, after },
  );
}

/** Reads a stream up to and with the event `seq`, and returns the events' numbers. */
export async function seqsUpTo(stream, seq) {
  const seqs = [];
  await stream.until(({ game, events }) => {
    seqs.push(...events.map((event) => event.seq));
    return game.seq >= seq;
  });
  return seqs;
}

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export async function look(client, id) {
  const query = `query ($id: ID!) { game(id: $id) {
    id status seq step deadline mySeat waitingFor legalMoves host { id } seats { name isAway player { id } }
    events(first: 500) { __typename seq }
    ... on DistractionGame { distractionPhase turnSeat pileSize handSizes }
  } }`;
  return (await client.request(query, { id })).game;
}

/** A started game of Distraction among new guests, with no orange cards unless told. */
export async function startedGame(server, { names = ['Ann', 'Ben'], input, transport } = {}) {
  const players = [];
  for (const name of names) players.push(await server.guest(name, { transport }));
  const { id, code } = await openDistraction(players, { orangeCards: 0, ...input });
  const { game } = await makeMove(players[0], id, 'startGame');
  const first = players[game.turnSeat];
  return { id, code, game, players, first, other: players.find((player) => player !== first) };
}

/** Makes a move that the game waits for. Every recitation is "1", and nobody challenges. */
export function nextMove(players, game, key) {
  const [name, input] = {
    DRAWING: ['drawCard'],
    DISTRACTED: ['answerDistraction'],
    RECITING: ['recite', { numbers: [1] }],
    CHALLENGE_WINDOW: ['waiveChallenge'],
  }[game.distractionPhase];
  return makeMove(players[game.waitingFor[0]], game.id, name, { key, ...input });
}
