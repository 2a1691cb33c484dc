import { testFilesOf } from './test/support/jest/projects.js';

const SUPPORT = '<rootDir>/test/support/jest';

function project(name, options) {
  return {
    displayName: name,
    roots: ['<rootDir>/test'],
    testMatch: testFilesOf(name).map((file) => `<rootDir>/${file}`),
    extensionsToTreatAsEsm: ['.ts', '.tsx'],
    transform: { '\\.tsx?$': '@swc/jest' },
    moduleNameMapper: { '^@/(.*)$': '<rootDir>/dashboard/src/$1' },
    ...options,
  };
}

function projectWithBuild(name) {
  return project(name, {
    globalSetup: `${SUPPORT}/set-up-${name}.js`,
    globalTeardown: `${SUPPORT}/tear-down.js`,
    testEnvironment: `${SUPPORT}/environment.js`,
  });
}

export default {
  projects: [project('unit'), ...['server', 'sdk', 'browser'].map(projectWithBuild)],
  reporters: ['default', `${SUPPORT}/skip-reporter.js`],
  testSequencer: `${SUPPORT}/sequencer.js`,
  testTimeout: 60_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '3GB',
};
