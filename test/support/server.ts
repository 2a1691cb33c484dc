import { afterAll, beforeAll, describe } from '@jest/globals';
import { Clients, PASSWORD } from './client.ts';
import { ManualClock } from './clock.ts';
import { newDatabase } from './database.ts';
import { seededRandom } from './random.ts';

const { startServer } = await globalThis.importBuilt('server.js');
const { createLog } = await globalThis.importBuilt('support/log.js');
const { hashPassword } = await globalThis.importBuilt('accounts/passwords.js');
const { newId } = await globalThis.importBuilt('support/ids.js');

function refuse() {
  throw new Error('A test reaches no other host. Give the server the network of a Receiver.');
}
const NO_NETWORK = { resolve: refuse, connect: refuse };

/**
 * A real server in this process, on a database of its own unless given one. Its clock is manual:
 * `await server.clock.advance(ms)`. For a browser, pass `clock: new SystemClock()`.
 */
export class TestServer extends Clients {
  logLines = [];

  constructor({
    clock = new ManualClock(),
    seed = 1,
    random = seededRandom(seed),
    database,
    settings,
    adapters,
    network = NO_NETWORK,
  } = {}) {
    super(null);
    Object.assign(this, { clock, random, database, settings, adapters, network });
    this.ownsDatabase = !database;
  }

  get services() {
    return this.running.services;
  }

  /** As `signUp` leaves one. All share one hash, as hashing each would take minutes of a run. */
  async account(name = 'Owner', options) {
    if (this.settings?.rateLimit) return this.signUp(name, options);
    const { prisma, tokens } = this.services;
    const [player, username] = [{ id: newId(), name }, this.nextUsername()];
    const passwordHash = await (globalThis.serverGlobal.sharedHash ??= hashPassword(PASSWORD));
    const credentials = { username, usernameKey: username, passwordHash };
    await prisma.player.create({
      data: { ...player, ...credentials, createdAt: new Date(this.clock.now()) },
    });
    const token = await tokens.issue(player.id);
    return Object.assign(this.client({ token, player, ...options }), { username });
  }

  async start(port = 0) {
    this.database ??= await newDatabase();
    const { databaseUrl, dataDir } = this.database;
    const settings = {
      databaseUrl,
      dataDir,
      host: '127.0.0.1',
      port,
      publicUrl: null,
      listenUrl: null,
      metricsToken: null,
      rateLimit: false,
      rateLimitMultiplier: 1,
      trustProxy: 0,
      ...this.settings,
    };
    const write = (line) => {
      this.logLines.push(line);
      if (JSON.parse(line).level === 'error') process.stderr.write(line);
    };
    const { clock, random } = this;
    this.running = await startServer(
      settings,
      {
        clock,
        random,
        network: this.network,
        log: createLog('debug', { write }),
      },
      this.adapters,
    );
    this.url = this.running.url;
    return this;
  }

  /** Stops, runs `whileDown`, and starts on the same port and data. */
  async restart(whileDown) {
    await this.disconnect();
    await this.running.stop();
    await whileDown?.();
    await this.start(Number(new URL(this.url).port));
  }

  async stop() {
    await this.disconnect();
    await this.running?.stop();
    if (this.ownsDatabase) this.database?.remove();
  }
}

/** One server for the whole test file. */
export function useServer(options) {
  const server = new TestServer(options);
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}

/** Declares tests twice: with subscriptions on the socket, and by server-sent events. */
export function onBothStreams(server, declare) {
  describe.each(['socket', 'events'])('subscribed by %s', (streams) => {
    const usual = server.streams;
    beforeAll(() => void (server.streams = streams));
    afterAll(() => void (server.streams = usual));
    declare(streams);
  });
}
