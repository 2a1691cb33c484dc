import postgres from 'postgres';
import { Channel } from '../support/channel.ts';
import { newId } from '../support/ids.ts';
import type { Log } from '../support/log.ts';
import { UserError } from '../support/user-error.ts';
import type { Database } from './database.ts';

export const NOTIFY_CHANNEL = 'recall_night';

/** The key is null when notices may have been missed, and anything may have changed. */
export type Listener = (key: string | null) => void;

function addTo<T>(sets: Map<string, Set<T>>, name: string, item: T): () => void {
  const set = sets.get(name) ?? new Set();
  sets.set(name, set.add(item));
  return () => {
    if (set.delete(item) && set.size === 0) sets.delete(name);
  };
}

/**
 * Tells every instance, this one included, that something changed. A notice is a topic and a short
 * key, such as an id. It only wakes its listener, which then reads the database, and it can be lost.
 */
export class Bus {
  private readonly instanceId = newId();
  private readonly listeners = new Map<string, Set<Listener>>();
  private connection: postgres.Sql | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** The number of listeners, for finding leaks. */
  get size(): number {
    return [...this.listeners.values()].reduce((sum, set) => sum + set.size, 0);
  }

  /** Hears other instances. It reconnects by itself. */
  async listen(url: string): Promise<void> {
    try {
      this.connection = postgres(url, {
        connect_timeout: 3,
        backoff: () => 0.5,
        connection: { application_name: 'recall-night-listen' },
      });
      await this.connection.listen(
        NOTIFY_CHANNEL,
        (payload) => this.receive(payload),
        () => this.listeners.forEach((set) => set.forEach((listener) => listener(null))),
      );
    } catch (error) {
      throw new UserError(`Cannot LISTEN to the database: ${(error as Error).message}.`);
    }
  }

  /** Call it after the commit. Listeners here run at once, and others soon after. */
  publish(topic: string, key: string): void {
    this.deliver(topic, key);
    if (this.database.isEmbedded) return;
    this.database.pool
      .query('SELECT pg_notify($1, $2)', [NOTIFY_CHANNEL, this.payload(topic, key)])
      .catch((err: unknown) => this.log.warn({ err, topic }, 'A notice was not sent'));
  }

  /** A notice for the other instances, for a statement that sends it by itself. */
  payload(topic: string, key: string): string {
    return `${this.instanceId} ${topic} ${key}`;
  }

  /** Hears every notice of a topic. Returns the way to stop. */
  on(topic: string, listener: Listener): () => void {
    return addTo(this.listeners, topic, listener);
  }

  /** Hears the notices of a topic that have this key. */
  onKey(topic: string, key: string, listener: Listener): () => void {
    return addTo(this.listeners, `${topic} ${key}`, listener);
  }

  /** `onKey` as a stream, for a subscription. */
  watch(topic: string, key: string): Channel<string | null> {
    const channel = new Channel<string | null>(
      this.onKey(topic, key, (heard) => channel.push(heard)),
    );
    return channel;
  }

  async close(): Promise<void> {
    await this.connection?.end({ timeout: 1 });
  }

  private receive(payload: string): void {
    const [sender, topic = '', ...key] = payload.split(' ');
    if (sender !== this.instanceId) this.deliver(topic, key.join(' '));
  }

  private deliver(topic: string, key: string): void {
    this.listeners.get(topic)?.forEach((listener) => listener(key));
    this.listeners.get(`${topic} ${key}`)?.forEach((listener) => listener(key));
  }
}
