import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import { sha256 } from '../../support/ids.ts';
import type { App } from '../context.ts';
import type { EventTransport } from './events.ts';
import { sendJson } from './send.ts';
import type { SocketTransport } from './socket.ts';

/** Hashed first, so that the time taken tells nothing of the secret or its length. */
function isSame(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}

/** `/metrics`, for whoever has the metrics token. With none set it is not there. */
export class MetricsEndpoint {
  constructor(
    private readonly app: App,
    sockets: SocketTransport,
    events: EventTransport,
  ) {
    if (!app.settings.metricsToken) return;
    const { metrics, live, bus, database } = app.services;
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        name: `recall_night_${name}`,
        help,
        registers: [metrics.registry],
        collect() {
          this.set(read());
        },
      });
    gauge('sockets', 'Open WebSocket connections.', () => sockets.size);
    gauge('event_streams', 'Open streams of server-sent events.', () => events.size);
    gauge('live_games', 'Games held in memory.', () => live.gamesInMemory);
    gauge('game_subscriptions', 'Open subscriptions to games.', () => live.subscriberCount);
    gauge('notice_listeners', 'Listeners for notices, such as subscriptions.', () => bus.size);
    gauge('database_connections', 'Connections in the pool.', () => database.pool.totalCount);
    gauge('database_waiting', 'Queries that wait for one.', () => database.pool.waitingCount);
    // Event-loop lag, heap, garbage collection and CPU, under the names that dashboards know.
    collectDefaultMetrics({ register: metrics.registry });
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { metricsToken } = this.app.settings;
    if (!metricsToken) {
      return sendJson(response, 404, { error: 'Metrics are off. Set --metrics-token.' });
    }
    if (!isSame(request.headers.authorization ?? '', `Bearer ${metricsToken}`)) {
      response.setHeader('www-authenticate', 'Bearer');
      return sendJson(response, 401, { error: 'Send the metrics token as "Bearer TOKEN".' });
    }
    const { registry } = this.app.services.metrics;
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' });
    response.end(text);
  }
}
