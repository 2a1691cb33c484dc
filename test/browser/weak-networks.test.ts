import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { filesUnder } from '../../scripts/lib/steps.js';
import { describeInBrowser, useBrowser } from '../support/browser.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { button, heading, press } from '../support/play.ts';
import { eventually } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { StrictProxy } from '../support/strict-proxy.ts';

const KB = 1024;
const BUDGETS = { join: 320 * KB, game: 100 * KB };
/** Words that only the script of each has. */
const HEAVY_PARTS = {
  charts: 'chartjs',
  editor: 'MoveDeckCursor',
  admin: 'AdminAccounts',
  Distraction: 'Say the pile out loud',
  NoPass: 'Use my wild card',
};

const partsIn = (scripts) =>
  Object.keys(HEAVY_PARTS).filter((name) =>
    scripts.some((file) => readFileSync(file, 'utf8').includes(HEAVY_PARTS[name])),
  );

describeInBrowser('on a weak or strict network', () => {
  const server = useServer();
  let proxy;
  // Before the browser's own hook, so that it runs after the pages have closed.
  afterEach(() => proxy.stop());
  const browser = useBrowser(server);
  beforeEach(async () => {
    browser.expectErrors(/WebSocket connection to/);
    proxy = await new StrictProxy().start(server.url);
  });

  test.each(['Distraction', 'NoPass'])(
    'a new phone joins %s within its budget of bytes, and loads no other heavy part',
    async (kind) => {
      const host = await server.guest('Host');
      const { game } = await host.request(`mutation { game: create${kind}Game { code } }`);
      const device = { size: 'phone', isSecure: false, through: proxy };
      const page = await browser.open(`/join/?code=${game.code}`, device);
      await page.getByLabel('Your name').fill('Mia');
      await page.evaluate(() => document.fonts.ready);
      const join = proxy.bytesSent;
      await press(page, 'Take a seat');
      await heading(page, 'You’re in!');
      const bytes = { join, game: proxy.bytesSent - join };
      expect(bytes.join).toBeGreaterThan(100 * KB);
      expect(bytes.join).toBeLessThan(BUDGETS.join);
      expect(bytes.game).toBeLessThan(BUDGETS.game);

      const isScript = (path) => path.endsWith('.js');
      const loaded = proxy.paths.filter(isScript).map((path) => `dashboard/out${path}`);
      expect(partsIn(loaded)).toEqual([kind]);
      const built = filesUnder('dashboard/out', new Set()).filter(isScript);
      expect(partsIn(built)).toEqual(Object.keys(HEAVY_PARTS));
    },
  );

  test.each(['/join/', '/graphql/main.css'])(
    '%s comes in the best encoding that is accepted',
    async (path) => {
      const replies = await Promise.all(
        ['identity', 'gzip, br;q=0', 'gzip, br'].map((encodings) =>
          fetch(server.url + path, { headers: { 'accept-encoding': encodings } }),
        ),
      );
      const all = (name) => replies.map(({ headers }) => headers.get(name));
      expect(all('content-encoding')).toEqual([null, 'gzip', 'br']);
      expect(new Set(all('content-type')).size).toBe(1);
      expect(all('vary')).toEqual(Array(3).fill('Accept-Encoding'));
      expect(new Set(await Promise.all(replies.map((reply) => reply.text()))).size).toBe(1);
    },
  );

  test('a phone plays through a proxy that blocks WebSockets, and comes back after a drop', async () => {
    browser.expectErrors(/net::ERR_/);
    const mia = await server.guest('Mia');
    const { id } = await openDistraction([mia], { orangeCards: 0 });
    const page = await browser.open(`/play/?game=${id}`, {
      as: mia,
      size: 'phone',
      through: proxy,
    });
    await button(page, 'Game menu').waitFor();
    await makeMove(mia, id, 'startGame');
    await press(page, 'Draw a card');
    await button(page, /^Recite/).waitFor();
    proxy.cut();
    await makeMove(mia, id, 'abandonGame');
    await heading(page, 'No result this time');
    expect(server.running.router.sockets.size).toBe(0);
  });

  test('a page follows more games than a browser has connections, and can still ask', async () => {
    const mia = await server.guest('Mia');
    const games = [];
    while (games.length < 8) games.push(await openDistraction([mia]));
    const page = await browser.open('/history/', { as: mia, through: proxy });
    await eventually(
      () => server.services.live.subscriberCount === 8 && proxy.openStreams.size === 1,
    );
    const ben = await server.guest('Benedict');
    await ben.request(`mutation { joinGame(code: "${games[0].code}") { id } }`);
    await page.getByText('Benedict').waitFor();
    await mia.request('mutation { createNoPassGame { id } }');
    await page.getByRole('link', { name: /^No Pass/ }).waitFor();
  });
});
