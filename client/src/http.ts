import { connectionLost, RecallNightError, type WireResult } from './errors.ts';

export type Variables = Readonly<Record<string, unknown>>;

export interface Operation {
  readonly query: string;
  readonly variables?: Variables;
}

export function parseResult(body: string): WireResult | null {
  try {
    const result = JSON.parse(body) as WireResult;
    return result.data || Array.isArray(result.errors) ? result : null;
  } catch {
    return null;
  }
}

export function postRequest(
  token: string | null,
  body: object,
  headers?: Record<string, string>,
): RequestInit {
  return {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token !== null && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: JSON.stringify(body),
  };
}

export async function post(
  endpoint: string,
  token: string | null,
  operation: Operation,
  signal: AbortSignal,
): Promise<WireResult> {
  const { status, body } = await fetch(endpoint, { ...postRequest(token, operation), signal })
    .then(async (response) => ({ status: response.status, body: await response.text() }))
    .catch((error: unknown) => Promise.reject(connectionLost(error)));
  const result = parseResult(body);
  if (result) return result;
  // A proxy in front answers like this while the server restarts.
  if (status >= 502 && status <= 504) throw connectionLost(new Error(`HTTP ${status}`));
  throw new RecallNightError(
    'BAD_RESPONSE',
    `${endpoint} answered HTTP ${status}, and no GraphQL.`,
  );
}
