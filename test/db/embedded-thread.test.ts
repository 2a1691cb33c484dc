import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { TestServer } from '../support/server.ts';
import { withEmbedded } from '../support/skip.ts';

const { describe, test } = withEmbedded;
const MINUTE = 60_000;

describe('the embedded database', () => {
  const server = new TestServer();
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  const sql = async (text) => (await server.services.database.pool.query(text)).rows;

  test('leaves the sockets free while a statement runs', async () => {
    let isDone = false;
    const client = await server.services.database.pool.connect();
    const slow = client.query('SELECT pg_sleep(2)').then(() => (isDone = true));
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect(isDone).toBe(false);
    await slow.finally(() => client.release());
  });

  test('drops the transaction and the settings of a connection that ends', async () => {
    const client = await server.services.database.pool.connect();
    await client.query("SET application_name = 'left over'");
    await client.query('BEGIN; CREATE TABLE unfinished ()');
    client.release(true);
    const [left] = await sql(
      "SELECT to_regclass('unfinished') AS made, current_setting('application_name') AS name",
    );
    expect(left).toEqual({ made: null, name: expect.not.stringContaining('left over') });
  });

  test('keeps its log to a few segments, however much is written', async () => {
    for (let count = 0; count < 12; count++) {
      await sql("SELECT pg_logical_emit_message(true, 'filler', repeat('x', 8000000))");
    }
    const names = readdirSync(join(server.database.dataDir, 'database/pg_wal'));
    expect(names.filter((name) => /^[0-9A-F]{24}$/.test(name)).length).toBeLessThanOrEqual(4);
  });

  describe('with a table that has changed', () => {
    const change = () => sql('UPDATE churn SET n = n + 1');
    const visits = async () => {
      const [counts] =
        await sql(`SELECT vacuum_count::int AS vacuums, analyze_count::int AS analyses
        FROM pg_stat_user_tables WHERE relname = 'churn'`);
      return [counts.vacuums, counts.analyses];
    };
    beforeAll(() => sql('CREATE TABLE churn AS SELECT generate_series(1, 500) AS n'));

    test('vacuums and analyses it in the first minute with no writes, and once', async () => {
      for (let minute = 0; minute < 3; minute++) {
        await change();
        await server.clock.advance(MINUTE);
      }
      expect(await visits()).toEqual([0, 0]);
      for (let minute = 0; minute < 4; minute++) {
        await server.clock.advance(MINUTE);
        expect(await visits()).toEqual([1, 1]);
      }
    });

    test('does so after half an hour if it is never idle', async () => {
      for (let minute = 0; minute < 30; minute++) {
        await change();
        await server.clock.advance(MINUTE);
      }
      expect(await visits()).toEqual([2, 2]);
    });
  });
});
