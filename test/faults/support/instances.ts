import { connectTo, runSql } from '../../support/database.ts';
import { METRICS_TOKEN } from '../../support/metrics.ts';
import { TestServer } from '../../support/server.ts';
import { withPostgres } from '../../support/skip.ts';
import { databaseLines, until } from './lines.ts';

/** Only a real PostgreSQL can serve several instances. */
export const describeOnPostgres = withPostgres.describe;

/** A server whose pool and whose LISTEN each reach the database by a line that can go wrong. */
export class Instance extends TestServer {
  static async start(database, options) {
    const { line, listenLine, ...lines } = await databaseLines(database.databaseUrl);
    const settings = { ...lines.settings, metricsToken: METRICS_TOKEN };
    const instance = new Instance({ database, settings, ...options });
    return Object.assign(instance, { line, listenLine }).start();
  }

  async stop() {
    await super.stop();
    await Promise.all([this.line.stop(), this.listenLine.stop()]);
  }

  sql(text, values) {
    return runSql(this.database.databaseUrl, text, values);
  }

  async readiness() {
    return (await fetch(`${this.url}/readyz`)).status;
  }

  /** Mends both lines, and waits until this instance hears `other` again. */
  async recover(other) {
    for (const line of [this.line, this.listenLine]) line.comeBack();
    await until(async () => (await this.readiness()) === 200);
    let hasHeard = false;
    const stop = this.services.bus.on('test', (key) => (hasHeard ||= key !== null));
    await until(() => other.services.bus.publish('test', 'hello') ?? hasHeard);
    stop();
  }

  /** The stored moves of a game. It fails unless they are whole, and agree with the game's row. */
  async storedMoves(gameId) {
    const moves = await this.sql('SELECT * FROM moves WHERE game_id = $1 ORDER BY seq', [gameId]);
    const [{ seq }] = await this.sql('SELECT seq FROM games WHERE id = $1', [gameId]);
    const seqs = moves.flatMap(({ events }) => events.map((event) => event.seq));
    if (seqs.length !== seq || seqs.some((each, index) => each !== index + 1)) {
      throw new Error(`The game is at ${seq}, but its log has ${seqs.join()}.`);
    }
    return moves;
  }

  /** Holds games' rows, so that commits wait inside the database until `release`. */
  async lockGames(...ids) {
    const client = await connectTo(this.database.databaseUrl);
    await client.query('BEGIN');
    await client.query('SELECT 1 FROM games WHERE id = ANY ($1) FOR UPDATE', [ids]);
    const waiters = `SELECT 1 FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    return {
      waitedForBy: (count) => until(async () => (await this.sql(waiters)).length >= count),
      release: () => client.end(),
    };
  }
}
