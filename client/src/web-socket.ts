/** The code with which graphql-ws gives up a socket. */
const TERMINATED = 4499;

/** The platform's WebSocket. Node 20 has none, so there it is that of `ws`. */
export async function loadWebSocket(): Promise<unknown> {
  if (typeof WebSocket !== 'undefined') return WebSocket;
  const { default: NodeWebSocket } = await import('ws');
  return class extends NodeWebSocket {
    override close(code?: number, reason?: string): void {
      if (code !== TERMINATED) return super.close(code, reason);
      // A polite close would wait for a dead peer, and an error with no listener ends the process.
      this.on('error', () => undefined).terminate();
    }
  };
}
