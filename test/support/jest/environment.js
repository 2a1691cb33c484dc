import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';
import { resetPromiseTracking } from './promise-tracking.js';

// The built server gets graphql-js as the command loads it: without its slow checks for developers.
const { NODE_ENV = 'test' } = process.env;
process.env.NODE_ENV = 'production';
createRequire(import.meta.url)('graphql');
process.env.NODE_ENV = NODE_ENV;

/**
 * Lets tests load the built server outside Jest's sandbox. Inside it, each test file would load and
 * warm up the server and its embedded database again, which takes longer than most files' tests.
 */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.global.serverGlobal = globalThis;
    this.global.importBuilt = (path) => import(`../../../server/dist/${path}`);
    resetPromiseTracking(!('untrackedPromises' in context.docblockPragmas));
  }

  async teardown() {
    resetPromiseTracking(true);
    await super.teardown();
  }
}
