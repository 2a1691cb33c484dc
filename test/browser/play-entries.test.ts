import { expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, stopClock, useBrowser } from '../support/browser.ts';
import { inTurnOrder, useRooms } from '../support/phones.ts';
import { button, heading, photograph, stage, TV } from '../support/play.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('at the table', () => {
  const server = useServer();
  const browser = useBrowser(server);
  const openRoom = useRooms(server, browser);

  test('half a recitation outlasts a reload, a pause and a restart, and no tap goes astray', async () => {
    const room = await openRoom('Distraction', { orangeCards: 0 });
    const [first, second] = await inTurnOrder(room);
    await first.press('Draw a card');
    await first.press('7');
    await first.reload();
    const triesToRecite = () =>
      first.network.requests.filter(({ query }) => query.includes('recite('));
    for (const interrupt of [() => room.pauseWithout(first), () => room.restart()]) {
      const before = triesToRecite().length;
      await interrupt();
      await first.page.getByRole('timer').waitFor();
      while (triesToRecite().length === before) await first.page.clock.runFor(500);
      expect(await first.page.getByLabel('Your numbers').innerText()).toBe('7');
    }
    expect((await room.state()).wait.phase).toBe('RECITING');

    first.network.fallSilent();
    await first.press(/^Recite/);
    await first.page.getByText('Sending…').waitFor();
    await photograph(first.page, 'sending');
    first.network.cut();

    const { x, y, width, height } = await button(second.page, 'Challenge!').boundingBox();
    await stopClock(second.page);
    await server.clock.advance(6000);
    const draw = button(second.page, 'Draw a card');
    await draw.waitFor();
    const box = await draw.boundingBox();
    expect(box.y).toBeLessThan(y + height);
    await second.page.mouse.click(x + width / 2, Math.max(y, box.y) + 10);
    await second.page.clock.runFor(1000);
    await draw.click({ trial: true });
    expect((await room.state()).wait.phase).toBe('DRAWING');
    expect(await first.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
      'entry',
    );
  }, 300_000);

  test('pens down keeps whole phrases, and each phrase gets its time and no more', async () => {
    const room = await openRoom('NoPass', {
      phrasesPerCard: 2,
      readSeconds: 30,
      guessSeconds: 120,
      verdictSeconds: 120,
    });
    const [mia, ben] = room.phones;
    const tv = await browser.open(`/tv/?game=${room.id}`, { as: room.host, hasClock: true, ...TV });
    const held = ({ page }) => page.getByRole('region', { name: 'The card that you hold' });
    async function untilSaved({ player }, text) {
      const query = `{ myCardDraft(gameId: "${room.id}") { adjective noun } }`;
      while (!JSON.stringify(await player.request(query)).includes(text));
    }

    await mia.type('Adjective', 'odd teapot');
    await mia.type('Adjective', 'shy sock', 1);
    await mia.press('My card is ready');
    await mia.press('Change my card');
    await mia.type('Noun', 'mistake');
    await checkPage(mia.page, 'phone-changing');
    await mia.press('Cancel');
    await mia.press('Change my card');
    await mia.type('Noun', 'boot', 1);
    await ben.type('Adjective', 'loud trombone');
    await ben.type('Adjective', 'unfinished', 1);
    await Promise.all([untilSaved(mia, 'boot'), untilSaved(ben, 'unfinished')]);
    // As on another device.
    await ben.page.evaluate((id) => localStorage.removeItem(`recall-night.entry.${id}`), room.id);
    await ben.reload();
    await ben.page.waitForFunction(() => document.querySelector('input')?.value === 'loud');
    await room.hostMove('advance');

    await held(ben).getByText('Phrase 2 was written for you.').waitFor();
    expect(await held(ben).innerText()).toContain("Mia's loud trombone");
    await held(mia).getByText('shy boot').waitFor();
    expect(await held(mia).innerText()).toMatch(/odd teapot[^]*shy boot$/);
    await checkPage(ben.page, 'phone-filled');
    await stage(ben.page).getByText('odd teapot').waitFor();
    await ben.reload();
    await stage(ben.page).getByText('odd teapot').waitFor();

    await tv.getByRole('switch', { name: 'Read aloud' }).check();
    await tv.evaluate(() => {
      window.voice = [];
      speechSynthesis.speak = ({ text }) => window.voice.push(text);
      speechSynthesis.cancel = () => window.voice.push('(cut)');
    });
    for (let phrase = 0; phrase < 4; phrase++) await room.hostMove('advance');
    for (const page of [tv, mia.page])
      await stage(page).getByText('to win').waitFor({ timeout: 10_000 });

    await mia.press(/^Ben/);
    await ben.press(/^1 Mia/);
    async function say(phone, words, send) {
      await phone.page.getByRole('radio', { name: 'Mia’s' }).check();
      await phone.type('Adjective', words);
      await phone.press(send);
      await stage(tv).getByText(words).waitFor();
    }
    await stopClock(tv);
    await say(mia, 'loud trombone', 'Guess');
    await tv.clock.runFor(4000);
    await ben.press(/wild card/);
    await say(ben, 'new kazoo', 'Play the wild card');
    await tv.clock.runFor(7900);
    expect(await stage(tv).innerText()).toMatch(/loud trombone[^]*new kazoo/);
    await tv.clock.runFor(200);
    await stage(tv).getByText('No pass!').waitFor();
    expect((await tv.evaluate(() => window.voice)).slice(-2)).toEqual([
      expect.stringContaining('is now'),
      expect.stringContaining('No pass!'),
    ]);
    await heading(ben.page, 'Pick a player');
  }, 300_000);
});
