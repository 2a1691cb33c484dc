// Writes the SDK's types and methods. They are committed, so that client/ builds with nothing around it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deriveClientSchema } from './lib/client-schema.js';
import { ROOT } from './lib/steps.js';

const sdl = readFileSync(join(ROOT, 'schema.graphql'), 'utf8');
writeFileSync(join(ROOT, 'client/src/schema.ts'), await deriveClientSchema(sdl));
