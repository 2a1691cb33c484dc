import { beforeAll, expect, test } from '@jest/globals';
import { SystemClock } from '../../server/src/support/clock.ts';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { press } from '../support/play.ts';
import { useServer } from '../support/server.ts';

const dialogOf = (page) => page.getByRole('dialog');
const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();

async function tap(page, ...names) {
  for (const name of names) await press(dialogOf(page), name);
}

async function save(page, name = 'Save the result') {
  await tap(page, name);
  await dialogOf(page).waitFor({ state: 'detached' });
}

/** The latest first, as in "Catan: 1 Ann 10, 2 Bo 7". */
async function resultsOf(league) {
  const { results } = await league.read(
    'results { nodes { title isWon places { place score team member { name } } } }',
  );
  return results.nodes.map(({ title, isWon, places }) => {
    const lines = places.map(({ place, member, team, score }) =>
      [place, member.name, team && `of ${team}`, score].filter((each) => each !== null).join(' '),
    );
    return `${title}${isWon === false ? ' lost' : ''}: ${lines.join(', ')}`;
  });
}

describeInBrowser('typing in results', () => {
  const server = useServer({ clock: new SystemClock() });
  const browser = useBrowser(server);
  let olga;
  beforeAll(async () => (olga = await server.account('Olga')));
  const open = (path) => browser.open(path, { as: olga, size: 'phone' });

  test('scores, the same again, teams, a co-operative game and points by hand take a few taps each', async () => {
    const league = await TestLeague.create(olga, ['Ann', 'Bo', 'Cy']);
    const page = await open(`/leagues/league/?id=${league.id}&tab=results`);
    const score = (name, value) => page.getByLabel(`Score of ${name}`).pressSequentially(value);
    async function start(title) {
      await press(page, 'Type in a result');
      await tap(page, 'Another game');
      await page.getByLabel('Title').fill(title);
    }

    await start('Golf');
    await pick(page, 'Low score');
    await tap(page, 'Ann', 'Bo');
    await score('Ann', '12');
    await score('Bo', '-0.05');
    await checkPage(page, 'entry-scores');
    await save(page);

    await press(page, 'Type in a result');
    await tap(page, 'Same again: Golf, with Bo and Ann');
    await score('Ann', '4');
    await score('Bo', '4');
    await save(page);

    await start(MARKUP);
    await pick(page, 'Teams');
    await tap(page, 'Cy', 'Ann', 'Next team', 'Bo', 'Someone else');
    await page.getByLabel('Find or add a name').fill('Di');
    await tap(page, 'Add Di to the league');
    await page.getByRole('button', { name: 'Take Di out' }).waitFor();
    await checkPage(page, 'entry-teams');
    await save(page);

    await start('Fireworks');
    await pick(page, 'Co-op or solo');
    await pick(page, 'Lost');
    await tap(page, 'Cy');
    await save(page);
    expect(await resultsOf(league)).toEqual([
      'Fireworks lost: 1 Cy',
      `${MARKUP}: 1 Ann of 1, 1 Cy of 1, 2 Bo of 2, 2 Di of 2`,
      'Golf: 1 Ann 4, 1 Bo 4',
      'Golf: 1 Bo -0.05, 2 Ann 12',
    ]);

    await press(page, 'Give or take points');
    await page.getByLabel('Member').selectOption('Ann');
    await pick(page, 'Take');
    await page.getByLabel('Reason').fill('Late again');
    await save(page, 'Take the points');
    await page.getByRole('list', { name: 'Points by hand' }).getByText('Late again').waitFor();
    await checkPage(page, 'entry-results');
    await page.getByRole('link', { name: 'Standings' }).click();
    await page.getByRole('row', { name: /Ann.*4\.5 −1 by hand/ }).waitFor();
    await page.goto(`/leagues/league/?id=${league.id}&game=Glof`);
    await page.getByText('This league has no results of Glof').waitFor();
  });

  test('a second screen sees a table’s result, a typed date counts, and a lost reply makes one result', async () => {
    const league = await TestLeague.create(olga, ['Ann', 'Bo']);
    const input = { leagueId: league.id, date: (await league.read('today')).today };
    const { id: nightId } = await mutate(olga, 'createNight', {
      'input: CreateNightInput!': input,
    });
    const round = {
      nightId,
      kind: 'NO_PASS',
      realCards: true,
      tables: [[league.ids.Ann, league.ids.Bo]],
    };
    await mutate(olga, 'openRound', { 'input: OpenRoundInput!': round });
    const page = await open(`/leagues/night/?id=${nightId}`);

    await press(page, 'Type in table 1');
    await tap(page, 'Bo', 'Ann');
    await league.record('Ann Bo', { kind: 'NO_PASS', nightId, round: 1, table: 1 });
    await page.getByText('This table has a result now').waitFor();
    await checkPage(page, 'entry-second-screen');
    await save(page, 'Replace it with mine');
    expect(await resultsOf(league)).toEqual(['No Pass: 1 Bo, 2 Ann']);

    browser.expectErrors(/ERR_FAILED/);
    await press(page, 'Type in a result');
    await tap(page, 'Bo', 'Ann');
    await page.getByLabel('Played at').fill('2024-05-06T21:00');
    await page.getByText('so it will count for 6 May 2024').waitFor();
    await page.route('**/graphql', (route) => route.fetch().then(() => route.abort()));
    await page.setViewportSize({ width: 390, height: 400 });
    await page.getByLabel('Table', { exact: true }).focus();
    await tap(page, 'Save the result');
    const failure = dialogOf(page).getByText('The server cannot be reached');
    await page.waitForFunction(
      (notice) => notice.getBoundingClientRect().top >= 0,
      await failure.elementHandle(),
    );
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await tap(page, 'Move Ann up');
    await save(page);
    expect(await resultsOf(league)).toEqual(['No Pass: 1 Bo, 2 Ann', 'No Pass: 1 Ann, 2 Bo']);
    const { results } = await league.read('results { nodes { date nightId } }');
    expect(results.nodes[1]).toEqual({ date: '2024-05-06', nightId: null });
  });
});
