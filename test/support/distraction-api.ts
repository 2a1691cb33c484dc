export const DISTRACTION_UPDATE = `
  game {
    id status seq step mySeat waitingFor legalMoves deadline
    result { winner { index name } placings { place seat { index } } }
    ... on DistractionGame { distractionPhase stage turnSeat handSizes pileSize prompt topCard { number } }
  }
  events {
    __typename seq text showForMs
    ... on CardDrawn { card { number } }
    ... on NumbersRecited { numbers wasCorrect }
    ... on ChallengeSettled { challengerSeat loserSeat pile firstMistake }
  }`;

const ARGUMENT_TYPES = {
  numbers: '[Int!]!',
  answer: 'String',
  strength: 'BotStrength!',
  seat: 'Int!',
  playerId: 'ID!',
  approve: 'Boolean!',
};

/** The query and variables of a move, for `client.request` or `client.refusal`. */
export function moveRequest(gameId, name, { key, step, ...input } = {}) {
  const declared = Object.keys(input).map((arg) => `, $${arg}: ${ARGUMENT_TYPES[arg]}`);
  const passed = Object.keys(input).map((arg) => `, ${arg}: $${arg}`);
  const query = `mutation ($move: MoveInput!${declared.join('')}) {
    update: ${name}(move: $move${passed.join('')}) { ${DISTRACTION_UPDATE} }
  }`;
  return [query, { move: { gameId, key, step }, ...input }];
}

export async function makeMove(client, gameId, name, input) {
  return (await client.request(...moveRequest(gameId, name, input))).update;
}

/** A lobby with these clients seated in order, the first of them hosting. Returns `{ id, code }`. */
export async function openDistraction([host, ...others], input = {}) {
  const { game } = await host.request(
    `mutation ($input: DistractionGameInput!) { game: createDistractionGame(input: $input) { id code } }`,
    { input },
  );
  for (const player of others) {
    await player.request(`mutation ($code: String!) { joinGame(code: $code) { id } }`, game);
  }
  return game;
}

/**
 * Starts a lobby in which the clients `seated` sit, in seat order, and plays until seat `winner` has
 * won. It is short: after `minTurns`, time is called as soon as the winner leads, and until they do a
 * rival challenges them and loses. Others' turns for which `bluffs(turn)` holds are bluffs that
 * stand. It needs no timers and takes no bots. Returns the finished game.
 */
export async function finishDistraction(
  gameId,
  seated,
  { host = seated[0], winner = 0, minTurns = 3, bluffs = () => false } = {},
) {
  const move = async (seat, name, input) =>
    (await makeMove(seated[seat], gameId, name, input)).game;
  let { game } = await makeMove(host, gameId, 'startGame');
  let pile = [];
  for (let turn = 1; game.status === 'PLAYING'; turn++) {
    const seat = game.turnSeat;
    game = await move(seat, 'drawCard');
    pile = [...pile.slice(0, game.pileSize - 1), game.topCard.number];
    if (game.prompt !== null) await move(seat, 'answerDistraction', { answer: 'Quack' });

    const { handSizes } = game;
    const isDecisive = seat === winner && turn >= minTurns;
    const rival = handSizes.findIndex((size, other) => other !== seat && size <= handSizes[seat]);
    if (isDecisive && rival < 0) await makeMove(host, gameId, 'callTime');
    const isBluff = seat !== winner && bluffs(turn);
    game = await move(seat, 'recite', {
      numbers: isBluff ? pile.with(0, (pile[0] % 9) + 1) : pile,
    });
    if (isDecisive && rival >= 0) {
      await move(rival, 'challenge');
      game = await move(seat, 'recite', { numbers: pile });
    }
    while (game.distractionPhase === 'CHALLENGE_WINDOW') {
      game = await move(game.waitingFor[0], 'waiveChallenge');
    }
  }
  return game;
}

/** Opens a game for the players, the first of them hosting, and plays it to its end. */
export async function playDistraction(players, { input, ...options } = {}) {
  const { id } = await openDistraction(players, input);
  return finishDistraction(id, players, options);
}
