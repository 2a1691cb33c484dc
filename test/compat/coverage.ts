import { schema } from '../../server/src/schema.ts';

/** The columns that no row has a value in, as `table.column`. */
export async function unusedColumns({ pool }) {
  const { rows } = await pool.query(`
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name <> '_prisma_migrations' ORDER BY 1, 2`);
  const unused = [];
  for (const { table_name: table, column_name: column } of rows) {
    const used = await pool.query(`SELECT 1 FROM "${table}" WHERE "${column}" IS NOT NULL LIMIT 1`);
    if (used.rows.length === 0) unused.push(`${table}.${column}`);
  }
  return unused;
}

/** The kinds of event that are in no game's log. */
export async function unusedEvents({ pool }) {
  const { rows } = await pool.query('SELECT events FROM moves');
  const stored = new Set(rows.flatMap(({ events }) => events.map(({ type }) => type)));
  const served = schema.getPossibleTypes(schema.getType('GameEvent')).map(({ name }) => name);
  return served.filter((name) => !stored.has(name));
}
