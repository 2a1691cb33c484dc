import type { GraphiQLProps } from 'graphiql';
import { type FormattedExecutionResult, getOperationAST, OperationTypeNode } from 'graphql';
import { createClient, type SubscribePayload } from 'graphql-ws';

type Fetcher = GraphiQLProps['fetcher'];
type HeaderValues = Record<string, string>;

const ENDPOINT = new URL('/graphql', location.href).href;
const TOKEN = 'recall-night.explorer.token';
const GAME_ID = 'recall-night.explorer.game';

/** Keeps the newest token and game, so that the examples run one after another with no copying. */
function remember({ data }: FormattedExecutionResult): void {
  for (const [field, value] of Object.entries(data ?? {})) {
    const { token, id } = (value ?? {}) as { token?: string; id?: string };
    if (token && /^sign(In|InAsGuest|Up)$/.test(field)) localStorage.setItem(TOKEN, token);
    if (id && /^(create\w+|join|watch)Game$/.test(field)) localStorage.setItem(GAME_ID, id);
    if (field === 'signOut') localStorage.removeItem(TOKEN);
  }
}

function headersWith(typed: HeaderValues | undefined): Headers {
  const headers = new Headers(typed);
  const token = localStorage.getItem(TOKEN);
  if (token && !headers.has('authorization')) headers.set('authorization', `Bearer ${token}`);
  headers.set('content-type', 'application/json');
  return headers;
}

async function post(
  payload: SubscribePayload,
  headers: Headers,
): Promise<FormattedExecutionResult> {
  const body = JSON.stringify(payload);
  const response = await fetch(ENDPOINT, { method: 'POST', headers, body });
  const result = (await response.json()) as FormattedExecutionResult;
  remember(result);
  return result;
}

/** A socket for each subscription, since the token may have changed since the last. */
function subscribe(payload: SubscribePayload, headers: Headers): AsyncIterable<unknown> {
  const connectionParams = { authorization: headers.get('authorization') };
  return createClient({ url: ENDPOINT.replace('http', 'ws'), connectionParams }).iterate(payload);
}

export const fetcher: Fetcher = ({ query, operationName, variables }, options) => {
  const gameId = localStorage.getItem(GAME_ID) ?? undefined;
  const payload = { query, operationName, variables: { gameId, ...(variables as object) } };
  const headers = headersWith(options?.headers);
  const operation = options?.documentAST && getOperationAST(options.documentAST, operationName);
  const send = operation?.operation === OperationTypeNode.SUBSCRIPTION ? subscribe : post;
  return send(payload, headers) as ReturnType<Fetcher>;
};
