import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { SystemClock } from '../../server/src/support/clock.ts';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { finishDistraction } from '../support/distraction-api.ts';
import { TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const LONG_TEST_MS = 300_000;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'League' }).getByRole('link', { name }).click();
const pathIn = async (field) => (await field.inputValue()).replace(/^http:\/\/[^/]+/, '');

async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function saveDialog(page, name) {
  await press(page.getByRole('dialog'), name);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeInBrowser('leagues', () => {
  const server = useServer({ clock: new SystemClock() });
  const browser = useBrowser(server);

  async function makeLeague(page) {
    await press(page, 'New league');
    await page.getByLabel('Name').fill('Thursday Club');
    await press(page, 'Make the league');
    for (const name of ['Ann', 'Bo', MARKUP]) {
      await page.getByLabel('Add a name').fill(name);
      await press(page, 'Add');
      await page.getByRole('link', { name, exact: true }).waitFor();
    }
    await press(page, 'New invite link');
    await page.getByText('Used 0 times').waitFor();
    await checkPage(page, 'league-people');

    await openTab(page, 'Seasons');
    await press(page, 'New season');
    await page.getByLabel('Name').fill('Winter');
    await page.getByLabel('First day').fill('2020-01-01');
    await page.getByLabel('Last day').fill('2019-01-01');
    await press(page, 'Save the season');
    await page.getByText('A season cannot end before it starts.').waitFor();
    await page.getByLabel('Last day').fill('2999-01-01');
    await saveDialog(page, 'Save the season');

    await openTab(page, 'Nights');
    await press(page, 'New night');
    await page.getByLabel('Place').fill('The Anchor');
    await press(page, 'Save the night');
  }

  /** A phone with no account taps a name, and the organiser approves it. */
  async function checkIn(page, name) {
    const phone = await browser.open(
      await pathIn(page.getByLabel('Check-in link', { exact: true })),
      {
        size: 'phone',
        isSecure: false,
      },
    );
    await press(phone, name);
    await phone.getByText(`Hello, ${name}`).waitFor();
    await press(page, `Approve ${name}`);
    await phone.getByText(`You’re in, ${name}`).waitFor();
    return phone;
  }

  test(
    'an organiser’s evening, from making the league to exporting its standings',
    async () => {
      const olga = await server.account('Olga');
      const page = await browser.open('/leagues/', { as: olga });
      await makeLeague(page);
      const tv = await browser.open(
        await page.getByRole('link', { name: 'TV scoreboard' }).getAttribute('href'),
      );
      const phones = { Ann: await checkIn(page, 'Ann'), Bo: await checkIn(page, 'Bo') };

      await press(page, 'Split into tables');
      await page.getByText(/^Typed/).click();
      await page.getByRole('group', { name: 'Table 1' }).waitFor();
      await saveDialog(page, 'Open the tables');
      const seated = [];
      let gameId;
      for (const [name, phone] of Object.entries(phones)) {
        await phone.waitForURL(/\/play\/\?game=/);
        gameId = new URL(phone.url()).searchParams.get('game');
        const client = server.client({
          token: await phone.evaluate(() => localStorage.getItem('recall-night.token')),
        });
        const { game } = await client.request(`{ game(id: "${gameId}") { mySeat } }`);
        seated[game.mySeat] = Object.assign(client, { name });
        await phone.close();
      }
      await tv.getByText('Gathering').waitFor();
      await finishDistraction(gameId, seated, {
        host: olga,
        winner: seated.findIndex(({ name }) => name === 'Bo'),
      });
      await tv.getByRole('listitem').filter({ hasText: 'Bo1 win2' }).waitFor();

      await press(page, MARKUP);
      await page.getByText('3 people.').waitFor();
      await press(page, 'Next round');
      await page.getByRole('dialog').getByText('Real cards').click();
      await page.getByRole('group', { name: 'Table 1' }).waitFor();
      await checkPage(page, 'league-round');
      await saveDialog(page, 'Open the tables');
      await press(page, 'Type in table 1');
      await press(page.getByRole('dialog'), 'Bo');
      await press(page, 'The rest tied for second');
      await saveDialog(page, 'Save the result');
      await tv.getByRole('listitem').filter({ hasText: 'Bo2 wins5' }).waitFor();
      await checkPage(tv, 'league-tv');
      await checkPage(page, 'league-night');

      await page.getByRole('link', { name: 'Thursday Club' }).click();
      await openTab(page, 'Standings');
      await page.getByRole('table', { name: 'Standings' }).waitFor();
      await checkPage(page, 'league-standings');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        press(page, 'Export CSV'),
      ]);
      expect(download.suggestedFilename()).toBe('Thursday Club Winter standings.csv');
      expect(
        readFileSync(await download.path(), 'utf8')
          .split('\r\n')
          .slice(1),
      ).toEqual(['1,Bo,2,2,5,1,', '2,Ann,2,0,2.5,1,', `3,${MARKUP},1,0,1.5,1,`, '']);
    },
    LONG_TEST_MS,
  );

  test(
    'an import is matched and trimmed in its preview, replaces a corrected game, and is undone',
    async () => {
      const league = await TestLeague.create(await server.account('Ines'), ['Jörg']);
      const address = `/leagues/import/?league=${league.id}`;
      const page = await browser.open(address, { as: league.owner });
      const upload = (text) =>
        page
          .locator('input[type=file]')
          .setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
      const sheet = `Pvm,Game,1st,2nd\n2026-03-04,Azul,Jorg,Bo\n2026-03-11,Azul,Bo,Jorg\n2062-03-11,Skull,Bo,Jorg\n2026-03-18,Azul,Bo,Bo`;
      await upload(sheet);
      await page.getByLabel('Column A').selectOption('DATE');
      await page.getByText('2062-03-11, which is in the future').waitFor();
      await checkPage(page, 'league-import-matches');
      await press(page, 'Count as Jörg');
      await page.getByRole('switch', { name: 'Skull' }).click();
      await press(page, 'Match Bo');
      await page.getByLabel('Name of the new member').fill('Bob');
      await saveDialog(page, 'Use this');
      await page.getByText('Counts as Bob').waitFor();
      await press(page, 'Import 2 results');
      await page.getByRole('link', { name: 'Import', exact: true }).click();

      await upload('Date,Game,1st,2nd\n2026-03-04,Azul,Jorg,Bo\n2026-03-11,Azul,Jorg,Bo');
      await page.getByRole('radio', { name: 'Replace' }).check();
      await page.getByRole('button', { name: 'Import 1 result' }).waitFor();
      await checkPage(page, 'league-import-correction');
      await press(page, 'Import 1 result');
      await page.getByRole('link', { name: 'Import', exact: true }).click();
      expect(await league.standings()).toEqual(['1 Jörg 4', '2 Bob 2']);
      await page.getByRole('button', { name: 'Undo club.csv' }).first().click();
      await saveDialog(page, 'Undo the import');
      await page.getByText('Undone', { exact: true }).waitFor();
      await checkPage(page, 'league-imports');
      expect(await league.standings()).toEqual(['1 Bob 3', '1 Jörg 3']);
    },
    LONG_TEST_MS,
  );

  test(
    'results are imported, corrected and voided, and a newcomer claims their name',
    async () => {
      const league = await TestLeague.create(await server.account('Olga'), ['Ann']);
      const page = await browser.open(`/leagues/import/?league=${league.id}`, {
        as: league.owner,
        size: 'phone',
      });
      const sheet =
        'Date;Name;Place\n03/04/2026;ANN;1\n03/04/2026;Bo;2\n05/04/2026;ann;1\n05/04/2026;Bo;2';
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'april.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
      await press(page, 'Distraction');
      await press(page, 'Day first');
      await page.getByText('1 new member, so check the spelling').waitFor();
      await checkPage(page, 'league-import');
      await press(page, 'Import 2 results');

      await choose(page, 'Ann won on 3 Apr 2026', 'Correct');
      await press(page, 'Move Bo up');
      await checkPage(page, 'league-correct');
      await saveDialog(page, 'Save the result');
      await choose(page, 'Ann won on 5 Apr 2026', 'Void');
      await page.getByText('Void', { exact: true }).waitFor();
      await openTab(page, 'Log');
      await page.getByText('Olga voided a game of Distraction from 5 Apr 2026').waitFor();
      expect(await league.standings()).toEqual(['1 Bo 2', '2 Ann 1']);

      const phone = await browser.open(`/leagues/join/?code=${(await league.invite()).code}`, {
        size: 'phone',
      });
      await press(phone, 'Bo');
      await press(phone, 'That’s me');
      await phone.getByRole('link', { name: 'Bo', exact: true }).click();
      await phone.getByRole('table', { name: 'Head to head' }).waitFor();
      await checkPage(phone, 'league-member');

      const stranger = await browser.open(`/leagues/league/?id=${league.id}`);
      await stranger.getByText('We don’t recall that league').waitFor();
      await openTab(page, 'Settings');
      await page.getByRole('switch').click();
      await stranger.goto(await pathIn(page.getByLabel('Link to the public page')));
      await openTab(stranger, 'Ratings');
      await stranger.getByRole('table', { name: 'Ratings' }).waitFor();
      expect(
        await stranger
          .getByRole('navigation', { name: 'League' })
          .getByRole('link')
          .allTextContents(),
      ).toEqual(['Standings', 'Ratings', 'Seasons']);
    },
    LONG_TEST_MS,
  );

  test(
    'other games show their teams and scores, and can be merged, renamed and listed by a season',
    async () => {
      const league = await TestLeague.create(await server.account('Tia'), ['Ann', 'Bo', 'Cy']);
      const { Ann, Bo, Cy, Tia } = league.ids;
      const play = (title, places, isWon) =>
        league.record('Tia', { kind: 'OTHER', title, places, isWon });
      await play('Bridge', [
        ...[Ann, Bo].map((memberId) => ({ memberId, team: 'North', score: 120 })),
        ...[Cy, Tia].map((memberId) => ({ memberId, team: 'East', score: 90 })),
      ]);
      await play('Pandemic', league.places('Ann=Cy'), false);
      await play('Brige', league.places('Ann=Tia Bo'));
      const page = await browser.open(`/leagues/league/?id=${league.id}&tab=games`, {
        as: league.owner,
        size: 'phone',
      });

      await choose(page, 'Actions for Brige', 'Merge into…');
      await page.getByLabel('The game to keep').selectOption('Bridge');
      await saveDialog(page, 'Merge');
      await page.getByText('2 results · last on 7 Jan 2027').waitFor();
      await choose(page, 'Actions for Pandemic', 'Rename or change');
      await page.getByRole('dialog').getByLabel('Name').fill(MARKUP);
      await saveDialog(page, 'Save');
      await page.getByRole('link', { name: MARKUP }).waitFor();
      await checkPage(page, 'league-games');

      await openTab(page, 'Seasons');
      await press(page, 'New season');
      await page.getByLabel('Name').fill('Cards');
      await page.getByRole('radio', { name: 'Only some' }).check();
      await press(page, 'Bridge');
      await page.getByLabel('Another game').fill('Whist');
      await checkPage(page, 'league-season-games');
      await saveDialog(page, 'Save the season');
      await page.getByText('Only Bridge and Whist count.').waitFor();

      await page.goto(`/leagues/member/?league=${league.id}&id=${Ann}`);
      await page.getByText('North: Ann, Bo (120)').waitFor();
      await page.getByRole('listitem').getByText('Lost', { exact: true }).waitFor();
      await page.getByRole('row', { name: /^Bridge 2 of 2/ }).waitFor();
      await checkPage(page, 'league-member-games');
      await page.getByRole('combobox', { name: 'Game' }).selectOption(MARKUP);
      await page.getByText('North: Ann, Bo (120)').waitFor({ state: 'detached' });
      await page.getByRole('table', { name: 'Head to head' }).waitFor({ state: 'detached' });

      await page.goto(`/leagues/league/?id=${league.id}&season=all&game=pandemic`);
      expect(await page.getByRole('combobox', { name: 'Game' }).inputValue()).toBe(MARKUP);
    },
    LONG_TEST_MS,
  );

  test('a badge that the dashboard has no icon for is still shown', async () => {
    const owner = await server.account('Bea');
    const league = await TestLeague.create(owner);
    const page = await browser.open('/', { as: owner });
    await page.route('/graphql', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll('"PARROT"', '"LUCKY_GUESS"');
      await route.fulfill({ response, body });
    });
    await page.goto(`/leagues/league/?id=${league.id}&tab=records`);
    await page.getByRole('listitem').filter({ hasText: 'Parrot' }).locator('svg').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
  });
});
