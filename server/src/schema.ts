import { buildSchema } from './api/schema.ts';
import { GAMES } from './games/index.ts';

/** The one schema of the process, as type-graphql keeps its types in a global store. */
export const schema = buildSchema(
  await Promise.all(GAMES.map(async (game) => ({ ...game, ...(await game.loadApi()) }))),
);
