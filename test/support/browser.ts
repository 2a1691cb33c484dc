import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { findChromium, NO_BROWSER, skipsBrowserTests } from './chromium.js';
import { onlyIf } from './skip.ts';

const require = createRequire(import.meta.url);

export const SIZES = {
  phone: { width: 390, height: 844 },
  desktop: { width: 1440, height: 900 },
};

/** A name, prompt or phrase that would show as an element, and log an error, if it became markup. */
export const MARKUP = '<img src=x onerror=alert(1)>';

/** It leads to the test's server, and is no secure context, as an address on a home network is not. */
const INSECURE_HOST = 'game-night.test';

const UNUSED_FEATURES = [
  // Each window would draw an address bar that nobody sees, which doubles the cost of opening it.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI',
  'PreloadTopChromeWebUI,AimEnabled,LensOverlay',
  // The flag takes the place of Playwright's own, which has these.
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch',
];

const FLAGS = [
  `--disable-features=${UNUSED_FEATURES.join(',')}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

/** `describe` for a file of browser tests. Start the server inside it, so that a skip costs nothing. */
export const describeInBrowser = onlyIf(!skipsBrowserTests(), NO_BROWSER).describe;

function storeToken([origin, token]) {
  if (window.origin === origin) localStorage.setItem('recall-night.token', token);
}

class TestBrowser {
  contexts = [];
  problems = [];
  expected = [];

  constructor(server) {
    this.server = server;
  }

  /**
   * Opens a path on a device of its own, and gives Playwright's page. `as` is a client to be signed
   * in as, and `hasClock` is for a test that uses `page.clock`. `through` is a `FlakyNetwork`.
   * Other options go to Playwright's context, such as `viewport` or `timezoneId`.
   */
  async open(
    path,
    {
      as,
      size = 'desktop',
      isSecure = true,
      hasClock = false,
      through = this.server,
      ...options
    } = {},
  ) {
    const url = new URL(through.url);
    if (!isSecure) url.hostname = INSECURE_HOST;
    const context = await this.chromium.newContext({
      baseURL: url.origin,
      viewport: SIZES[size],
      hasTouch: size === 'phone',
      locale: 'en-GB',
      timezoneId: 'UTC',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(30_000);
    this.contexts.push(context);
    this.watch(context, url.host);
    // Before any script runs: a timer that was set earlier could be neither moved nor cleared.
    if (hasClock) await context.clock.install();
    const page = await context.newPage();
    // Playwright's `storageState` would open a page of its own, in one more process.
    const signIn = as && (await page.addInitScript(storeToken, [url.origin, as.token]));
    await page.goto(path);
    await signIn?.dispose();
    return page;
  }

  /** Lets console errors that match pass in this test, as when it takes a page offline. */
  expectErrors(pattern) {
    this.expected.push(pattern);
  }

  watch(context, host) {
    const checkHost = (connection) => {
      const url = new URL(connection.url());
      if (url.host !== '' && url.host !== host) this.problems.push(`Another host: ${url}`);
    };
    context.on('request', checkHost);
    context.on('page', (page) => page.on('websocket', checkHost));
    context.on('weberror', (error) =>
      this.problems.push(error.error().stack ?? String(error.error())),
    );
    context.on('console', (message) => {
      if (message.type() === 'error')
        this.problems.push(`${message.text()} (${message.location().url})`);
    });
  }

  async finishTest() {
    const expected = this.expected.splice(0);
    const problems = this.problems.filter(
      (text) => !expected.some((pattern) => pattern.test(text)),
    );
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
    this.problems = [];
    expect(problems).toEqual([]);
  }
}

/** One Chromium for the file. A console error, or a request to another host, fails the test. */
export function useBrowser(server) {
  const browser = new TestBrowser(server);
  beforeAll(async () => {
    const executablePath = findChromium();
    if (!executablePath) throw new Error(NO_BROWSER);
    browser.chromium = await globalThis.requireShared('playwright-core').chromium.launch({
      executablePath,
      args: FLAGS,
    });
  });
  afterEach(() => browser.finishTest());
  afterAll(() => browser.chromium?.close());
  return browser;
}

async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** With SCREENSHOT_DIR set, writes NAME-390-light.png, and the same for 1440 and for dark. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOT_DIR;
  if (!folder) return;
  const setTheme = async (theme) => {
    await page.evaluate((value) => (document.documentElement.dataset.theme = value), theme);
    // Charts and inherited colours follow a new size or theme a frame or two later.
    for (let frame = 0; frame < 3; frame++)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const size = page.viewportSize();
  const ownTheme = await page.evaluate(() => document.documentElement.dataset.theme);
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  for (const viewport of Object.values(SIZES)) {
    await page.setViewportSize(viewport);
    // A window as tall as the page, so that what is fixed to the bottom lies at the bottom.
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    if (fullPage) await page.setViewportSize({ ...viewport, height });
    for (const theme of ['light', 'dark']) {
      await setTheme(theme);
      await page.screenshot({
        path: join(folder, `${name}-${viewport.width}-${theme}.png`),
      });
    }
  }
  await page.setViewportSize(size);
  await setTheme(ownTheme);
}

function isLoaded() {
  return (
    document.title && document.querySelector('main') && !document.querySelector('[data-loading]')
  );
}

/** So that nothing is measured while it fades or slides in. */
export function finishAnimations(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
}

/** Stops the page's timers until `page.clock.runFor`. */
export async function stopClock(page) {
  // A running clock can only be paused at a time to come, which a slow machine may let pass.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

/**
 * Once nothing is loading: no serious axe finding, no sideways scrolling, and no element made from
 * MARKUP. It also takes the screenshots. Wait for what you expect on the page first.
 */
export async function checkPage(page, name) {
  await page.waitForFunction(isLoaded);
  await finishAnimations(page);
  await screenshot(page, name);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect({ name, overflow: Math.max(0, overflow) }).toEqual({ name, overflow: 0 });
}
