import { readFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { Kind, parse, visit } from 'graphql';
import { DistractionTable } from '../../support/distraction.ts';
import { seededRandom } from '../../support/random.ts';

const crypto = process.getBuiltinModule('node:crypto');
const randomInt = jest.fn(crypto.randomInt);
jest.unstable_mockModule('node:crypto', () => ({ ...crypto, randomInt }));

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

test("shuffles come from the operating system's random source, and from nothing else", async () => {
  const { systemRandom } = await import('../../../server/src/support/ids.ts');
  const deal = () => {
    const table = new DistractionTable({ players: 4 });
    table.random = systemRandom;
    return table.start().state.play.hands;
  };
  const dealWithSourceFixed = () => {
    randomInt.mockImplementation(seededRandom(7));
    return deal();
  };
  expect(deal()).not.toEqual(deal());
  expect(dealWithSourceFixed()).toEqual(dealWithSourceFixed());
});

test('no client can supply or read a seed', () => {
  const names = [];
  visit(parse(read('schema.graphql')), {
    [Kind.FIELD_DEFINITION]({ name }, _key, _fields, _path, ancestors) {
      // A finalist's seed is their order in the standings.
      if (`${ancestors.at(-1).name.value}.${name.value}` === 'FinalEntrant.seed') return false;
    },
    [Kind.NAME]: ({ value }) => void names.push(value),
  });
  expect(names).toContain('orangeCards');
  expect(names.filter((name) => /seed|entropy|random/i.test(name))).toEqual([]);
});

test('the manual says that a client can write down what it hears', () => {
  expect(read('docs/api.md')).toMatch(/client\s+can\s+write\s+down\s+what\s+it\s+hears/);
});
