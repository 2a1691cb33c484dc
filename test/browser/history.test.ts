import { beforeAll, expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { makeMove, openDistraction, playDistraction } from '../support/distraction-api.ts';
import { TestLeague } from '../support/leagues.ts';
import { NoPassApiGame } from '../support/no-pass-api.ts';
import { FRESH } from '../support/no-pass-table.ts';
import { useServer } from '../support/server.ts';

const DAY_MS = 86_400_000;

describeInBrowser('history in the dashboard', () => {
  const server = useServer();
  const browser = useBrowser(server);
  let ada, bo, cy, distraction, noPass;

  beforeAll(async () => {
    ada = await server.account('Ada');
    [bo, cy] = [await server.guest(MARKUP), await server.guest('Cyrielle')];
    const league = await TestLeague.create(ada);
    const { deck } = await ada.request(
      'mutation ($input: CreateDeckInput!) { deck: createDeck(input: $input) { id } }',
      {
        input: { name: MARKUP, visibility: 'PUBLIC', cards: [{ blue: `Say ${MARKUP} twice` }] },
      },
    );
    distraction = await playDistraction([ada, bo, cy], {
      input: { deckId: deck.id },
      minTurns: 10,
      bluffs: (turn) => turn % 4 === 0,
    });

    await server.clock.advance(DAY_MS);
    noPass = await NoPassApiGame.open([ada, bo, cy], {
      input: { phrasesPerCard: 3, leagueId: league.id },
    });
    await noPass.write();
    await noPass.skipReading();
    await noPass.miss(1, 2);
    await noPass.recall(2, 3);
    await noPass.move(2, 'playWildCard', { replacement: FRESH });
    await noPass.miss(0);
    await noPass.getPassFrom(1, 2);
    await server.clock.advance(DAY_MS);
  });

  const rowsOf = (page) => page.getByRole('list', { name: 'Games' }).locator('> li');
  const waitForRows = (page, count) =>
    page.waitForFunction(
      (wanted) => document.querySelectorAll('[aria-label=Games] > li').length === wanted,
      count,
    );
  const caption = (page) => page.getByRole('status', { name: 'What happened' });

  test('filters live in the address, outlast a reload, and can be cleared', async () => {
    const page = await browser.open('/history/', { as: ada });
    await waitForRows(page, 2);
    await checkPage(page, 'history');
    await page.getByLabel('Game', { exact: true }).selectOption('No Pass');
    await page.getByLabel('Player', { exact: true }).selectOption('Cyrielle');
    await page.waitForURL(`/history/?kind=NO_PASS&player=${cy.id}`);
    await page.reload();
    await waitForRows(page, 1);
    expect(await rowsOf(page).innerText()).toMatch(/No Pass.*16 Jan 2027.*1st of 3/s);

    await page.getByLabel('To', { exact: true }).fill('2027-01-15');
    await page.getByRole('heading', { name: 'No game matches' }).waitFor();
    await checkPage(page, 'history-no-match');
    await page.getByRole('button', { name: 'Clear the filters' }).click();
    await waitForRows(page, 2);
    await page.getByLabel('League', { exact: true }).selectOption('Thursdays');
    await waitForRows(page, 1);
    await page.getByLabel('League', { exact: true }).selectOption('Any or none');
    await waitForRows(page, 2);
    await page.getByLabel('To', { exact: true }).fill('2027-01-15');
    await waitForRows(page, 1);
    expect(await rowsOf(page).innerText()).toContain('Distraction');
  });

  test('the list follows a live game through later pages, and its page turns into the replay', async () => {
    const dee = await server.guest('Dee');
    const page = await browser.open('/history/', { as: dee, size: 'phone' });
    await page.getByRole('heading', { name: 'Nothing to remember yet' }).waitFor();
    await checkPage(page, 'history-empty');
    for (let count = 0; count < 21; count++)
      await makeMove(dee, (await openDistraction([dee])).id, 'abandonGame');
    await page.getByRole('button', { name: 'Show more' }).click();
    await waitForRows(page, 21);

    await server.clock.advance(1000);
    const game = await openDistraction([dee]);
    await waitForRows(page, 22);
    await (
      await server.guest('Eve')
    ).request('mutation ($code: String!) { joinGame(code: $code) { id } }', game);
    await rowsOf(page).first().getByText('Eve').waitFor();
    await makeMove(dee, game.id, 'startGame');
    await rowsOf(page).first().getByText('Playing').waitFor();

    await rowsOf(page).first().click();
    expect(await page.getByRole('link', { name: 'Back to my seat' }).getAttribute('href')).toBe(
      `/play/?game=${game.id}`,
    );
    await checkPage(page, 'replay-still-on');
    await makeMove(dee, game.id, 'abandonGame');
    await page.getByText('This game was abandoned, so it has no result.').waitFor();
    await caption(page).getByText('The cards are dealt.').waitFor();
  });

  test('a Distraction replay sets the pile beside each bluff, and keeps its step in the address', async () => {
    const { game } = await ada.request(
      'query ($id: ID!) { game(id: $id) { events(first: 500) { seq ... on NumbersRecited { numbers truePile wasCorrect } ... on PromptDrawn { prompt } } } }',
      distraction,
    );
    const bluffs = game.events.filter((event) => event.wasCorrect === false);
    const { seq, truePile, numbers } = bluffs.at(-1);
    const page = await browser.open(`/history/game/?id=${distraction.id}`, {
      as: cy,
      colorScheme: 'dark',
    });
    const listedBluffs = page
      .getByRole('list', { name: 'Bluffs that got through' })
      .getByRole('listitem');
    await listedBluffs.last().getByRole('button').click();
    expect(await listedBluffs.count()).toBe(bluffs.length);
    await page.waitForURL(`/history/game/?id=${distraction.id}&at=${seq}`);
    await page.reload();
    const comparison = page.getByRole('img', { name: /^The pile/ }).first();
    expect(await comparison.getAttribute('aria-label')).toBe(
      `The pile: ${truePile.join(', ')}. Said: ${numbers.join(', ')}, which is wrong.`,
    );
    const prompts = page.getByRole('list', { name: 'Distractions' }).getByRole('listitem');
    expect(await prompts.count()).toBe(game.events.filter((event) => event.prompt).length);
    expect(await prompts.first().innerText()).toMatch(/Say <img src=x .* twice\s+Quack/);
    await checkPage(page, 'replay-distraction');

    await page.getByRole('slider').press('ArrowRight');
    await caption(page).getByText('stands').waitFor();
    await page.getByRole('slider').press('End');
    await caption(page).getByText('Ada wins!').waitFor();
    await page.getByText('Show the figures').click();
    const lastRow = page.getByRole('row').last().getByRole('cell');
    await lastRow.first().waitFor();
    expect((await lastRow.allInnerTexts()).slice(1)).toEqual(distraction.handSizes.map(String));

    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await caption(page).getByText('drew').waitFor();
  });

  test('a No Pass replay shows each card, swap and wild card, to anyone once the host shares it', async () => {
    const address = `/history/game/?id=${noPass.id}`;
    const visitor = await browser.open(address, { size: 'phone' });
    await visitor.getByRole('heading', { name: 'We don’t recall that game' }).waitFor();

    const host = await browser.open(address, { as: ada, isSecure: false });
    await host.getByRole('button', { name: 'Share' }).click();
    await host.getByRole('switch', { name: 'Public replay' }).click();
    await host.getByText('Anyone with the link can watch it').waitFor();
    await checkPage(host, 'replay-share');
    await host.getByRole('button', { name: 'Copy' }).click();
    await host.getByText('Copied').waitFor();
    await host.getByRole('button', { name: 'Close' }).click();
    // A dialog that closes, and a page that opens, each move the focus a little later.
    await host.goto('/history/');
    await rowsOf(host).first().waitFor();
    await host.evaluate(() => document.body.append(document.createElement('textarea')));
    await host.locator('textarea').press('ControlOrMeta+v');
    expect(await host.locator('textarea').inputValue()).toBe(new URL(address, host.url()).href);

    await visitor.reload();
    await visitor.getByRole('button', { name: 'Go to wild card 1' }).click();
    expect(await visitor.getByRole('list', { name: 'Swaps' }).getByRole('listitem').count()).toBe(
      3,
    );
    const holders = visitor.getByRole('list', { name: 'Cards in hand' }).locator('> li');
    expect(await holders.nth(2).locator('del').innerText()).toBe("Ada's purple banjo");
    expect(await holders.nth(2).innerText()).toContain(`${MARKUP}'s brand-new gizmo`);
    await checkPage(visitor, 'replay-no-pass');
    await visitor.getByRole('button', { name: 'Last step' }).click();
    const { cards } = await noPass.view(
      0,
      '... on NoPassGame { cards { holderSeat phrases { text } } }',
    );
    for (const { holderSeat, phrases } of cards) {
      expect(await holders.nth(holderSeat).locator('li > bdi').allInnerTexts()).toEqual(
        phrases.map(({ text }) => text),
      );
    }
  });

  test('a player’s page shows their memory in both games, and their games', async () => {
    const { playerStatistics } = await ada.request(
      'query ($id: ID!) { playerStatistics(playerId: $id) { distraction { longestPile } } }',
      { id: bo.id },
    );
    const page = await browser.open(`/history/game/?id=${distraction.id}`, { as: ada });
    await page.getByRole('list', { name: 'Placings' }).getByRole('link', { name: MARKUP }).click();
    await page.waitForURL(`/players/?id=${bo.id}`);
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    const figure = (label) =>
      page.locator('dl', { hasText: label }).locator('dd').first().innerText();
    expect(await figure('Longest pile')).toBe(String(playerStatistics.distraction.longestPile));
    await checkPage(page, 'player-distraction');
    await page.getByRole('link', { name: 'No Pass' }).click();
    expect(await figure('Phrases recalled')).toBe('100%');
    await checkPage(page, 'player-no-pass');
    await page.getByRole('link', { name: 'Games', exact: true }).click();
    await waitForRows(page, 2);
    expect(await rowsOf(page).first().innerText()).toContain('2nd of 3');
  });

  test('a game that the dashboard does not know is listed, with its placings', async () => {
    const page = await browser.open('/', { as: ada });
    await page.route('/graphql', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll('"NO_PASS"', '"HIDDEN_NUMBER"');
      await route.fulfill({ response, body });
    });
    await page.goto('/history/');
    await page.getByRole('link', { name: 'Hidden Number' }).click();
    await page.getByText('This dashboard has no replay for Hidden Number.').waitFor();
    expect(await page.getByRole('list', { name: 'Placings' }).locator('li').count()).toBe(3);
    await checkPage(page, 'replay-unknown-game');
    await page.unrouteAll({ behavior: 'wait' });
  });

  test('a page asks a visitor to sign in, and offers another try when the server is out of reach', async () => {
    const visitor = await browser.open('/history/?kind=NO_PASS');
    await visitor.getByRole('heading', { name: 'Sign in to see your games' }).waitFor();
    expect(
      await visitor.getByRole('main').getByRole('link', { name: 'Sign in' }).getAttribute('href'),
    ).toBe('/sign-in/?next=%2Fhistory%2F%3Fkind%3DNO_PASS');

    browser.expectErrors(/ERR_FAILED/);
    const page = await browser.open('/players/?id=nobody', { as: ada });
    await page.getByRole('heading', { name: 'We don’t recall that player' }).waitFor();
    await page.route('/graphql', (route) => route.abort());
    await page.goto(`/history/game/?id=${distraction.id}`);
    await page.getByText('The server cannot be reached.').waitFor();
    await checkPage(page, 'unreachable');
    await page.unroute('/graphql');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('slider').waitFor();
    await page.getByRole('link', { name: 'Account: Ada' }).waitFor();
  });
});
