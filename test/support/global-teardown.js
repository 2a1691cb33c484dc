import { NO_BROWSER, skipsBrowserTests } from './chromium.js';

export default async function tearDown() {
  await globalThis.testPostgres?.remove();
  if (skipsBrowserTests()) console.warn(`\nThe browser tests were SKIPPED. ${NO_BROWSER}\n`);
}
