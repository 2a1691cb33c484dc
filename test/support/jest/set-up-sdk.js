import { build } from '../../../scripts/lib/build-steps.js';
import setUpServer from './set-up-server.js';

export default async function setUpSdk() {
  await build(['client']);
  await setUpServer();
}
