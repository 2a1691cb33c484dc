const UPDATE = `events { text } game {
  seq step mySeat isHostConnected legalMoves seats { isConnected } seatRequests { mayApprove mayDecline }
}`;

/** Follows a game with presence. The stream comes back once the client counts as connected. */
export async function connect(client, gameId) {
  const stream = client.subscribe(
    `subscription { gameUpdated(gameId: "${gameId}", withPresence: true) { ${UPDATE} } }`,
  );
  return Object.assign(stream, { first: await stream.next() });
}

/** Ends a stream, and waits until the server has seen that. */
export async function hangUp(client, stream) {
  stream.stop();
  await client.request('{ viewer { id } }', {}, 'socket');
}

/** Lets time pass on these servers, a second at a time, so that every heartbeat happens. */
export async function pass(seconds, ...servers) {
  for (let second = 0; second < seconds; second++)
    for (const { clock } of servers) await clock.advance(1000);
}

export const connectedIn = ({ game }) => game.seats.map((seat) => seat.isConnected);

export function askForSeat(client, code, seat) {
  return client.request(`mutation { requestSeat(code: "${code}", seat: ${seat}) { id } }`);
}
