import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

/** Tries until `attempt` gives something, and then gives that. */
export async function eventually(attempt, describeFailure) {
  let lastError = '';
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt().catch((error) => void (lastError = error.message));
    if (result) return result;
  }
  throw new Error(`${await describeFailure()} ${lastError}`);
}

/** Runs in the page, in syntax that old browsers have. The middle of an element that takes a tap. */
const PLACE_OF = `function (selector, pattern) {
  var element = Array.from(document.querySelectorAll(selector)).find(function (each) {
    var label = (each.labels && each.labels[0]) || each;
    var name = each.getAttribute('aria-label') || label.innerText || '';
    var isOff = each.disabled || each.getAttribute('aria-disabled') === 'true';
    return !isOff && each.getClientRects().length && RegExp(pattern).test(name.trim());
  });
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  var box = element.getBoundingClientRect();
  var place = { x: Math.round(box.left + box.width / 2), y: Math.round(box.top + box.height / 2) };
  return element.contains(document.elementFromPoint(place.x, place.y)) ? place : null;
}`;

const NOTE_ERRORS = `function () {
  window.errors = [];
  addEventListener('error', function (event) { errors.push(event.message); });
  addEventListener('unhandledrejection', function (event) { errors.push(String(event.reason)); });
}`;

/**
 * A phone or a TV in a browser that Playwright cannot drive. The driver has `navigate`,
 * `evaluate`, `click`, `type`, `screenshot` and `close`.
 */
export class Device {
  constructor(driver, name) {
    Object.assign(this, { driver, name });
  }

  call(source, ...args) {
    return this.driver.evaluate(`(${source}).apply(null, ${JSON.stringify(args)})`);
  }

  async open(url) {
    await this.driver.navigate(url);
    await this.call(NOTE_ERRORS);
  }

  /** What has been thrown, and not caught, since the page loaded. */
  errors() {
    return this.driver.evaluate('window.errors');
  }

  text() {
    return this.driver.evaluate('document.body.innerText');
  }

  waitFor(what, attempt) {
    return eventually(attempt, async () => `${this.name}: no ${what} in "${await this.text()}".`);
  }

  shows(pattern) {
    return this.waitFor(pattern, async () => pattern.exec(await this.text()));
  }

  /** Taps an element, once it has stopped moving. */
  async tap(pattern, selector = 'button') {
    let before;
    const place = await this.waitFor(`${selector} ${pattern}`, async () => {
      const now = await this.call(PLACE_OF, selector, pattern.source);
      const isStill = now && now.x === before?.x && now.y === before.y;
      before = now;
      return isStill && now;
    });
    await this.driver.click(place);
  }

  async fill(label, text) {
    await this.tap(label, 'input');
    await this.driver.type(text);
  }

  /** The page must fit its screen's width. With SCREENSHOT_DIR set, it is photographed too. */
  async check(name) {
    const fits = 'document.documentElement.scrollWidth <= innerWidth';
    await this.waitFor('page that fits', () => this.driver.evaluate(fits));
    const folder = process.env.SCREENSHOT_DIR;
    if (!folder) return;
    await sleep(700);
    writeFileSync(
      join(folder, `${this.name}-${name}.png`),
      await this.driver.screenshot(),
      'base64',
    );
  }
}
