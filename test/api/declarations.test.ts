import { expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import 'reflect-metadata';
import { guardFields } from '../../server/src/api/fields/guard-fields.ts';
import { guessesCode, hashesPassword } from '../../server/src/api/fields/rate-guards.ts';

function build(field, needs) {
  const schema = buildSchema(`
    type Thing { name: String }
    input Login { newPassword: String }
    type Query { ${field} }`);
  Object.values(schema.getQueryType().getFields())[0].extensions = needs;
  guardFields(schema);
}

const audience = 'ANYONE';

test.each([
  ['count: Int', {}, { audience }, 'an audience'],
  ['things: [Thing!]!', { audience }, { length: 500 }, 'a length'],
  ['enter(password: String): Int', { audience }, { rates: [hashesPassword] }, 'the rate hashesP'],
  ['enter(login: Login): Int', { audience }, { rates: [hashesPassword] }, 'the rate hashesP'],
  ['enter(code: String): Int', { audience }, { rates: [guessesCode] }, 'the rate guessesCode'],
])(
  'a schema with %s is not built until the field declares what it needs',
  (field, has, lacks, what) => {
    expect(() => build(field, has)).toThrow(`must declare ${what}`);
    expect(() => build(field, { ...has, ...lacks })).not.toThrow();
  },
);
