import { expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('the dashboard’s shell', () => {
  const server = useServer();
  const browser = useBrowser(server);

  async function fillIn(page, username, password) {
    await page.getByLabel('Username').fill(username);
    await page.getByLabel('Password').fill(password);
    await page.getByLabel('Password').press('Enter');
  }

  test('a guest signs up outside a secure context, and a refusal appears under its field', async () => {
    const guest = await server.guest(MARKUP);
    const page = await browser.open('/sign-up/', { as: guest, size: 'phone', isSecure: false });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByText(`The games that you played as ${MARKUP} come with you.`).waitFor();

    await fillIn(page, 'mia', 'short');
    await page.locator('[name=password][aria-invalid=true]:focus').waitFor();
    await page.getByText('A password needs 8 to 256 characters.').waitFor();
    await checkPage(page, 'sign-up');

    await fillIn(page, 'mia', PASSWORD);
    await page.waitForURL('/');
    const token = await page.evaluate(() => localStorage.getItem('recall-night.token'));
    const { viewer } = await server.client({ token }).request('{ viewer { id isGuest } }');
    expect(viewer).toEqual({ id: guest.id, isGuest: false });
  });

  test('signing in leads back to the page that asked for it, and never to another site', async () => {
    const ada = await server.account('Ada');
    const page = await browser.open('/sign-in/?next=%2Fsign-up%2F%3Fkept%3D1');
    await fillIn(page, ada.username, 'not the password');
    await page.locator('form').getByRole('alert').waitFor();
    await checkPage(page, 'sign-in');
    await fillIn(page, ada.username, PASSWORD);
    await page.waitForURL('/sign-up/?kept=1');
    await page.getByRole('link', { name: 'Account: Ada' }).waitFor();

    for (const next of ['//elsewhere.test/', '/.//elsewhere.test/']) {
      await page.goto(`/sign-in/?${new URLSearchParams({ next })}`);
      await fillIn(page, ada.username, PASSWORD);
      await page.waitForURL('/');
    }
  });

  test('a token that has ended is forgotten, and the page offers to sign in', async () => {
    const guest = await server.guest();
    await guest.request('mutation { signOut }');
    const page = await browser.open('/sign-up/', { as: guest });
    await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
    expect(await page.evaluate(() => localStorage.getItem('recall-night.token'))).toBeNull();
  });

  test('the theme follows the device until it is switched, and then outlasts a reload', async () => {
    browser.expectErrors(/404.*\/no-such-page\//);
    const page = await browser.open('/no-such-page/', { colorScheme: 'dark' });
    await page.getByRole('heading', { name: 'We don’t recall that page' }).waitFor();
    await checkPage(page, 'not-found');
    await page.getByRole('button', { name: 'Switch to the light theme' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Switch to the dark theme' }).waitFor();
    await page.waitForFunction(() => document.title !== '');
    expect(await page.title()).toBe('Page not found · Recall Night');
  });
});
