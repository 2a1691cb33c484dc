import { AWKWARD_SETTINGS, startPostgres } from '../../../scripts/lib/postgres.js';
import { FlakyNetwork } from '../../support/flaky-network.ts';
import { METRICS_TOKEN } from '../../support/metrics.ts';
import { ServerProcess } from '../../support/process.ts';
import { databaseLines } from '../support/lines.ts';
import { copyBuild } from './build-copy.ts';

/** A server process. Its clients, its pool and its LISTEN each go by a line that can be cut. */
class Node {
  constructor(records) {
    this.records = records;
  }

  async open(databaseUrl, options) {
    const { line, listenLine, settings } = await databaseLines(databaseUrl);
    const flags = ['--no-rate-limit', '--metrics-token', METRICS_TOKEN];
    this.server = new ServerProcess(
      settings,
      [...flags, '--listen-url', settings.listenUrl],
      options,
    );
    Object.assign(this, { line, listenLine });
    await this.server.start();
    this.front = await new FlakyNetwork().start(this.server.url);
  }

  async isReady() {
    const response = await fetch(`${this.server.url}/readyz`);
    await response.text();
    return response.ok;
  }

  async stop(signal) {
    const { exitCode, stderr } = await this.server.stop(signal);
    if (signal === 'SIGTERM' && exitCode !== 0) {
      this.records.complain('clean', `An instance ended with ${exitCode}: ${stderr.slice(-500)}`);
    }
    for (const line of stderr.split('\n')) {
      if (line !== '' && !/^\{"level":"(info|warn)"/.test(line))
        this.records.complain('clean', line);
    }
  }

  async close() {
    await this.server?.stop('SIGKILL');
    await Promise.all([this.front, this.line, this.listenLine].map((line) => line?.stop()));
  }
}

/** Two instances of the built server, on a PostgreSQL of their own that syncs every commit. */
export class Cluster {
  constructor(records) {
    this.nodes = [new Node(records), new Node(records)];
  }

  async start({ without, env }) {
    this.build = copyBuild(without);
    this.postgres = await startPostgres({ ...AWKWARD_SETTINGS, fsync: 'on' });
    const options = { program: this.build.program, env };
    const opened = this.nodes.map((node) => node.open(this.postgres.url, options));
    await Promise.allSettled(opened);
    await Promise.all(opened);
  }

  async remove() {
    await Promise.all(this.nodes.map((node) => node.close()));
    await this.postgres?.remove();
    this.build?.remove();
  }
}
