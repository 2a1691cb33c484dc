import type { DatabaseOptions } from './options.ts';
import { withDatabase } from './with-database.ts';

export async function seedServer(options: DatabaseOptions): Promise<void> {
  const { seedDemo } = await import('../demo/seed.ts');
  const { leagueId, username, password, resultCount } = await withDatabase(options, seedDemo);
  console.log(`Made a demo league with ${resultCount} results, nearly all of them played by bots.

Start the server on the same data, and sign in:
  username  ${username}
  password  ${password}

The league is at /leagues/league/?id=${leagueId}`);
}
