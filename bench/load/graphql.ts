import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import WebSocket from 'ws';

interface Reply {
  readonly data?: { readonly result: unknown };
  readonly errors?: unknown;
}

interface Listener {
  next(result: unknown): void;
  fail(error: Error): void;
}

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000, timeout: 4000 });

/** Every operation here names its one root field `result`. */
export async function post<Result>(
  url: string,
  token: string | null,
  query: string,
  variables?: object,
): Promise<Result> {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const sent = request(`${url}/graphql`, { method: 'POST', headers, agent }).end(
    JSON.stringify({ query, variables }),
  );
  const [response] = (await once(sent, 'response')) as [NodeJS.ReadableStream];
  const { data, errors } = (await json(response)) as Reply;
  if (errors) throw new Error(JSON.stringify(errors));
  return data?.result as Result;
}

export async function signInAsGuest(
  url: string,
  name: string,
): Promise<{ token: string; player: { id: string } }> {
  const query =
    'mutation ($name: String!) { result: signInAsGuest(name: $name) { token player { id } } }';
  return post(url, null, query, { name });
}

/** The graphql-ws protocol with no client library, so that the load takes little of the machine. */
export class GraphQLSocket {
  private readonly listeners = new Map<string, Listener>();
  private lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (text: Buffer) => this.receive(text.toString()));
    socket.on('close', (code) =>
      this.listeners.forEach((each) => each.fail(new Error(`Closed with ${code}.`))),
    );
  }

  static async open(url: string, token: string): Promise<GraphQLSocket> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(
      JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }),
    );
    await once(socket, 'message');
    return new GraphQLSocket(socket);
  }

  subscribe(query: string, variables: object, listener: Listener): void {
    const id = String(++this.lastId);
    this.listeners.set(id, listener);
    this.socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
  }

  request<Result>(query: string, variables: object): Promise<Result> {
    return new Promise((resolve, fail) =>
      this.subscribe(query, variables, { next: (result) => resolve(result as Result), fail }),
    );
  }

  close(): void {
    this.listeners.clear();
    this.socket.terminate();
  }

  private receive(text: string): void {
    const { id, type, payload } = JSON.parse(text) as { id: string; type: string; payload: Reply };
    if (type === 'complete') this.listeners.delete(id);
    else if (type === 'next' && !payload.errors) this.listeners.get(id)?.next(payload.data?.result);
    else this.listeners.get(id)?.fail(new Error(text));
  }
}
