// npm runs this after an install in a checkout, before `npm pack`, and twice for an install from git.
import { build } from './lib/build-steps.js';
import { install, isInstalled } from './lib/install.js';

const { npm_command: command, NODE_ENV: mode } = process.env;
// npm sets NODE_ENV to this when it has been told to leave out the development packages.
const wantsNoTools = mode === 'production' && ['install', 'ci'].includes(command);

if (wantsNoTools && !isInstalled()) {
  console.error('Nothing was built, as that takes the development packages.');
} else {
  install();
  await build();
}
