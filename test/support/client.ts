import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { EventClient } from './event-client.ts';

function dataOf({ data, errors }) {
  if (errors) throw new Error(`The server refused: ${JSON.stringify(errors)}`);
  return data;
}

/** The messages of one subscription. A refusal is a message with `errors`. */
class Stream {
  results = [];
  read = 0;
  hasEnded = false;
  wake = () => {};

  constructor(socket, payload) {
    const take = (result, hasEnded) => {
      if (result) this.results.push(result);
      this.hasEnded = hasEnded;
      this.wake();
    };
    this.stop = socket.subscribe(payload, {
      next: (result) => take(result, false),
      error: (error) =>
        take(Array.isArray(error) ? { errors: error } : { closeCode: error.code }, true),
      complete: () => take(null, true),
    });
  }

  /** The next message as it came, or null at the end of the stream. */
  async nextResult() {
    while (this.read === this.results.length && !this.hasEnded) {
      await new Promise((resolve) => (this.wake = resolve));
    }
    return this.read < this.results.length ? this.results[this.read++] : null;
  }

  /** The root field of the next message, or null at the end of the stream. */
  async next() {
    const result = await this.nextResult();
    if (result?.closeCode) throw new Error(`The socket closed with ${result.closeCode}.`);
    return result && Object.values(dataOf(result))[0];
  }

  async until(isWanted) {
    for (;;) {
      const message = await this.next();
      if (message === null) throw new Error('The stream ended first.');
      if (isWanted(message)) return message;
    }
  }
}

/**
 * A caller of the API at the server's `url`. It asks by HTTP unless `transport` is 'socket' or 'events',
 * and subscribes as `streams` says.
 */
export class Client {
  constructor(url, { token = null, player = null, transport = 'http', streams } = {}) {
    Object.assign(this, {
      url,
      token,
      player,
      transport,
      streams,
      id: player?.id,
      name: player?.name,
    });
  }

  get socket() {
    return (this.openSocket ??= createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.token ? { authorization: `Bearer ${this.token}` } : {},
      lazyCloseTimeout: 600_000,
      retryAttempts: 0,
    }));
  }

  get events() {
    return (this.eventClient ??= new EventClient(this.url, this.token));
  }

  /** The reply as it came: `{ data, errors }`. */
  async send(query, variables, transport = this.transport) {
    // As on a socket, a request comes after the subscriptions before it.
    if (this.eventClient) await Promise.all(this.eventClient.openings);
    if (transport !== 'http') return this.subscribe(query, variables, transport).nextResult();
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    return JSON.parse(await response.text());
  }

  /** The reply's `data`. A refusal throws. */
  async request(query, variables, transport) {
    return dataOf(await this.send(query, variables, transport));
  }

  /** The first error as `{ code, field, message }`, or null if there is none. */
  async refusal(query, variables, transport) {
    const { errors } = await this.send(query, variables, transport);
    return errors ? { message: errors[0].message, ...errors[0].extensions } : null;
  }

  subscribe(query, variables, streams = this.streams) {
    return new Stream(streams === 'events' ? this.events : this.socket, { query, variables });
  }

  /** Closes the socket and the streams. The next use opens another. */
  async disconnect() {
    this.eventClient?.dispose();
    const socket = this.openSocket;
    this.openSocket = undefined;
    await Promise.resolve(socket?.dispose()).catch(() => {});
  }
}

const LOGIN = '{ token player { id name } }';
export const PASSWORD = 'correct horse';

/** Makes callers of the server at `url`, and closes their sockets in the end. */
export class Clients {
  all = [];
  accountCount = 0;
  /** What carries the subscriptions of new clients: 'socket' or 'events'. */
  streams = process.env.TEST_STREAMS ?? 'socket';

  constructor(url) {
    this.url = url;
  }

  /** With no options, someone who is not signed in. Another client as options gives its twin. */
  client(options) {
    this.all.push(new Client(this.url, { streams: this.streams, ...options }));
    return this.all.at(-1);
  }

  async guest(name = 'Guest', options) {
    const query = `mutation ($name: String!) { login: signInAsGuest(name: $name) ${LOGIN} }`;
    return this.client({ ...(await this.client().request(query, { name })).login, ...options });
  }

  /** Its `username` is unique, and its password is PASSWORD. */
  account(name, options) {
    return this.signUp(name, options);
  }

  nextUsername() {
    return `user-${process.pid}-${++this.accountCount}`;
  }

  async signUp(name = 'Owner', options) {
    const username = this.nextUsername();
    const { login } = await this.client().request(
      `mutation ($username: String!, $password: String!, $name: String) {
        login: signUp(username: $username, password: $password, name: $name) ${LOGIN}
      }`,
      { username, password: PASSWORD, name },
    );
    return Object.assign(this.client({ ...login, ...options }), { username });
  }

  async disconnect() {
    await Promise.all(this.all.map((client) => client.disconnect()));
  }
}
