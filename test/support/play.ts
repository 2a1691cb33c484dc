import { afterEach } from '@jest/globals';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { RecallNight } from '../../client/src/index.ts';

export const TV = { viewport: { width: 1280, height: 720 } };

/** Gives a function that makes an SDK client for a test client. They are closed after each test. */
export function useSdk(server) {
  const clients = [];
  afterEach(() => clients.splice(0).forEach((client) => client.close()));
  return ({ token }) => {
    clients.push(new RecallNight({ url: server.url, token, timeoutMs: 30_000 }));
    return clients.at(-1);
  };
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const press = (page, name) => button(page, name).click();
export const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();
export const stage = (page) => page.getByRole('region', { name: 'The table' });

export async function chooseFromMenu(page, item) {
  await press(page, 'Game menu');
  await page.getByRole('menuitem', { name: item }).click();
}

/** The page on which a button shows first. */
export function whoHas(pages, name) {
  return Promise.any(
    pages.map((page) =>
      button(page, name)
        .waitFor()
        .then(() => page),
    ),
  );
}

function watchStage() {
  let last;
  new MutationObserver(() => {
    const moment = document.querySelector('[data-moment]');
    const shown = moment && {
      type: moment.dataset.moment,
      seq: Number(moment.dataset.seq),
      said: moment.querySelector('[data-said]')?.textContent,
      pictures: [...moment.querySelectorAll('[role=img]')].map((each) => each.ariaLabel),
      isEntering: document.querySelector('output') !== null,
    };
    if (shown && JSON.stringify(shown) !== last) window.noteShown(shown);
    last = JSON.stringify(shown);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** All that takes the stage on a page from now on, across reloads, however briefly. */
export async function recordStage(page) {
  const shown = [];
  const changes = new EventEmitter();
  await page.exposeFunction('noteShown', (each) => {
    shown.push(each);
    changes.emit('shown');
  });
  await page.addInitScript(watchStage);
  await page.evaluate(watchStage);
  return {
    of: (type) => shown.filter((each) => each.type === type),
    async until(isDone) {
      const signal = AbortSignal.timeout(60_000);
      while (!isDone()) {
        await once(changes, 'shown', { signal }).catch(() => {
          throw new Error(`The stage showed only ${JSON.stringify(shown)}`);
        });
      }
    },
  };
}

/** With SCREENSHOT_DIR set, writes NAME.png of the screen as it is. */
export async function photograph(page, name) {
  const folder = process.env.SCREENSHOT_DIR;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}
