import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { makeMove, moveRequest, openDistraction } from '../support/distraction-api.ts';
import { eventually, RawSocket } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';

const { SystemClock } = await globalThis.importBuilt('support/clock.js');

/** A game of three whose challenge window has just opened, for the two `rivals`. */
async function windowOpen(server) {
  const players = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.guest(name)));
  const { id } = await openDistraction(players, { orangeCards: 0, challengeSeconds: 2 });
  const { turnSeat } = (await makeMove(players[0], id, 'startGame')).game;
  await makeMove(players[turnSeat], id, 'drawCard');
  const { game } = await makeMove(players[turnSeat], id, 'recite', { numbers: [1] });
  const challenge = moveRequest(id, 'challenge', { step: game.step });
  const rivals = players.filter((_, seat) => seat !== turnSeat);
  return { id, rivals, challenge, deadline: Date.parse(game.deadline) };
}

const phaseIn = ({ data, errors }) =>
  errors?.[0].extensions.code ?? data.update.game.distractionPhase;

describe('a move that reached the server in time counts', () => {
  const server = useServer();
  afterEach(() => jest.restoreAllMocks());

  /** Makes the next call of a method wait until it is let go. */
  function delay(object, method) {
    const original = object[method].bind(object);
    const delayed = { isWaiting: false };
    const gate = new Promise((resolve) => (delayed.letGo = resolve));
    jest.spyOn(object, method).mockImplementationOnce(async (...args) => {
      delayed.isWaiting = true;
      await gate;
      return original(...args);
    });
    return delayed;
  }

  test.each([
    ['its token', ({ tokens }) => delay(tokens, 'identify')],
    ["the mover's rights", ({ games }) => delay(games.access, 'moverIn')],
    ["the game's queue", ({ live }) => delay(live.referee, 'move')],
  ])('though it waits for %s, and a late one does not overtake it', async (_what, holdUp) => {
    const { rivals, challenge, deadline } = await windowOpen(server);
    const { clock, services } = server;
    await clock.advance(deadline - clock.now() - 600);
    const delayed = holdUp(services);
    const punctual = rivals[0].send(...challenge);
    await eventually(() => delayed.isWaiting && services.live.arrivals.pending.size > 0);

    clock.jump(2000);
    const timers = clock.advance(0);
    const moves = jest.spyOn(services.live, 'move');
    const late = rivals[1].send(...challenge);
    await eventually(() => moves.mock.calls.length > 0);
    delayed.letGo();
    expect(phaseIn(await punctual)).toBe('PROVING');
    expect(phaseIn(await late)).toBe('CHALLENGE_TOO_LATE');
    await timers;
  });

  test('but not if only its start came in time', async () => {
    const { rivals, challenge, deadline } = await windowOpen(server);
    const identified = jest.spyOn(server.services.tokens, 'identify');
    const { socket, request, reply } = await rawPost(server, rivals[0], challenge);
    socket.write(request.slice(0, -1));
    await eventually(() => identified.mock.calls.length > 0);
    server.clock.jump(deadline - server.clock.now());
    socket.write(request.slice(-1));
    expect(phaseIn(await reply)).toBe('CHALLENGE_TOO_LATE');
  });
});

async function rawPost(server, { token }, [query, variables]) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(socket, 'connect');
  const body = JSON.stringify({ query, variables });
  const head = `POST /graphql HTTP/1.0\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json`;
  const reply = text(socket).then((all) => JSON.parse(all.split('\r\n\r\n')[1]));
  return { socket, reply, request: `${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}` };
}

describe('on the real clock', () => {
  const server = useServer({ clock: new SystemClock() });

  test('a move that lay unread through a stall counts, and with none the deadline follows', async () => {
    const [bySocket, byHttp, silent] = await Promise.all([1, 2, 3].map(() => windowOpen(server)));
    const raw = await RawSocket.greeted(server, bySocket.rivals[0]);
    const post = await rawPost(server, byHttp.rivals[0], byHttp.challenge);

    raw.subscribe(1, ...bySocket.challenge);
    post.socket.write(post.request);
    // The server shares this thread, so it stands still until every deadline has passed.
    const end = Math.max(bySocket.deadline, byHttp.deadline, silent.deadline) + 300;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, end - server.clock.now());

    expect(phaseIn((await raw.next()).payload)).toBe('PROVING');
    expect(phaseIn(await post.reply)).toBe('PROVING');
    await eventually(() => server.services.live.peek(silent.id).wait.phase !== 'CHALLENGE_WINDOW');
    await raw.close();
  });
});
