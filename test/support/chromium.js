import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // The same engine with no browser window around it, which takes far less of the machine.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

export const NO_BROWSER = 'No Chromium was found. Install it, or set CHROMIUM_PATH.';

/** The path of the first of these programs that is on PATH, or undefined. */
export function findProgram(names, PATH = process.env.PATH ?? '') {
  const paths = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** The browser's path, or undefined. CHROMIUM_PATH, when set, is the only place looked at. */
export function findChromium({ CHROMIUM_PATH, PATH = '' } = process.env) {
  if (!CHROMIUM_PATH) return findProgram(NAMES, PATH);
  return existsSync(CHROMIUM_PATH) ? CHROMIUM_PATH : undefined;
}

export function skipsBrowserTests() {
  return process.env.REQUIRE_BROWSER !== '1' && findChromium() === undefined;
}
