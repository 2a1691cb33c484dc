import { setImmediate, setTimeout } from 'node:timers/promises';
import { batched } from '../support/batched.ts';
import { Channel } from '../support/channel.ts';
import { newId, sha256 } from '../support/ids.ts';
import type { Log } from '../support/log.ts';
import { UserError } from '../support/user-error.ts';
import { readAddress } from './address.ts';
import type { Database } from './database.ts';
import { connectionProblem, withFirstConnection } from './first-connection.ts';
import { NoticeListener, NOTIFY_CHANNEL } from './listener.ts';
import { runStatement, statement } from './prepared.ts';

/** An instance's own notice must come back to it within this time. */
const ECHO_MS = 3000;
const ECHO_TOPIC = 'echo';
/** The sender could not send some notice. */
const MISSED_TOPIC = 'missed';
const NOTIFY_ALL = statement('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload');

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
  /** Servers in other schemas of the database share the channel. Theirs have another prefix. */
  private readonly schemaPrefix: string;
  private readonly instanceId: string;
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly sending = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();
  private connection: NoticeListener | null = null;
  private hasHeard = false;
  private hasUnsent = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {
    this.schemaPrefix = sha256(database.server?.schema ?? '').slice(0, 6);
    this.instanceId = this.schemaPrefix + newId();
  }

  /** The number of listeners, for finding leaks. */
  get size(): number {
    return [...this.listeners.values()].reduce((sum, set) => sum + set.size, 0);
  }

  /** Hears other instances, by the database's own address unless given one. It reconnects by itself. */
  async listen(url: string | null): Promise<void> {
    const address = url === null ? null : readAddress(url);
    try {
      const settings = address
        ? await withFirstConnection(address, (_client, accepted) => accepted)
        : this.database.server?.settings;
      if (!settings) return;
      this.connection = new NoticeListener(
        settings,
        (payload) => this.receive(payload),
        () => this.wakeAll(),
      );
      await this.connection.open();
    } catch (error) {
      throw new UserError(`Cannot LISTEN to the database: ${connectionProblem(error)}.`);
    }
    void this.keepHearing(this.connection);
  }

  /** Call it after the commit. Listeners here run at once, and others soon after. */
  publish(topic: string, key: string): void {
    this.deliver(topic, key);
    if (this.database.isEmbedded) return;
    const sent: Promise<unknown> = this.send(topic, key).then((isSent) => {
      this.hasUnsent ||= !isSent;
      this.sending.delete(sent);
    });
    this.sending.add(sent);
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
    this.closing.abort();
    await Promise.all([...this.sending, this.connection?.close()]);
  }

  private send(topic: string, key: string): Promise<boolean> {
    return this.notify(this.payload(topic, key)).catch((err: unknown) => {
      this.log.warn({ err, topic }, 'A notice was not sent');
      return false;
    });
  }

  private readonly notify = batched(async (payloads: readonly string[]) => {
    // PostgreSQL would keep the first of two equal notices, but the last is the one that still holds.
    const distinct = [...new Set(payloads.toReversed())].reverse();
    await runStatement(this.database, NOTIFY_ALL, [NOTIFY_CHANNEL, distinct]);
    return payloads.map(() => true);
  });

  /** Sends this instance a notice, as a listening connection cannot otherwise tell that it has died. */
  private async keepHearing(connection: NoticeListener): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const { hasUnsent } = this;
      this.hasHeard = this.hasUnsent = false;
      const isSent = await this.send(hasUnsent ? MISSED_TOPIC : ECHO_TOPIC, '');
      this.hasUnsent ||= hasUnsent && !isSent;
      await setTimeout(ECHO_MS, null, { signal }).catch(() => null);
      // A busy process runs its timers before it reads its sockets.
      await setImmediate();
      if (this.hasHeard || !isSent || signal.aborted) continue;
      this.log.warn('LISTEN hears nothing, so it starts again. Behind a pooler, set --listen-url');
      connection.open().catch((err: unknown) => this.log.warn({ err }, 'LISTEN did not start'));
    }
  }

  private receive(payload: string): void {
    this.hasHeard = true;
    const [sender = '', topic = '', ...key] = payload.split(' ');
    if (sender === this.instanceId || !sender.startsWith(this.schemaPrefix)) return;
    if (topic === MISSED_TOPIC) this.wakeAll();
    else this.deliver(topic, key.join(' '));
  }

  private wakeAll(): void {
    this.listeners.forEach((set) => set.forEach((listener) => listener(null)));
  }

  private deliver(topic: string, key: string): void {
    this.listeners.get(topic)?.forEach((listener) => listener(key));
    this.listeners.get(`${topic} ${key}`)?.forEach((listener) => listener(key));
  }
}
