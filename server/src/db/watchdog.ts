import { Socket } from 'node:net';
import pg from 'pg';

// Silence is counted in ticks and not by a clock, so that a busy process never blames the database.
const TICK_MS = 500;
const PATIENCE_TICKS = 5;

interface Hearing {
  bytesRead: number;
  quietTicks: number;
}

function silence(): Error {
  return Object.assign(new Error('The database does not answer'), { code: 'ETIMEDOUT' });
}

/**
 * Turns a database that hangs into one that refuses. It asks a trivial question on a connection of
 * its own, so a long statement is no reason to give up. With no answer it cuts the pool's sockets.
 *
 * A time limit on each query would not do: Prisma gives a connection whose ROLLBACK timed out back
 * to the pool, and moves would then be acknowledged from inside a transaction that never commits.
 */
export class Watchdog {
  private readonly sockets = new Map<Socket, Hearing>();
  private readonly probe: pg.Pool;
  private probeSocket: Socket | null = null;
  /** Null while no statement awaits its answer. */
  private waitedTicks: number | null = null;
  private isAway = false;
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();

  constructor(config: pg.PoolConfig) {
    const stream = (): Socket => (this.probeSocket = new Socket());
    this.probe = new pg.Pool({ ...config, stream, max: 1 }).on('error', () => undefined);
  }

  /** For the pool that is watched. While the database is away, a new socket fails at once. */
  readonly newSocket = (): Socket => {
    const socket = new Socket();
    this.sockets.set(socket, { bytesRead: 0, quietTicks: Infinity });
    socket.once('close', () => this.sockets.delete(socket));
    if (this.isAway) process.nextTick(() => socket.destroy(silence()));
    return socket;
  };

  async close(): Promise<void> {
    clearInterval(this.timer);
    if (this.waitedTicks !== null) this.probeSocket?.destroy(silence());
    await this.probe.end();
  }

  private tick(): void {
    for (const [{ bytesRead }, hearing] of this.sockets) {
      hearing.quietTicks = bytesRead === hearing.bytesRead ? hearing.quietTicks + 1 : 0;
      hearing.bytesRead = bytesRead;
    }
    if (this.waitedTicks === null) void this.ask();
    else if (++this.waitedTicks >= PATIENCE_TICKS) this.giveUp();
  }

  private async ask(): Promise<void> {
    this.waitedTicks = 0;
    const isAnswered = await this.probe.query('SELECT 1').then(Boolean, () => false);
    if (isAnswered) this.isAway = false;
    this.waitedTicks = null;
  }

  /** After a failover only the old connections are dead, and new ones are left to work. */
  private giveUp(): void {
    const isQuiet = ({ quietTicks }: Hearing): boolean => quietTicks >= PATIENCE_TICKS - 1;
    this.isAway = [...this.sockets.values()].every(isQuiet);
    for (const [socket, hearing] of this.sockets) {
      if (this.isAway || (isQuiet(hearing) && hearing.bytesRead > 0)) socket.destroy(silence());
    }
    this.probeSocket?.destroy(silence());
  }
}
