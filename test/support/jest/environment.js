import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';
import { keepEmbeddedCompiled } from './embedded-code.js';
import { resetPromiseTracking } from './promise-tracking.js';

const require = createRequire(import.meta.url);

// The built server gets graphql-js as the command loads it: without its slow checks for developers.
const { NODE_ENV = 'test' } = process.env;
process.env.NODE_ENV = 'production';
require('graphql');
process.env.NODE_ENV = NODE_ENV;

if (!process.env.TEST_POSTGRES_URL) keepEmbeddedCompiled();

/**
 * Lets tests load the built server and large packages outside Jest's sandbox. Inside it, each test
 * file would load and warm them up again, which takes longer than most files' tests.
 */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.global.serverGlobal = globalThis;
    this.global.importBuilt = (path) => import(`../../../server/dist/${path}`);
    this.global.requireShared = require;
    resetPromiseTracking(!('untrackedPromises' in context.docblockPragmas));
  }

  async teardown() {
    resetPromiseTracking(true);
    await super.teardown();
  }
}
