import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse, print, separateOperations } from 'graphql';
import { MUTATIONS } from '../../../client/src/schema.ts';
import { checkDocument } from '../../../server/src/api/limits/documents.ts';
import { MAX_COST } from '../../../server/src/api/limits/limits.ts';
import { isCompilable } from '../../../server/src/api/transport/compilable.ts';
import { schema } from '../../../server/src/schema.ts';
import { packagePath } from '../../../server/src/support/package.ts';

function dashboardQueries() {
  const folder = packagePath('dashboard/src');
  const source = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.graphql'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  return Object.values(separateOperations(parse(source.join('\n')))).map(print);
}

function costOf(query) {
  const { errors, operations } = checkDocument(schema, query);
  if (errors) throw new Error(`${errors[0].message}\n${query}`);
  return operations[0].meter.costWith({ first: 100 });
}

test('every operation of the dashboard is within the limits, with pages of 100', () => {
  const queries = dashboardQueries();
  expect(queries.length).toBeGreaterThan(10);
  expect(queries.filter((query) => costOf(query) > MAX_COST)).toEqual([]);
});

test('each move of the SDK counts as one request, and is compiled', () => {
  const moves = Object.values(MUTATIONS).filter((query) => query.includes('$move'));
  expect(moves.length).toBeGreaterThan(20);
  expect(Math.max(...moves.map(costOf))).toBeLessThan(4000);
  const [{ document, node }] = checkDocument(schema, MUTATIONS.recite).operations;
  expect(isCompilable(schema, document, node)).toBe(true);
});
