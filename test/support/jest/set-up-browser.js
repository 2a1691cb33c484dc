import { build } from '../../../scripts/lib/build-steps.js';
import { skipsBrowserTests } from '../chromium.js';
import setUpServer from './set-up-server.js';

export default async function setUpBrowser() {
  if (!skipsBrowserTests()) await build(['explorer', 'dashboard']);
  await setUpServer();
}
