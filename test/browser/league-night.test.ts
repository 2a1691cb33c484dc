import { expect, test } from '@jest/globals';
import { SystemClock } from '../../server/src/support/clock.ts';
import { checkPage, describeInBrowser, screenshot, useBrowser } from '../support/browser.ts';
import { makeMove } from '../support/distraction-api.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { TestNight } from '../support/nights.ts';
import { press } from '../support/play.ts';
import { useServer } from '../support/server.ts';

const LONG_TEST_MS = 300_000;

const see = (page, text) => page.getByText(text).first().waitFor();

async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: item }).click();
}

describeInBrowser('a league night', () => {
  const server = useServer({ clock: new SystemClock() });
  const browser = useBrowser(server);

  async function newNight(arrivals, others = []) {
    const olga = await server.account('Olga');
    const night = await TestNight.create(server, olga, [...arrivals, ...others]);
    for (const name of arrivals) await night.arrive(name);
    return night;
  }

  const openPhone = (night, name, path, options) =>
    browser.open(path, { as: night.phones[name], size: 'phone', ...options });

  /** Everyone but the first at each table gives up. */
  async function finishRound(night) {
    await night.do('startRound');
    const tables = await night.tables();
    for (const { gameId, members } of tables)
      for (const { name } of members.slice(1))
        await makeMove(night.phones[name], gameId, 'leaveGame');
    return tables.map(({ gameId }) => `/play/?game=${gameId}`);
  }

  test(
    'a phone finds its table after being offline, in a rematch, on the league’s page or with an old code',
    async () => {
      browser.expectErrors(/WebSocket|Failed to load resource/);
      const night = await newNight(['Ann', 'Bo', 'Cy', 'Di', 'Eve']);
      await night.league.admit(night.phones.Bo, { claim: 'Bo' });
      await night.open(['Ann Cy', 'Bo Di']);
      const results = await finishRound(night);
      const network = await new FlakyNetwork().start(server.url);
      try {
        const ann = await openPhone(night, 'Ann', results[0], { through: network });
        await see(ann, 'This phone will take you to your next table.');
        await screenshot(ann, 'night-result');
        network.goDown();

        const bo = await openPhone(night, 'Bo', results[1]);
        await press(bo, 'Rematch');
        await see(bo, 'You’re in!');

        const cy = await openPhone(night, 'Cy', `/leagues/league/?id=${night.league.id}`);
        await see(cy, 'You’re in, Cy');

        const oldCode = `/leagues/check-in/?code=${night.code}`;
        await cy.goto(oldCode);
        await see(cy, 'You’re in, Cy');
        await night.renewCode();

        await night.open(['Bo Cy', 'Ann Di Eve']);
        network.comeBack();
        // These two were not loaded when the round opened.
        const di = await openPhone(night, 'Di', results[1]);
        const eve = await openPhone(night, 'Eve', oldCode);
        const games = (await night.tables()).map(({ gameId }) => gameId);
        for (const [index, phones] of [
          [bo, cy],
          [ann, di, eve],
        ].entries()) {
          for (const phone of phones) {
            await see(phone, `Table ${index + 1}, round 2.`);
            expect(new URL(phone.url()).searchParams.get('game')).toBe(games[index]);
          }
        }
        await Promise.all([bo, di, eve].map((phone) => phone.close()));

        await night.do('moveToTable', { who: 'Ann', table: 1 });
        await see(ann, 'Table 1, round 2.');
        await finishRound(night);
        await see(ann, 'This phone will take you to your next table.');
        await night.open(['Bo Cy', 'Ann Di Eve'], { realCards: true });
        await see(ann, 'Go to table 2');
        await see(cy, 'Go to table 1');
        await checkPage(cy, 'night-real-cards');
      } finally {
        await network.stop();
      }
    },
    LONG_TEST_MS,
  );

  test(
    'the organiser sees what holds the night up, while a guest taps a wrong name, comes late and leaves',
    async () => {
      const night = await newNight(['Ann', 'Bo', 'Cy', 'Di'], ['Dev', 'Eve', 'Flo']);
      await night.league.record('Ann Bo', { kind: 'OTHER', title: 'Catan' });
      await night.open(['Ann Bo'], { realCards: true, kind: 'OTHER', title: 'Catan' });
      await night.do('setAttendance', { all: 'Flo', isPresent: true });
      const desk = await browser.open(`/leagues/night/?id=${night.id}`, { as: night.owner });
      await press(desk, 'Next round');
      const dialog = desk.getByRole('dialog');
      await dialog.getByLabel('Another game').check();
      await press(dialog, 'Catan');
      expect(await dialog.getByLabel('Its title').inputValue()).toBe('Catan');
      await screenshot(desk, 'night-other-game');
      await dialog.getByRole('radio', { name: 'Distraction' }).check();
      await dialog.getByText('Timers and other options').click();
      await dialog.getByRole('radio', { name: 'Purple' }).check();
      await see(dialog, 'No phone has checked in for Flo.');
      await screenshot(desk, 'night-round');
      await press(dialog, 'Open the tables');
      await see(desk, 'Table 1 waits for Flo, who has not checked in on a phone.');
      await desk.getByRole('listitem', { name: 'Table 1, round 1' }).waitFor();
      const { tables } = await night.read('tables { game { ... on DistractionGame { color } } }');
      expect(tables[1].game.color).toBe('PURPLE');

      const phone = await browser.open(`/leagues/check-in/?code=${night.code}`, { size: 'phone' });
      await press(phone, 'Dev');
      await press(desk, 'Approve Dev');
      await see(phone, 'You’re in, Dev');
      await press(phone, 'I’m not Dev');
      await press(phone, 'Eve');
      await press(desk, 'Approve Eve');
      await see(desk, 'With no table in this round: Eve.');
      await see(desk, 'Connected: 1 Eve');
      await checkPage(desk, 'night-desk');

      await press(desk, 'Add a table');
      await press(dialog, 'Ann');
      await screenshot(desk, 'night-add-table');
      await press(dialog, 'Add the table');
      await see(phone, 'Table 2, round 2.');
      await screenshot(phone, 'night-lobby');
      await choose(desk, 'Move Bo', 'Move to table 2');
      await press(desk, 'Start without Flo');
      await see(desk, 'Playing');
      await choose(phone, 'Game menu', 'I’m leaving for tonight');
      await press(phone, 'I’m leaving');
      await see(phone, 'Goodbye, Eve');
      expect(await night.present()).toBe('Ann Bo Cy Di Flo');
      expect((await night.seating())[1]).toBe('2 Ann Bo / Ann Bo');

      for (const { gameId } of await night.tables())
        await makeMove(night.owner, gameId, 'abandonGame');
      await press(desk, 'End the night');
      await press(desk.getByRole('alertdialog').or(dialog), 'End the night');
      await see(phone, 'The night is over');
    },
    LONG_TEST_MS,
  );
});
