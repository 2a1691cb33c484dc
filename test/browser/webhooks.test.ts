import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { SystemClock } from '../../server/src/support/clock.ts';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import { TestLeague } from '../support/leagues.ts';
import { press } from '../support/play.ts';
import { useReceiver } from '../support/receiver.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('webhooks', () => {
  const receiver = useReceiver();
  const server = useServer({ clock: new SystemClock(), network: receiver.network });
  const browser = useBrowser(server);

  test('an organiser pastes an address, sends a test and reads how it went', async () => {
    const olga = await server.account('Olga');
    const league = await TestLeague.create(olga);
    const page = await browser.open(`/leagues/league/?id=${league.id}&tab=settings`, { as: olga });
    const add = async (url) => {
      await page.getByLabel('Webhook URL').fill(url);
      await press(page, 'Add the webhook');
    };

    await press(page, 'Add a webhook');
    await add('http://192.168.1.5/news');
    await page.getByText('That address is on a private network').waitFor();
    await checkPage(page, 'webhook-new');
    await add('https://discord.com/api/webhooks/1234/made-up-token');
    await page.getByRole('heading', { name: 'Discord' }).waitFor();

    await press(page, 'Add a webhook');
    await add('http://club.test/news');
    const secret = await page.getByRole('textbox', { name: 'Secret' }).inputValue();
    await press(page, 'Done');
    const card = page.getByRole('region', { name: 'club.test/…' });
    receiver.answers.push(410);
    await press(card, 'Send a test');
    await card.getByText('Delete it, and add a new one.').waitFor();
    const [{ body, headers }] = receiver.take();
    expect(new Webhook(secret).verify(body, headers).type).toBe('webhook.test');
    await checkPage(page, 'webhooks');

    await press(card, 'Switch on');
    await press(card, 'Send a test');
    await card.getByText('Sent', { exact: true }).waitFor();
    await press(card, 'Log');
    await page.getByRole('dialog').getByText('status 410').waitFor();
    await checkPage(page, 'webhook-log');
    await page.keyboard.press('Escape');

    await press(card, 'Options for club.test/…');
    await page.getByRole('menuitem', { name: 'Choose what to send' }).click();
    await page.getByRole('switch', { name: 'Reminders' }).click();
    await press(page.getByRole('dialog'), 'Save');
    await card.getByText('Results · Night scores · Champions').waitFor();
    await press(card, 'Options for club.test/…');
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await press(page, 'Delete the webhook');
    await card.waitFor({ state: 'detached' });
  });
});
