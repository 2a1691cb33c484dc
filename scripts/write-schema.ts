import { writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { schema } from '../server/src/schema.ts';
import { packagePath } from '../server/src/support/package.ts';
import { deriveClubSchema } from './lib/client-club.js';

const sorted = lexicographicSortSchema(schema);
writeFileSync(packagePath('schema.graphql'), `${printSchema(sorted)}\n`);
writeFileSync(packagePath('client/src/club/schema.ts'), deriveClubSchema(sorted));
