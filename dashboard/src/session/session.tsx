import { createApiClient } from '@/api/client.ts';
import { causeOf, mayRetry, toFailure } from '@/api/failure.ts';
import { dataOf } from '@/api/hooks.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import { currentToken, hasTokenEnded, setToken, watchToken } from '@/api/token.ts';
import { SessionDocument, SignOutDocument, type ViewerFragment } from '@/generated/graphql.ts';
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import { type Client, createRequest, Provider } from 'urql';

export interface Session {
  readonly token: string | null;
  /** Null when nobody is signed in, and while the server has not yet said who is. */
  readonly viewer: ViewerFragment | null;
  readonly isLoading: boolean;
  readonly failure: RecallNightError | null;
  /** Why whoever was signed in here is not any more, unless they signed out themselves. */
  readonly interruption: 'signedOut' | 'suspended' | null;
  /** Asks the server again. When it resolves, the session has the answer. */
  readonly reload: () => Promise<void>;
  readonly signOut: () => Promise<void>;
}

const RETRY_MS = 2000;
const SUSPENDED_RETRY_MS = 5000;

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
  /** It outlasts a failure that says nothing about the token, as `viewer` does. */
  readonly isSuspended: boolean;
}

async function askAgain(client: Client): Promise<void> {
  if (currentToken() === null) return;
  await client.query(SessionDocument, {}, { requestPolicy: 'network-only' });
}

function createSessionClient(token: string | null): Client {
  const client = createApiClient((operation) => {
    // A wrong password is UNAUTHENTICATED too, so ask whether the token itself has ended.
    const isSessionQuery = operation.key === createRequest(SessionDocument, {}).key;
    if (token !== null && !isSessionQuery) void askAgain(client);
  });
  return client;
}

function useAnswer(client: Client, token: string | null): Answer | null {
  const [stored, setAnswer] = useState<Answer | null>(null);
  const answer = stored?.token === token ? stored : null;
  useEffect(() => {
    if (token === null) return;
    const answers = client.query(SessionDocument, {}).subscribe(({ data, error }) => {
      const failure = error ? toFailure(error) : null;
      const cause = failure && causeOf(failure);
      // A suspended player's token is kept: it is all that a guest has.
      if (cause === 'signedOut' && currentToken() === token) setToken(null, { hasEnded: true });
      setAnswer((last) =>
        failure && cause !== 'suspended' && last?.token === token
          ? { ...last, failure }
          : { token, viewer: data?.viewer ?? null, failure, isSuspended: cause === 'suspended' },
      );
    });
    return () => answers.unsubscribe();
  }, [client, token]);
  useEffect(() => {
    if (!answer?.failure || !(answer.isSuspended || mayRetry(answer.failure))) return;
    const delayMs = answer.isSuspended ? SUSPENDED_RETRY_MS : RETRY_MS;
    const timer = setTimeout(() => void askAgain(client), delayMs);
    return () => clearTimeout(timer);
  }, [answer, client]);
  return answer;
}

export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const token = useSyncExternalStore(watchToken, currentToken);
  const hasEnded = useSyncExternalStore(watchToken, hasTokenEnded);
  const client = useMemo(() => createSessionClient(token), [token]);
  const answer = useAnswer(client, token);
  const session = useMemo<Session>(
    () => ({
      token,
      viewer: answer?.viewer ?? null,
      isLoading: token !== null && answer === null,
      failure: answer?.failure ?? null,
      interruption: answer?.isSuspended ? 'suspended' : hasEnded && !token ? 'signedOut' : null,
      reload: () => askAgain(client),
      async signOut() {
        dataOf(await client.mutation(SignOutDocument, {}));
        setToken(null);
      },
    }),
    [answer, client, hasEnded, token],
  );
  return (
    <Provider value={client}>
      <SessionContext value={session}>{children}</SessionContext>
    </Provider>
  );
}
