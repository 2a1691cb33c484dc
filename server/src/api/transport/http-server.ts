import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';

/**
 * Longer than proxies keep an idle connection (60 s for nginx, 120 s for Caddy). If we closed first,
 * a request that a proxy was just sending would fail with 502.
 */
const KEEP_ALIVE_MS = 130_000;

/**
 * Node takes any `Upgrade` header for a change of protocol, but Java and `curl --http2` offer h2c with
 * ordinary requests. Those are answered in HTTP/1.1.
 */
class Request extends IncomingMessage {
  // Only declared, as Node's constructor sets it before a field would be made.
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    const isWebSocket =
      this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
    return isWebSocket || this.method === 'CONNECT';
  }

  set upgrade(value: boolean | null) {
    this.offersUpgrade = value === true;
  }
}

export function createHttpServer(listener: RequestListener): Server {
  return createServer({ IncomingMessage: Request, keepAliveTimeout: KEEP_ALIVE_MS }, listener);
}
