import { describe, expect, test } from '@jest/globals';
import { describeInBrowser, useBrowser } from '../support/browser.ts';
import { devToolsDriver } from '../support/devices/devtools.ts';
import { testAnEvening } from '../support/devices/evening.ts';
import { heading, TV, useSdk } from '../support/play.ts';
import { useServer } from '../support/server.ts';
import { BUILT_INS } from '../support/targets/scripts.ts';
import { isMissing } from '../support/targets/support.ts';

const NOT_IN_CHROMIUM_79 = BUILT_INS.filter(({ feature }) =>
  isMissing(feature, { browsers: ['chrome'] }),
).map(({ path }) => path);

function removeBuiltIns(paths) {
  for (const path of paths) {
    const names = path.split('.');
    const last = names.pop();
    const owner = names.reduce((object, name) => object?.[name], window);
    if (owner) Reflect.deleteProperty(owner, last);
  }
}

/** The polyfill for gaps measures a box to see if it is needed, and turns the real gaps off. */
function hideFlexGap() {
  const { get } = Object.getOwnPropertyDescriptor(Element.prototype, 'scrollHeight');
  Object.defineProperty(Element.prototype, 'scrollHeight', {
    get() {
      return this.style.rowGap === '1px' ? 0 : get.call(this);
    },
  });
}

/** From its next load, the page has Chromium 79's built-ins, and only the styles that are made for it. */
async function makeOld(page) {
  await page.addInitScript(removeBuiltIns, NOT_IN_CHROMIUM_79);
  await page.addInitScript(hideFlexGap);
  await page.route('**/chunks/*.css', (route) => route.fulfill({ contentType: 'text/css' }));
}

async function placesOfText(page) {
  await page.evaluate(() => document.fonts.ready);
  await page.addStyleTag({ content: '* { animation: none !important }' });
  return page.evaluate(() =>
    [...document.querySelectorAll('h1, h2, p, li, button, label, svg')].map((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { name: element.textContent || element.outerHTML.slice(0, 200), x, y };
    }),
  );
}

describeInBrowser('Chromium', () => {
  const server = useServer();

  describe('without what came after version 79', () => {
    const browser = useBrowser(server);
    testAnEvening(server, 'stripped', async (viewport) => {
      const page = await browser.chromium.newPage({ viewport });
      await makeOld(page);
      const session = await page.context().newCDPSession(page);
      return devToolsDriver(
        (method, parameters) => session.send(method, parameters),
        () => page.close(),
      );
    });
  });

  describe('as it is', () => {
    const browser = useBrowser(server);
    const sdk = useSdk(server);

    test('fetches nothing that is made for older browsers', async () => {
      const page = await browser.open('/join/');
      await page.getByRole('main').waitFor();
      const fetched = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
      expect(fetched.filter((url) => url.endsWith('.css'))).not.toEqual([]);
      expect(fetched.filter((url) => url.includes('old-browsers'))).toEqual([]);
    });

    test.each([
      ['a phone', 'play', { size: 'phone' }, 'You’re in!'],
      ['a TV', 'tv', TV, 'Who’s playing?'],
    ])(
      'lays out %s as it does with the older styles and no gaps',
      async (_, view, device, title) => {
        const { id, code } = await sdk(await server.guest('Ben')).createDistractionGame({});
        const as = await server.guest('Mia');
        await sdk(as).joinGame(code);
        const page = await browser.open(`/${view}/?game=${id}`, { as, ...device });
        await heading(page, title);
        const current = await placesOfText(page);
        await makeOld(page);
        await page.reload();
        await heading(page, title);
        await page.locator('main [data-flex-gap]').first().waitFor();
        // A line of a wrapping row keeps its last gap, which moves centred things by half of it.
        const isApart = (one, other) =>
          Math.abs(one.x - other.x) > 8 || Math.abs(one.y - other.y) > 1;
        const moved = async () =>
          (await placesOfText(page))
            .map((old, index) => ({ old, current: current[index] }))
            .filter(({ old, current }) => isApart(old, current));
        expect(await moved()).toEqual([]);
        // Without the polyfill's margins, the same comparison fails.
        await page.addStyleTag({ content: '[data-flex-gap]:not(#a) { margin: 0 !important }' });
        expect(await moved()).not.toEqual([]);
      },
    );

    test.each([
      ['Chromium 78', () => (CSS.supports = (css) => !/clamp|moz/.test(css))],
      ['Internet Explorer', () => delete window.CSS],
      [
        'Firefox 99',
        () => {
          CSS.supports = () => true;
          delete AbortSignal.timeout;
        },
      ],
      [
        'Safari 14',
        () => {
          Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
          CSS.supports = (css) => !/aspect-ratio|moz/.test(css);
        },
      ],
    ])('gets only a plain message when it answers as %s does', async (_, disguise) => {
      const page = await browser.open('/icon.svg');
      await page.addInitScript(disguise);
      await page.goto('/join/', { waitUntil: 'networkidle' });
      expect(await page.locator('body').innerText()).toMatch(
        /^This browser is too old\s+Recall Night needs Chrome 79.* another device\.$/,
      );
    });
  });
});
