import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  buildSchema,
  getNamedType,
  isInterfaceType,
  isLeafType,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  OverlappingFieldsCanBeMergedRule,
  parse,
  printSchema,
  validate,
} from 'graphql';
import { schema } from '../../server/src/schema.ts';
import { packagePath } from '../../server/src/support/package.ts';
import { brokenPromises } from './broken-promises.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const types = Object.values(schema.getTypeMap()).filter(
  (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
);
const fieldsOf = (type) => Object.values(type.getFields?.() ?? {});

test('schema.graphql is the schema that is served (if not, run npm run schema)', () => {
  expect(read('schema.graphql')).toBe(`${printSchema(lexicographicSortSchema(schema))}\n`);
});

test('the served schema contains the whole contract', () => {
  expect(brokenPromises(buildSchema(read('test/api/fixtures/contract.graphql')), schema)).toEqual(
    [],
  );
});

test('every type, field, argument and enum value has a description', () => {
  const undescribed = types.flatMap((type) =>
    [
      [type.name, type],
      ...(type.getValues?.() ?? []).map((value) => [`${type.name}.${value.name}`, value]),
      ...fieldsOf(type).flatMap((field) => [
        [`${type.name}.${field.name}`, field],
        ...(field.args ?? []).map((arg) => [`${type.name}.${field.name}(${arg.name})`, arg]),
      ]),
    ]
      .filter(([, part]) => !part.description?.trim())
      .map(([name]) => name),
  );
  expect(undescribed).toEqual([]);
});

test('fields of one name on sibling types can be selected together', () => {
  const select = (fields, depth) =>
    fields.map(({ name, type }) => {
      const named = getNamedType(type);
      if (isLeafType(named)) return name;
      return `${name} { __typename ${depth > 0 ? select(fieldsOf(named), depth - 1) : ''} }`;
    });
  const clashes = types.filter(isInterfaceType).flatMap((parent) => {
    const fragments = schema.getPossibleTypes(parent).map((type) => {
      const own = fieldsOf(type).filter(({ name }) => !(name in parent.getFields()));
      return `... on ${type.name} { __typename ${select(own, 2)} }`;
    });
    const document = parse(`fragment All on ${parent.name} { ${fragments} }`);
    return validate(schema, document, [OverlappingFieldsCanBeMergedRule]).map(String);
  });
  expect(clashes.map((clash) => clash.split('\n')[0])).toEqual([]);
});

test('a removed field and a changed default count as broken promises, and additions do not', () => {
  const old = buildSchema(
    'input In { a: Int = 1 } type Query { f(x: Int = 1, in: In): Int, g: Int }',
  );
  const grown =
    'input In { a: Int = 1, b: Int } type Query { f(x: Int = 1, in: In): Int!, g: Int, h: Int }';
  const changed = 'input In { a: Int = 2 } type Query { f(x: Int = 2, in: In): Int }';
  expect(brokenPromises(old, buildSchema(grown))).toEqual([]);
  expect(brokenPromises(old, buildSchema(changed))).toHaveLength(3);
});
