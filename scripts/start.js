import { build } from './lib/build-steps.js';
import { install } from './lib/install.js';

install();
await build();
// npm runs scripts from the root, but a path in a flag means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/recall-night.js');
