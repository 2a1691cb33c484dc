import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { useState, useSyncExternalStore } from 'react';
import { type Client, createRequest, Provider } from 'urql';
import { createApiClient } from '@/api/client.ts';
import { mayRetry, toFailure } from '@/api/failure.ts';
import { dataOf } from '@/api/hooks.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import { SessionDocument, SignInAsGuestDocument, SignOutDocument } from '@/generated/graphql.ts';
import type { ViewerFragment } from '@/generated/graphql.ts';
import { deviceName } from './device.ts';
import { currentToken, setToken, watchToken } from '@/api/token.ts';

export interface Session {
  readonly token: string | null;
  /** Null when nobody is signed in, and while the server has not yet said who is. */
  readonly viewer: ViewerFragment | null;
  readonly isLoading: boolean;
  readonly failure: RecallNightError | null;
  readonly reload: () => void;
  /** Requests made once it has resolved carry the new token. */
  readonly signInAsGuest: (name: string) => Promise<void>;
  readonly signOut: () => Promise<void>;
}

const retryMs = 2000;

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider above it.');
  return session;
}

/** What the server last said about one token. */
interface Answer {
  readonly token: string;
  readonly viewer: ViewerFragment | null;
  readonly failure: RecallNightError | null;
}

function askAgain(client: Client): void {
  void client.query(SessionDocument, {}, { requestPolicy: 'network-only' }).toPromise();
}

function createSessionClient(token: string | null): Client {
  const client = createApiClient((operation) => {
    // A wrong password is UNAUTHENTICATED too, so ask whether the token itself has ended.
    const isSessionQuery = operation.key === createRequest(SessionDocument, {}).key;
    if (token !== null && !isSessionQuery) askAgain(client);
  });
  return client;
}

function useAnswer(client: Client, token: string | null): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (token === null) return;
    const answers = client.query(SessionDocument, {}).subscribe(({ data, error }) => {
      const failure = error ? toFailure(error) : null;
      const hasEnded = failure ? failure.code === 'UNAUTHENTICATED' : data?.viewer === null;
      if (hasEnded && currentToken() === token) setToken(null);
      setAnswer((last) => {
        const viewer = data?.viewer ?? (last?.token === token ? last.viewer : null);
        return { token, viewer, failure };
      });
    });
    return () => answers.unsubscribe();
  }, [client, token]);
  useEffect(() => {
    if (answer?.token !== token || !answer.failure || !mayRetry(answer.failure)) return;
    const timer = setTimeout(() => askAgain(client), retryMs);
    return () => clearTimeout(timer);
  }, [answer, client, token]);
  return answer?.token === token ? answer : null;
}

export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const token = useSyncExternalStore(watchToken, currentToken);
  const client = useMemo(() => createSessionClient(token), [token]);
  const answer = useAnswer(client, token);
  const session = useMemo<Session>(
    () => ({
      token,
      viewer: answer?.viewer ?? null,
      isLoading: token !== null && answer === null,
      failure: answer?.failure ?? null,
      reload: () => askAgain(client),
      async signInAsGuest(name) {
        const data = dataOf(
          await client.mutation(SignInAsGuestDocument, { name, device: deviceName() }),
        );
        setToken(data.signInAsGuest.token);
      },
      async signOut() {
        dataOf(await client.mutation(SignOutDocument, {}));
        setToken(null);
      },
    }),
    [answer, client, token],
  );
  return (
    <Provider value={client}>
      <SessionContext value={session}>{children}</SessionContext>
    </Provider>
  );
}
