import { setTimeout } from 'node:timers/promises';
import { Client } from '../../support/client.ts';

const RETRY_MS = 100;

export const UPDATE = `{
  game {
    status seq step mySeat waitingFor legalMoves deadline
    ... on DistractionGame { topCard { number } }
    ... on NoPassGame { askedSeat askedPosition pickableSeats myCard { personSeat adjective noun } }
  }
  events { type: __typename seq at }
}`;

function codeOf(result) {
  return result?.errors?.[0].extensions?.code;
}

/** Someone with no sticky routing: each request and each stream goes to any instance. */
export class Player {
  constructor({ cluster, records, random, signal }, login) {
    Object.assign(this, { records, random, signal, id: login.id, name: login.name });
    this.clients = cluster.nodes.map(({ front }) => new Client(front.url, login));
  }

  anyClient() {
    return this.clients[this.random(this.clients.length)];
  }

  /** Sends the same request until its outcome is known: `{ reply }` or `{ refusal }`. */
  async ask(query, variables, client = this.anyClient()) {
    for (;;) {
      const sentAt = performance.now();
      const transport = this.random(4) === 0 ? 'http' : 'socket';
      const result = await client.send(query, variables, transport).catch(() => null);
      if (codeOf(result) === 'UNAVAILABLE') {
        const waitedMs = performance.now() - sentAt;
        this.records.slowestUnavailableMs = Math.max(this.records.slowestUnavailableMs, waitedMs);
      } else if (result?.errors) {
        return { refusal: codeOf(result) };
      } else if (result?.data) {
        return { reply: Object.values(result.data)[0] };
      }
      this.records.retries++;
      await setTimeout(RETRY_MS, null, { signal: this.signal });
      client = this.anyClient();
    }
  }

  /** For a request that nothing should refuse. */
  async get(query, variables, client) {
    const { reply, refusal } = await this.ask(query, variables, client);
    if (refusal) throw new Error(`${refusal} for ${query.slice(0, 90)}`);
    return reply;
  }

  /** Follows a game to its end, going on from the last event heard whenever a socket is lost. */
  async follow(gameId, heard, onGame) {
    const query = `subscription ($gameId: ID!, $after: Int) {
      gameUpdated(gameId: $gameId, after: $after) ${UPDATE}
    }`;
    for (;;) {
      const stream = this.anyClient().subscribe(query, { gameId, after: heard.at(-1)?.seq ?? 0 });
      let result;
      while ((result = await stream.nextResult())?.data) {
        heard.push(...result.data.gameUpdated.events);
        onGame(result.data.gameUpdated.game);
      }
      if (result === null) return;
      if (result.errors && (stream.read > 1 || codeOf(result) !== 'UNAVAILABLE')) {
        throw new Error(`A stream of ${gameId} broke with ${codeOf(result)}.`);
      }
      this.records.resumes++;
      await setTimeout(RETRY_MS, null, { signal: this.signal });
    }
  }

  async disconnect() {
    await Promise.all(this.clients.map((client) => client.disconnect()));
  }
}
