import { writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { schema } from '../server/src/schema.ts';
import { packagePath } from '../server/src/support/package.ts';

writeFileSync(packagePath('schema.graphql'), `${printSchema(lexicographicSortSchema(schema))}\n`);
