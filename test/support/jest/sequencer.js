import sequencer from '@jest/test-sequencer';
import { relative, sep } from 'node:path';
import { sizeOf, startsPrograms } from './projects.js';

function fileOf({ path, context: { config } }) {
  return relative(config.rootDir, path).replaceAll(sep, '/');
}

function rank(test) {
  if (!test.context.config.globalSetup) return 2;
  return startsPrograms(fileOf(test)) ? 0 : 1;
}

/**
 * Starts the slow files first and unit tests last, so that all workers are busy to the end. With no
 * earlier run Jest goes by a file's own size, and the slowest files are among the shortest.
 */
export default class SlowFirst extends (sequencer.default ?? sequencer) {
  sort(tests) {
    const sorted = super.sort(tests);
    if (sorted.every(({ duration }) => duration === undefined))
      sorted.sort((a, b) => sizeOf(fileOf(b)) - sizeOf(fileOf(a)));
    return sorted.sort((a, b) => rank(a) - rank(b));
  }
}
