import { createClient as createSocket } from 'graphql-ws';
import { cacheExchange, Client, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import type { Operation } from 'urql';
import { currentToken } from './token.ts';
import { toFailure } from './failure.ts';

const longestRetryMs = 5000;

function credentials(): Record<string, string> {
  const token = currentToken();
  return token === null ? {} : { authorization: `Bearer ${token}` };
}

/**
 * A client's cache and socket belong to one login. Requests read the token as they leave, so a
 * handler may sign in and go on with the client that it already holds.
 */
export function createApiClient(onUnauthenticated: (operation: Operation) => void): Client {
  const socket = createSocket({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: credentials,
    lazyCloseTimeout: 2000,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) =>
      new Promise((resolve) => {
        setTimeout(resolve, Math.min(250 * 2 ** retries, longestRetryMs) * (1 + Math.random()));
      }),
  });
  return new Client({
    url: '/graphql',
    preferGetMethod: false,
    requestPolicy: 'cache-and-network',
    fetchOptions: () => ({ headers: credentials() }),
    exchanges: [
      cacheExchange,
      mapExchange({
        onError(error, operation) {
          if (toFailure(error).code === 'UNAUTHENTICATED') onUnauthenticated(operation);
        },
      }),
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: (request) => ({
          subscribe: (sink) => ({
            unsubscribe: socket.subscribe({ ...request, query: request.query ?? '' }, sink),
          }),
        }),
      }),
    ],
  });
}
