import { describe, expect, test } from '@jest/globals';
import * as apollo from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { serverAudits } from 'graphql-http';
import { createClient } from 'graphql-ws';
import { firstValueFrom } from 'rxjs';
import * as urql from 'urql';
import WebSocket from 'ws';
import { moveRequest, openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const url = () => `${server.url}/graphql`;
const SIGN_IN = 'mutation { signInAsGuest(name: "Ada") { token } }';
const VIEWER = '{ viewer { name } }';
const WRONG_CODE = 'mutation { joinGame(code: "NO") { id } }';

function socketOf({ token }) {
  return createClient({
    url: url().replace('http', 'ws'),
    webSocketImpl: class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { origin: 'https://elsewhere.example' });
      }
    },
    connectionParams: { authorization: `Bearer ${token}` },
  });
}

test('every check of the graphql-http audit passes', async () => {
  const results = await Promise.all(serverAudits({ url }).map(({ fn }) => fn()));
  expect(results.length).toBeGreaterThanOrEqual(60);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('stock urql signs in, asks by GET, and sees a refusal’s code', async () => {
  const methods = [];
  const clientWith = (headers) =>
    new urql.Client({
      url: url(),
      exchanges: [urql.cacheExchange, urql.fetchExchange],
      fetchOptions: { headers },
      fetch: (address, options) => (methods.push(options.method), fetch(address, options)),
    });
  const { token } = (await clientWith().mutation(SIGN_IN, {})).data.signInAsGuest;
  const client = clientWith({ authorization: `Bearer ${token}` });
  expect((await client.query(VIEWER, {})).data.viewer.name).toBe('Ada');
  const { error } = await client.mutation(WRONG_CODE, {});
  expect(error.graphQLErrors[0].extensions).toEqual({ code: 'NOT_FOUND', field: 'code' });
  expect(methods).toEqual(['POST', 'GET', 'POST']);
});

test('stock Apollo Client signs in, asks, subscribes, and sees a refusal’s code', async () => {
  const { ApolloClient, gql, HttpLink, InMemoryCache } = apollo;
  const clientWith = (link) => new ApolloClient({ link, cache: new InMemoryCache() });
  const login = await clientWith(new HttpLink({ uri: url() })).mutate({ mutation: gql(SIGN_IN) });
  const { token } = login.data.signInAsGuest;
  const client = clientWith(
    new HttpLink({ uri: url(), headers: { authorization: `Bearer ${token}` } }),
  );
  expect((await client.query({ query: gql(VIEWER) })).data.viewer.name).toBe('Ada');
  await expect(client.query({ query: gql('{ nothing }') })).rejects.toMatchObject({
    errors: [{ extensions: { code: 'BAD_USER_INPUT' } }],
  });

  const { id } = await openDistraction([server.client({ token })]);
  const socket = socketOf({ token });
  const query = gql(`subscription { gameUpdated(gameId: "${id}") { game { status } } }`);
  const first = await firstValueFrom(clientWith(new GraphQLWsLink(socket)).subscribe({ query }));
  expect(first.data.gameUpdated.game.status).toBe('LOBBY');
  await socket.dispose();
});

test('stock graphql-ws moves and follows a game from another origin', async () => {
  const ada = await server.guest('Ada');
  const { id } = await openDistraction([ada]);
  const socket = socketOf(ada);
  const updates = socket.iterate({
    query: `subscription { gameUpdated(gameId: "${id}") { game { status } } }`,
  });
  await updates.next();
  const [query, variables] = moveRequest(id, 'startGame');
  await socket.iterate({ query, variables }).next();
  expect((await updates.next()).value.data.gameUpdated.game.status).toBe('PLAYING');
  await socket.dispose();
});

test('curl works with no header set', async () => {
  const curl = async (...args) =>
    JSON.parse((await promisify(execFile)('curl', ['--noproxy', '*', url(), ...args])).stdout);
  const { data } = await curl('-d', JSON.stringify({ query: SIGN_IN }));
  const bearer = `Authorization: Bearer ${data.signInAsGuest.token}`;
  expect(await curl('-G', '--data-urlencode', `query=${VIEWER}`, '-H', bearer)).toEqual({
    data: { viewer: { name: 'Ada' } },
  });
});

test('a page on any origin may call, with a token and headers of its own', async () => {
  const origin = 'https://elsewhere.example';
  const preflight = await fetch(url(), { method: 'OPTIONS', headers: { origin } });
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': 'authorization, *',
  });
  const refused = await fetch(url(), { method: 'POST', headers: { origin }, body: '[]' });
  expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([400, '*']);
});

test('a subscription sent by HTTP is told what it needs', async () => {
  expect(await server.client().refusal('subscription { seated { id } }')).toEqual({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('needs a WebSocket'),
  });
});

describe.each(['http', 'socket', 'events'])('by %s', (transport) => {
  test('a query of several operations must name one', async () => {
    const client = server.client({ transport });
    expect(await client.refusal('query A { __typename } query B { __typename }')).toEqual({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('operationName'),
    });
  });
});
