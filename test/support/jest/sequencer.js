import sequencer from '@jest/test-sequencer';
import { relative, sep } from 'node:path';
import { startsPrograms } from './projects.js';

function rank({ path, context: { config } }) {
  if (!config.globalSetup) return 2;
  return startsPrograms(relative(config.rootDir, path).replaceAll(sep, '/')) ? 0 : 1;
}

/**
 * Starts the slow files first and unit tests last, so that both workers are busy to the end. With no
 * earlier run Jest goes by size, and the slowest files are among the shortest.
 */
export default class SlowFirst extends (sequencer.default ?? sequencer) {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => rank(a) - rank(b));
  }
}
