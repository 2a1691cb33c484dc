import type { IncomingMessage, ServerResponse } from 'node:http';
import { sha256 } from '../../support/ids.ts';
import { isOutage } from '../../support/outage.ts';
import type { App, Context } from '../context.ts';
import { addressOf } from '../limits/address.ts';
import { sendJson } from './send.ts';

const CALENDAR_PATH = /^\/calendar\/([\w.-]{1,100})\.ics$/;

export function calendarKeyIn({ pathname }: URL): string | undefined {
  return CALENDAR_PATH.exec(pathname)?.[1];
}

/** The caller's own way here will do for other devices too, unless it is `localhost`. */
export function calendarUrl({ settings, arrival, networkAddresses }: Context, key: string): string {
  const onNetwork = arrival.isLocal ? networkAddresses[0]?.url : undefined;
  return `${settings.publicUrl ?? onNetwork ?? arrival.origin}/calendar/${key}.ics`;
}

/** GET /calendar/KEY.ics. Calendars send no token, so the key is all that it takes. */
export async function serveCalendar(
  { services, settings, rates }: App,
  request: IncomingMessage,
  response: ServerResponse,
  key: string,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('allow', 'GET, HEAD');
    return sendJson(response, 405, { error: 'Ask for a calendar with GET.' });
  }
  const address = addressOf(request, settings.trustProxy);
  const refusal = rates.countRequest({ caller: null, isSuspended: false, address });
  if (refusal) {
    response.setHeader('retry-after', Math.ceil((refusal.details.retryAfterMs ?? 0) / 1000));
    return sendJson(response, 429, { error: refusal.message });
  }
  try {
    const text = await services.leagues.calendars.read(key);
    if (text !== null) return sendCalendar(request, response, text);
    sendJson(response, 404, {
      error: 'No calendar is here. Get a new link from the league’s page.',
    });
  } catch (error) {
    if (!isOutage(error)) throw error;
    sendJson(response, 503, { error: 'The database does not answer. Try again.' });
  }
}

function sendCalendar({ headers }: IncomingMessage, response: ServerResponse, text: string): void {
  const etag = `"${sha256(text)}"`;
  response.setHeader('etag', etag).setHeader('cache-control', 'private, no-cache');
  if (headers['if-none-match']?.includes(etag)) return void response.writeHead(304).end();
  response.writeHead(200, {
    'content-type': 'text/calendar; charset=utf-8',
    'content-length': Buffer.byteLength(text),
    'content-disposition': 'inline; filename="game-nights.ics"',
    'x-robots-tag': 'noindex',
  });
  response.end(text);
}
