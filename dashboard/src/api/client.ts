import type { Operation } from 'urql';
import { cacheExchange, Client, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import { toFailure } from './failure.ts';
import { refreshExchange } from './refresh.ts';
import { RecallNight } from './sdk.ts';
import { currentToken } from './token.ts';

let sdk: RecallNight | undefined;

/** The SDK client of whoever is signed in. All subscriptions and moves share its one socket. */
export function currentSdk(): RecallNight {
  const token = currentToken();
  if (sdk?.token !== token) sdk = new RecallNight({ url: location.origin, token });
  return sdk;
}

function credentials(): Record<string, string> {
  const token = currentToken();
  return token === null ? {} : { authorization: `Bearer ${token}` };
}

/**
 * A client's cache belongs to one login. Requests read the token as they leave, so a
 * handler may sign in and go on with the client that it already holds.
 */
export function createApiClient(onTokenInDoubt: (operation: Operation) => void): Client {
  return new Client({
    url: '/graphql',
    preferGetMethod: false,
    requestPolicy: 'cache-and-network',
    fetchOptions: () => ({ headers: credentials() }),
    exchanges: [
      cacheExchange,
      refreshExchange(),
      mapExchange({
        onError(error, operation) {
          // With a token that has ended, what is private is not found.
          const { code } = toFailure(error);
          if (code === 'UNAUTHENTICATED' || code === 'NOT_FOUND') onTokenInDoubt(operation);
        },
      }),
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: ({ query = '', variables }) => ({
          subscribe(sink) {
            const stream = currentSdk().subscribe<Record<string, unknown>>(query, variables);
            const forward = async (): Promise<void> => {
              for await (const data of stream) sink.next({ data });
            };
            forward().then(sink.complete, sink.error);
            return { unsubscribe: () => stream.close() };
          },
        }),
      }),
    ],
  });
}
