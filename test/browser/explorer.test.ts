import { expect, test } from '@jest/globals';
import { describeInBrowser, screenshot, useBrowser } from '../support/browser.ts';
import { makeMove } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('the explorer', () => {
  const server = useServer();
  const browser = useBrowser(server);

  test('its examples sign in, start a game and follow it, with nothing typed', async () => {
    const page = await browser.open('/graphql', { isSecure: false, hasClock: true });
    const reply = page.locator('.result-window');
    const run = async (tab, expected) => {
      await page.getByRole('tab').getByRole('button', { name: tab, exact: true }).click();
      // GraphiQL takes in a tab's operation on a timer, and until then would run the last one's name.
      await page
        .locator('.graphiql-query-editor')
        .getByText(tab, { exact: true })
        .first()
        .waitFor();
      await page.clock.runFor(1000);
      await page.locator('.graphiql-execute-button').click();
      await reply.getByText(expected).first().waitFor();
      return reply.innerText();
    };
    const [token] = /rn_[\w-]+/.exec(await run('SignIn', '"token"'));
    const [, gameId] = /"id": "(\w+)"/.exec(await run('OpenGame', 'START_GAME'));
    await run('Start', 'took a seat');
    await run('Follow', '"gameUpdated"');
    await makeMove(server.client({ token }), gameId, 'pauseGame');
    await reply.getByText('"PAUSED"').waitFor();
    await screenshot(page, 'explorer');

    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByRole('link', { name: 'Subscription', exact: true }).click();
    await page.getByRole('link', { name: 'gameUpdated' }).waitFor();
    await screenshot(page, 'explorer-reference');
  });

  test('a new tab, of the explorer or of the browser, has the headers', async () => {
    const page = await browser.open('/graphql');
    const headersIn = (tab) => tab.locator('.graphiql-editor-tool .graphiql-editor:not(.hidden)');
    const showHeaders = (tab) => tab.getByRole('button', { name: 'Headers', exact: true }).click();
    await showHeaders(page);
    await headersIn(page).click();
    await page.keyboard.insertText('{ "x-club": "thursdays" }');
    await page.waitForFunction(() => localStorage.getItem('recall-night.explorer.headers'));
    await page.getByRole('button', { name: 'New tab' }).click();
    await page.getByRole('tab', { name: /untitled/, selected: true }).waitFor();
    await headersIn(page).getByText('thursdays').waitFor();

    const other = await page.context().newPage();
    await other.goto('/graphql');
    await showHeaders(other);
    await headersIn(other).getByText('thursdays').waitFor();
  });

  test('a page of another origin can call the API', async () => {
    const { token } = await server.guest('Ada');
    browser.expectErrors(/Another host/);
    const page = await browser.open('/healthz', { isSecure: false });
    browser.expectErrors(/favicon/);
    const ask = async ([url, authorization]) => {
      const headers = { authorization, 'content-type': 'application/json', 'x-client': 'mine' };
      const body = JSON.stringify({ query: '{ viewer { name } }' });
      return (await fetch(url, { method: 'POST', headers, body })).json();
    };
    expect(await page.evaluate(ask, [`${server.url}/graphql`, `Bearer ${token}`])).toEqual({
      data: { viewer: { name: 'Ada' } },
    });
  });
});
