import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, test } from '@jest/globals';
import {
  checkPage,
  describeInBrowser,
  MARKUP,
  screenshot,
  useBrowser,
} from '../support/browser.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const LONG_TEST_MS = 180_000;

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'League' }).getByRole('link', { name }).click();

async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: item }).click();
}

/** Gives a check of whether the text has been on the page since, however briefly. */
async function watchFor(page, text) {
  const watch = await page.evaluateHandle((wanted) => {
    const state = { wasSeen: false };
    new MutationObserver(() => {
      if (document.body.textContent.includes(wanted)) state.wasSeen = true;
    }).observe(document.body, { childList: true, subtree: true });
    return state;
  }, text);
  return () => watch.evaluate(({ wasSeen }) => wasSeen);
}

// The server's clock stands on Friday 15 January 2027.
describeInBrowser('a league’s schedule and live pages', () => {
  const server = useServer();
  const browser = useBrowser(server);
  let olga;
  beforeAll(async () => {
    olga = await server.account('Olga');
  });
  const open = (league, tab, options) =>
    browser.open(`/leagues/league/?id=${league.id}&tab=${tab}`, options);

  test(
    'a member’s phone follows a series as it is planned, moved and cancelled, and answers',
    async () => {
      const league = await TestLeague.create(olga);
      const ana = await league.admit(await server.guest('Ana'));
      const page = await open(league, 'nights', { as: olga });
      const phone = await open(league, 'nights', { as: ana, size: 'phone' });
      await press(page, 'New night');
      await page.getByLabel('Start time').fill('19:30');
      await page.getByLabel('Place').fill(MARKUP);
      await page.getByLabel('Weekly').check();
      await page.getByLabel('Until').fill('2027-07-09');
      await screenshot(page, 'schedule-new');
      await press(page, 'Save the nights');

      await phone.getByText('24 later nights').waitFor();
      const cards = phone.getByRole('listitem').filter({ has: phone.getByRole('heading') });
      expect(await cards.allTextContents()).toEqual([
        expect.stringMatching(/15 Jan 2027Tonight19:30/),
        expect.stringMatching(/22 Jan 2027Next19:30/),
      ]);
      await press(cards.last(), 'Coming');
      await page.getByText('1 coming').waitFor();

      await page.getByRole('link', { name: '22 Jan' }).click();
      await page.getByText('Coming (1): Ana').waitFor();
      await screenshot(page, 'schedule-night');
      await choose(page, 'Actions for this night', 'Change the date');
      await page.getByLabel('Date').fill('2027-01-21');
      await page.getByLabel('This and 24 later').check();
      await screenshot(page, 'schedule-change');
      await press(page, 'Save the night');
      await phone.getByRole('link', { name: '21 Jan' }).click();
      await press(page, 'Answer for someone');
      await page.getByRole('dialog').getByLabel('Who').selectOption({ label: 'Ana' });
      await press(page, 'Save the answer');
      await phone.getByText('Coming (1): Ana').waitFor();
      await choose(page, 'Actions for this night', 'Cancel or delete');
      const showedError = await watchFor(page, 'recall that night');
      await press(page, 'Cancel the night');
      await page.getByRole('heading', { name: 'Coming up' }).waitFor();
      expect(await showedError()).toBe(false);
      await phone.getByText(/Cancelled: Thu,? 21 Jan/).waitFor();
      await phone.getByRole('heading', { name: '28 Jan' }).waitFor();
      await checkPage(phone, 'schedule-nights');
      await phone.getByText('23 later nights').click();
      await phone.getByRole('link', { name: '8 Jul' }).waitFor();
      await screenshot(phone, 'schedule-later');

      await press(page, 'Calendar');
      const link = await page.getByLabel('Calendar link').inputValue();
      await screenshot(page, 'schedule-calendar');
      const feed = await (await fetch(server.url + new URL(link).pathname)).text();
      expect(feed.match(/^STATUS:CONFIRMED/gm)).toHaveLength(25);
    },
    LONG_TEST_MS,
  );

  test(
    'a newer phone stays through a merge, follows the standings, and is asked before it leaves',
    async () => {
      const league = await TestLeague.create(olga);
      await league.admit(await server.guest('Ana'));
      const newer = await league.admit(await server.guest('Ana 2'));
      const page = await open(league, 'people', { as: olga });
      const phone = await open(league, 'standings', { as: newer, size: 'phone' });
      await phone.getByText('3 members').waitFor();
      await choose(page, 'Actions for Ana 2', 'Merge into');
      await page.getByLabel('The name to keep').selectOption({ label: 'Ana' });
      await page.getByText('Ana 2’s phone stays in the league as Ana.').waitFor();
      await screenshot(page, 'league-merge');
      await press(page, 'Merge');
      await phone.getByText('2 members').waitFor();
      await league.record('Ana Olga');
      await phone.getByRole('row', { name: /Ana/ }).waitFor();

      await openTab(phone, 'People');
      await choose(phone, 'Actions for Ana', 'Leave the league');
      await phone.getByRole('dialog', { name: 'Leave Thursdays?' }).waitFor();
      expect(await league.read('me { name }', newer)).toEqual({ me: { name: 'Ana' } });
      await press(phone, 'Leave');
      await phone.waitForURL('/leagues/');
      await phone.getByText('You have left Thursdays').waitFor();
      expect(await league.read('id', newer)).toBeNull();
    },
    LONG_TEST_MS,
  );

  test(
    'the embed code shows live standings on another site while they are public, and a framed page lacks the browser’s login',
    async () => {
      const league = await TestLeague.create(olga, ['Ann', 'Bo']);
      const name = `">${MARKUP}`;
      await league.configure({ name, isPublic: true, showsNextNight: true });
      const night = {
        leagueId: league.id,
        date: '2027-01-21',
        startTime: '19:30',
        place: 'The Anchor',
      };
      await mutate(olga, 'createNight', { 'input: CreateNightInput!': night });
      const page = await open(league, 'settings', {
        as: olga,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await press(page, 'Copy embed code');
      await page.getByText('Copied').waitFor();
      const code = await page.evaluate(() => navigator.clipboard.readText());
      await checkPage(page, 'league-settings');
      await openTab(page, 'Standings');
      await page.getByText('Next night:').waitFor();
      await screenshot(page, 'league-next-night');

      const whole = `<iframe title="Whole page" src="${server.url}/leagues/league/?id=${league.id}"></iframe>`;
      const html = `<link rel="icon" href="data:,">${code}${whole}`;
      const site = createServer((_request, response) =>
        response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
      );
      await once(site.listen(0, '127.0.0.1'), 'listening');
      try {
        const siteUrl = `http://127.0.0.1:${site.address().port}/`;
        browser.expectErrors(new RegExp(`Another host: ${siteUrl}`));
        await page.goto(siteUrl);
        const tabs = page
          .getByTitle('Whole page')
          .contentFrame()
          .getByRole('navigation', { name: 'League' });
        await tabs.waitFor();
        expect(await tabs.getByRole('link').allTextContents()).toEqual([
          'Standings',
          'Ratings',
          'Seasons',
        ]);
        const frame = page.getByTitle(`Standings of ${name}`).contentFrame();
        await frame.getByText(/Next night: Thu,? 21 Jan 2027 · 19:30/).waitFor();
        await frame.getByText('No results yet.').waitFor();
        await league.record('Bo Ann Olga');
        await frame.getByRole('row', { name: /1.*Bo.*3/ }).waitFor();
        await screenshot(page, 'league-embed');
        await mutate(olga, ...league.seasoning({ startsOn: '2027-01-10' }));
        await frame.getByText('Winter').waitFor();
        await frame.getByText('No results yet.').waitFor();
        // This browser is the owner's, who may still see the league.
        await league.configure({ isPublic: false });
        await frame.getByRole('heading').waitFor({ state: 'detached' });
        await frame.getByText('These standings are not available.').waitFor();
      } finally {
        site.close().closeAllConnections();
      }
    },
    LONG_TEST_MS,
  );
});
