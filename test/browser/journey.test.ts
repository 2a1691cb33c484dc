import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('a first evening', () => {
  const server = useServer();
  const browser = useBrowser(server);

  test('someone signs up, imports, edits and exports a deck, plays with it and opens the replay', async () => {
    const page = await browser.open('/sign-up/?next=%2Fdecks%2Fimport%2F', { isSecure: false });
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    await page.getByLabel('Username').fill('mia');
    await page.getByLabel('Password').fill(PASSWORD);
    await press('Make an account');

    const buffer = Buffer.from('blue,purple\nName a fruit.,Hop once.\n');
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
    await press('Import');

    const prompt = `Spell ${MARKUP} backwards.`;
    await page.getByLabel('Card 1, blue prompt', { exact: true }).fill(prompt);
    await page.keyboard.press('Tab');
    const download = page.waitForEvent('download');
    await press('Export');
    await page.getByRole('menuitem', { name: 'CSV', exact: true }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(`${prompt},Hop once.`);

    await press('Play');
    await page.getByRole('radio', { name: 'Apart' }).check();
    await page.getByText('Timers and other options').click();
    await page.getByLabel('Orange cards').fill('54');
    await press('Open the lobby');
    await press('Start');
    await press('Draw a card');
    await page.getByLabel('Your answer').fill(MARKUP);
    await press('Done');
    await press('Game menu');
    await page.getByRole('menuitem', { name: 'Call time' }).click();
    await press('Call time');
    await page.getByText('Last turn').waitFor();
    await press('1');
    await page.getByRole('button', { name: /^Recite/ }).click();

    await page.getByRole('link', { name: 'Replay' }).click();
    const told = await page
      .getByRole('list', { name: 'Distractions' })
      .getByRole('listitem')
      .innerText();
    expect(told.split(/\n+/)).toEqual(expect.arrayContaining(['mia', prompt, MARKUP]));
  }, 180_000);
});
