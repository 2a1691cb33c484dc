import { expect, test } from '@jest/globals';
import { SystemClock } from '../../server/src/support/clock.ts';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { press } from '../support/play.ts';
import { seededRandom } from '../support/random.ts';
import { useServer } from '../support/server.ts';

const NAMES = ['Ana', 'Benedict', 'Cleo', 'Dev', 'Esme', 'Farouk', 'Greta', 'Hiro', 'Ines', MARKUP];
const TV = { width: 1920, height: 1080 };

async function checkFits(tv, name) {
  const folder = process.env.SCREENSHOT_DIR;
  if (folder) await tv.screenshot({ path: `${folder}/${name}-tv.png`, animations: 'disabled' });
  const height = await tv.evaluate(() => document.documentElement.scrollHeight);
  expect({ name, height }).toEqual({ name, height: TV.height });
}

describeInBrowser('the end of a season', () => {
  const server = useServer({ clock: new SystemClock() });
  const browser = useBrowser(server);

  async function playSeason(olga) {
    const league = await TestLeague.create(olga);
    const memberIds = [];
    for (const name of NAMES) memberIds.push(await league.add(name).then(() => league.ids[name]));
    await mutate(olga, ...league.seasoning({ startsOn: '2020-01-01', endsOn: '2020-03-31' }));
    const random = seededRandom(3);
    for (let game = 0; game < 40; game++) {
      const draw = memberIds.map((memberId) => ({ memberId, luck: random(1000) }));
      const table = draw.sort((a, b) => a.luck - b.luck).slice(0, 4);
      await league.record('Ana Dev', {
        places: table.map(({ memberId }, index) => ({ memberId, place: index + 1 })),
        playedAt: new Date(Date.UTC(2020, 0, 2 + 7 * Math.floor(game / 4), 18, game)).toISOString(),
      });
    }
    return { league, memberIds };
  }

  test('an organiser opens heats and a final from the standings, and the TV crowns the winner and shows the review', async () => {
    const olga = await server.account('Olga');
    const { league, memberIds } = await playSeason(olga);
    const page = await browser.open(`/leagues/league/?id=${league.id}&tab=seasons`, { as: olga });
    await press(page, 'Play the final');
    await press(page, 'Start a night');
    const dialog = page.getByRole('dialog');
    await dialog.getByText('Mark at least two').waitFor();
    const [night] = (await league.read('nights { nodes { id code } }')).nights.nodes;
    await mutate(olga, 'setAttendance', {
      'nightId: ID!': night.id,
      'memberIds: [ID!]!': memberIds,
      'isPresent: Boolean!': true,
    });
    await dialog.getByLabel('Players').fill('8');
    await dialog.getByRole('button', { pressed: true }).first().click();
    await dialog.getByText('Not here, so passed over').waitFor();
    await dialog.getByText('The first 2 of each heat').waitFor();
    await dialog.getByRole('radio', { name: /^Real cards/ }).check();
    await checkPage(page, 'final-dialog');
    await press(dialog, 'Open the heats');

    /** The last seed wins. */
    async function playRound(round, game) {
      const query = `{ night(id: "${night.id}") { tables { round number members { id name } } } }`;
      const tables = (await olga.request(query)).night.tables.filter(
        (each) => each.round === round,
      );
      for (const { number, members } of tables) {
        const places = members
          .reverse()
          .map(({ id }, index) => ({ memberId: id, place: index + 1 }));
        await league.record('Ana Dev', {
          ...game,
          places,
          nightId: night.id,
          round,
          table: number,
          playedAt: new Date().toISOString(),
        });
      }
      return tables[0].members[0].name;
    }

    const tv = await browser.open(`/leagues/tv/?code=${night.code}`, { viewport: TV });
    await tv.getByRole('heading', { name: 'Winter: the heats' }).waitFor();
    await checkFits(tv, 'final-heats');
    await playRound(1);
    await press(page, 'Open the final');
    await dialog.getByRole('group', { name: 'The final' }).waitFor();
    await dialog.getByRole('radio', { name: 'Another game' }).check();
    await dialog.getByLabel('Its title').fill('Catan');
    await press(dialog, 'Open the final');
    await tv.getByRole('heading', { name: 'Winter: the final' }).waitFor();
    await checkFits(tv, 'final-playing');
    await checkPage(page, 'final-night');
    const winner = await playRound(2, { kind: 'OTHER', title: 'Catan' });
    await tv.getByText(`Champion${winner}of Winter`).waitFor();
    await checkFits(tv, 'final-decided');

    await page.getByRole('link', { name: 'Season review' }).click();
    await press(page, 'Name an award');
    await dialog.getByLabel('Award').fill('Best snacks');
    await press(dialog, MARKUP);
    await press(dialog, 'Save the award');
    await page.getByRole('heading', { name: 'Best snacks' }).waitFor();
    await page.getByText('Won the final, at Catan').waitFor();
    await checkPage(page, 'season-review');

    await page.setViewportSize(TV);
    await page.getByRole('link', { name: 'Show on the TV' }).click();
    await page.getByRole('navigation', { name: 'Slides' }).waitFor();
    for (const heading of [
      'Champion',
      'The race for points',
      'The standings',
      'Rivalries',
      'Awards',
    ]) {
      await page.getByRole('heading', { name: heading, exact: true }).waitFor();
      await checkFits(page, `review-${heading}`);
      await page.keyboard.press('ArrowRight');
    }
  }, 300_000);
});
