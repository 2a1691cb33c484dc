import { expect, test } from '@jest/globals';
import 'reflect-metadata';
import { moveResolver } from '../../server/src/api/games/move-resolver.ts';
import { buildSchema } from '../../server/src/api/schema.ts';

test("a game cannot take another game's badge, or a mutation that exists", () => {
  const game = { honours: { records: {}, badges: { PARROT: {} } } };
  expect(() => buildSchema([game, game])).toThrow('PARROT is declared twice');
  moveResolver({ ADVANCE: 'Moves a pawn.' });
  expect(() => buildSchema([])).toThrow('advance is declared twice');
});
