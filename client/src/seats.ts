import type { Connection } from './connection.ts';
import type { Operation } from './http.ts';
import { type Game, SELECTIONS } from './schema.ts';
import { openStream, type Stream } from './stream.ts';

const SEATED = `subscription seated($withinMs: Int, $except: [ID!]) {
  seated(withinMs: $withinMs, except: $except) ${SELECTIONS.Game} }`;
const LARGEST_INT = 2 ** 31 - 1;
/** Older games have long ended, and so would not come again. */
const GAMES_REMEMBERED = 50;

/** Each connection asks for the seats given since the first, so none is lost between two. */
export function followSeats(connection: Connection): Stream<Game> {
  // Unlike `performance.now()`, this goes on while a phone sleeps.
  const startedAt = Date.now();
  let except: string[] = [];
  const operation = (): Operation => {
    const withinMs = Math.min(Math.max(0, Date.now() - startedAt), LARGEST_INT);
    return { query: SEATED, variables: { withinMs, except } };
  };
  return openStream(connection, operation, ({ seated }: { seated: Game }) => {
    except = [...except, seated.id].slice(-GAMES_REMEMBERED);
    return seated;
  });
}
