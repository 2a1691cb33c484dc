import { itemAt } from '../../server/src/support/random.ts';
import { GraphQLSocket, post, signInAsGuest } from './graphql.ts';
import { type Connect, GAME_SETTINGS, SEATS, type Update } from './table.ts';

// The peers send the same fields: see peers/hosted-rules.ts.
const FOLLOW = `subscription ($gameId: ID!) { result: gameUpdated(gameId: $gameId) {
  game {
    status seq step mySeat waitingFor legalMoves deadline
    ... on DistractionGame { distractionPhase stage turnSeat handSizes pileSize topCard { number isOrange } prompt }
  }
  events {
    __typename seq text showForMs
    ... on CardDrawn { card { number isOrange } }
    ... on NumbersRecited { numbers }
    ... on ChallengeSettled { pile }
  }
} }`;
const CREATE =
  'mutation ($input: DistractionGameInput!) { result: createDistractionGame(input: $input) { id code } }';
const JOIN = 'mutation ($code: String!) { result: joinGame(code: $code) { id } }';
const REMATCH = 'mutation ($gameId: ID!) { result: rematch(gameId: $gameId) { id } }';

function moveQuery(field: string, declared = '', passed = ''): string {
  return `mutation ($move: MoveInput!${declared}) { result: ${field}(move: $move${passed}) { game { seq } } }`;
}

const START = moveQuery('startGame');
const MOVES: Readonly<Record<string, string>> = {
  DRAW_CARD: moveQuery('drawCard'),
  ANSWER_DISTRACTION: moveQuery('answerDistraction', ', $answer: String', ', answer: $answer'),
  RECITE: moveQuery('recite', ', $numbers: [Int!]!', ', numbers: $numbers'),
  CHALLENGE: moveQuery('challenge'),
  WAIVE_CHALLENGE: moveQuery('waiveChallenge'),
};

interface Player {
  readonly url: string;
  readonly token: string;
  readonly socket: GraphQLSocket;
}

async function newPlayer(url: string, seat: number): Promise<Player> {
  const { token } = await signInAsGuest(url, `Player ${seat}`);
  return { url, token, socket: await GraphQLSocket.open(url, token) };
}

async function openLobby([host, ...others]: readonly Player[]): Promise<string> {
  const lobby = await host?.socket.request<{ id: string; code: string }>(CREATE, {
    input: GAME_SETTINGS,
  });
  for (const { socket } of others) await socket.request(JOIN, { code: lobby?.code });
  return lobby?.id ?? '';
}

/** With several instances, the players of each table are spread over them. */
export function connectToRecallNight(urls: readonly string[], movesBy: 'socket' | 'http'): Connect {
  return async (inbox) => {
    const players = await Promise.all(
      SEATS.map((seat) => newPlayer(itemAt(urls, seat % urls.length), seat)),
    );
    const { socket: host } = itemAt(players, 0);
    let gameId = '';
    let moveCount = 0;
    return {
      async newGame() {
        gameId = gameId
          ? (await host.request<{ id: string }>(REMATCH, { gameId })).id
          : await openLobby(players);
        await host.request(START, { move: { gameId } });
        players.forEach(({ socket }, seat) => {
          socket.subscribe(
            FOLLOW,
            { gameId },
            {
              next: (update) => inbox.receive(seat, update as Update),
              fail: (error) => inbox.fail(error),
            },
          );
        });
      },
      move(seat, { name, ...input }, step) {
        const { url, token, socket } = itemAt(players, seat);
        const query = MOVES[name] ?? '';
        const variables = { move: { gameId, step, key: `move-${++moveCount}` }, ...input };
        return movesBy === 'socket'
          ? socket.request(query, variables)
          : post(url, token, query, variables);
      },
      close: () => players.forEach(({ socket }) => socket.close()),
    };
  };
}
