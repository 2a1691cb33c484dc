// Sorts test files into Jest projects by what they import, so that a test may lie in any folder.
// Jest runs a project's set-up, and so its builds, only when one of its files is selected.
import { readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { filesUnder, ROOT } from '../../../scripts/lib/steps.js';

/** A file belongs to the first project whose sign is in it, or in anything that it imports. */
const SIGNS = {
  browser: /'playwright-core'|filesUnder\('dashboard\/out'|'@\/generated\//,
  sdk: /client\/(dist|examples|README)\b/,
  server: /importBuilt\(|bin\/recall-night|await newDatabase\(|\/generated\/client\.ts'/,
};

const TYPE_IMPORT = /^(import|export) type [^;]*;/gm;
const OWN_IMPORT = /(?<=\b(?:from |import |import\()')[.@][^']*\.(?:tsx?|js)(?=')/g;

const modules = new Map();

function moduleAt(file) {
  if (!modules.has(file)) {
    const code = codeOf(file);
    const imports = code.match(OWN_IMPORT) ?? [];
    modules.set(file, {
      imports: imports.map((path) =>
        path.startsWith('@/')
          ? posix.join('dashboard/src', path.slice(2))
          : posix.join(posix.dirname(file), path),
      ),
      ownSize: /^test\/(?!support\/)/.test(file) ? code.length : 0,
      signs: Object.keys(SIGNS).filter((name) => SIGNS[name].test(code)),
      startsPrograms:
        file.startsWith('test/') && /'(node:child_process|playwright-core)'/.test(code),
    });
  }
  return modules.get(file);
}

function codeOf(file) {
  // The build scripts name every build, and need none.
  if (file.startsWith('scripts/')) return '';
  try {
    return readFileSync(ROOT + file, 'utf8').replace(TYPE_IMPORT, '');
  } catch (error) {
    // It is yet to be generated, or Jest will say that it is missing.
    if (error.code === 'ENOENT') return '';
    throw error;
  }
}

function modulesReachedFrom(testFile) {
  const reached = new Set([testFile]);
  for (const file of reached) moduleAt(file).imports.forEach((each) => reached.add(each));
  return [...reached].map(moduleAt);
}

export function startsPrograms(testFile) {
  return modulesReachedFrom(testFile).some((module) => module.startsPrograms);
}

/** The length of a test file and of the parts that it is split into. */
export function sizeOf(testFile) {
  return modulesReachedFrom(testFile).reduce((sum, module) => sum + module.ownSize, 0);
}

function projectOf(testFile) {
  const signs = modulesReachedFrom(testFile).flatMap((module) => module.signs);
  return Object.keys(SIGNS).find((name) => signs.includes(name)) ?? 'unit';
}

export function testFilesOf(project) {
  return filesUnder('test')
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.test.ts') && projectOf(file) === project);
}
