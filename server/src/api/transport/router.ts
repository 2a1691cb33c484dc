import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { isDiskFull } from '../../support/outage.ts';
import type { App } from '../context.ts';
import { BackupEndpoint } from './backup.ts';
import { calendarKeyIn, serveCalendar } from './calendar.ts';
import { serveDashboard } from './dashboard.ts';
import { EventTransport } from './events.ts';
import { serveExplorer, wantsExplorer } from './explorer.ts';
import { HttpTransport } from './http.ts';
import { MetricsEndpoint } from './metrics.ts';
import { sendJson } from './send.ts';
import { Sessions } from './sessions.ts';
import { SocketTransport } from './socket.ts';

const GRAPHQL_PATH = /^\/graphql\/?$/;
const READY_TIMEOUT_MS = 2000;

function urlOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? '', 'http://localhost');
}

/** Everything that the one port serves. */
export class Router {
  readonly sockets: SocketTransport;
  readonly events: EventTransport;
  private readonly sessions: Sessions;
  private readonly http: HttpTransport;
  private readonly metrics: MetricsEndpoint;
  private readonly backup: BackupEndpoint;
  private readonly dashboard = serveDashboard();
  private readonly explorer = serveExplorer();
  private readonly running = new Set<Promise<void>>();
  private isClosing = false;

  constructor(private readonly app: App) {
    this.sessions = new Sessions(app.services);
    this.sockets = new SocketTransport(app, this.sessions);
    this.events = new EventTransport(app, this.sessions);
    this.http = new HttpTransport(app, this.events);
    this.metrics = new MetricsEndpoint(app, this.sockets, this.events);
    this.backup = new BackupEndpoint(app);
  }

  start(): Promise<void> {
    return this.http.start();
  }

  /** Waits for the operations in flight on every transport. */
  async close(): Promise<void> {
    this.isClosing = true;
    this.sessions.stop();
    await Promise.all([this.sockets.close(), ...this.running]);
    await this.events.close();
    await this.http.close();
  }

  handle(request: IncomingMessage, response: ServerResponse): void {
    const done = this.route(request, response)
      .catch((err: unknown) => {
        this.app.services.log.error({ err }, 'A request failed');
        response.destroy();
      })
      .finally(() => this.running.delete(done));
    this.running.add(done);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (GRAPHQL_PATH.test(urlOf(request)?.pathname ?? ''))
      this.sockets.upgrade(request, stream, head);
    else stream.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n');
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'same-origin');
    const url = urlOf(request);
    if (!url) return sendJson(response, 400, { error: 'That is not an address.' });
    if (this.isClosing) {
      response.setHeader('connection', 'close');
      const message = 'The server is stopping. Try again with the same key.';
      return sendJson(response, 503, {
        errors: [{ message, extensions: { code: 'UNAVAILABLE' } }],
      });
    }
    if (wantsExplorer(request, url)) return this.explorer(request, response);
    if (GRAPHQL_PATH.test(url.pathname)) return this.http.handle(request, response, url);
    if (url.pathname === '/healthz') return sendJson(response, 200, { status: 'ok' });
    if (url.pathname === '/readyz') return this.answerReadiness(response);
    if (url.pathname === '/metrics') return this.metrics.handle(request, response);
    if (url.pathname === '/backup') return this.backup.handle(request, response);
    const calendarKey = calendarKeyIn(url);
    if (calendarKey) return serveCalendar(this.app, request, response, calendarKey);
    this.dashboard(request, response);
  }

  private async answerReadiness(response: ServerResponse): Promise<void> {
    const query = { text: 'SELECT 1', query_timeout: READY_TIMEOUT_MS };
    try {
      await this.app.services.database.pool.query(query);
      sendJson(response, 200, { status: 'ready' });
    } catch (error) {
      const status = isDiskFull(error) ? 'the disk is full' : 'the database does not answer';
      sendJson(response, 503, { status });
    }
  }
}
