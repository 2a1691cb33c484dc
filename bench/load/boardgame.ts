import WebSocket from 'ws';
import { itemAt } from '../../server/src/support/random.ts';
import { type Connect, SEATS, type Update } from './table.ts';

const NAMESPACE = '/distraction,';
// socket.io's packet types, spoken with no client library, as graphql-ws is.
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40', '42'];

interface State {
  readonly G: Update;
  readonly _stateID: number;
}

type Message = ['update', string, State] | ['sync', string, { state: State }] | ['matchData'];

function openSocket(url: string, receive: (message: Message) => void): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data: Buffer) => {
      const text = data.toString();
      if (text.startsWith(EVENT))
        receive(JSON.parse(text.slice(EVENT.length + NAMESPACE.length)) as Message);
      else if (text.startsWith(CONNECT)) resolve(socket);
      else if (text.startsWith(OPEN)) socket.send(CONNECT + NAMESPACE);
      else if (text === PING) socket.send(PONG);
    });
  });
}

async function askLobby<Reply>(url: string, path: string, body: object): Promise<Reply> {
  const response = await fetch(`${url}/games/distraction/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}

export function connectToBoardgame(url: string): Connect {
  return async (inbox) => {
    let matchID = '';
    let stateID = 0;
    const credentials: string[] = [];
    const sockets = await Promise.all(
      SEATS.map((seat) =>
        openSocket(url, (message) => {
          if (message[0] === 'matchData') return;
          const state = message[0] === 'sync' ? message[2].state : message[2];
          stateID = state._stateID;
          inbox.receive(seat, state.G);
        }),
      ),
    );
    const emit = (seat: number, ...message: unknown[]): void =>
      itemAt(sockets, seat).send(EVENT + NAMESPACE + JSON.stringify(message));
    return {
      async newGame() {
        ({ matchID } = await askLobby<{ matchID: string }>(url, 'create', {
          numPlayers: SEATS.length,
        }));
        for (const seat of SEATS) {
          const player = { playerID: String(seat), playerName: `Player ${seat}` };
          credentials[seat] = (
            await askLobby<{ playerCredentials: string }>(url, `${matchID}/join`, player)
          ).playerCredentials;
        }
        for (const seat of SEATS)
          emit(seat, 'sync', matchID, String(seat), credentials[seat], SEATS.length);
      },
      move(seat, move, step) {
        const playerID = String(seat);
        const payload = {
          type: 'play',
          args: [move, step],
          playerID,
          credentials: credentials[seat],
        };
        emit(seat, 'update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID);
      },
      close: () => sockets.forEach((socket) => socket.terminate()),
    };
  };
}
