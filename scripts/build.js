import { build } from './lib/build-steps.js';

await build(process.argv.slice(2));
