import { build, isBuilt } from './lib/build-steps.js';

const args = process.argv.slice(2);
if (args[0] === '--check') process.exitCode = isBuilt() ? 0 : 1;
else await build(args);
