import { TestEnvironment } from 'jest-environment-node';

/**
 * Lets tests load the built server outside Jest's sandbox. Inside it, each test file would load and
 * warm up the server and its embedded database again, which takes longer than most files' tests.
 */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.global.serverGlobal = globalThis;
    this.global.importBuilt = (path) => import(`../../../server/dist/${path}`);
  }
}
