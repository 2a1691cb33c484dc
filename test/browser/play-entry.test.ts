import { expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import { button, heading, photograph, press, stage, TV, useSdk } from '../support/play.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('the ways into a game', () => {
  const server = useServer({ settings: { publicUrl: 'http://192.168.1.23:4000' } });
  const browser = useBrowser(server);
  const sdk = useSdk(server);

  async function openLobby(host, input) {
    const client = sdk(host);
    return client.follow((await client.createDistractionGame(input)).id);
  }

  test('a game against bots starts in two taps with no account, and waits on the home page', async () => {
    const page = await browser.open('/', { size: 'phone' });
    await checkPage(page, 'home');
    await page
      .getByRole('region', { name: 'No Pass' })
      .getByRole('button', { name: 'Play the bots' })
      .click();
    await button(page, 'Start').waitFor();
    await checkPage(page, 'home-bots');
    await press(page, 'Start');
    await heading(page, 'Write your card');
    await press(page, 'How to play No Pass');
    await page.getByRole('dialog').getByText('wild card').waitFor();
    await page.goto('/');
    await page.getByRole('link', { name: /No Pass Playing .* Bot, .* Bot/ }).click();
    await heading(page, 'Write your card');
  });

  test("a desktop plays by keyboard, against the server's clock, and what is entered is sent at the last moment", async () => {
    const mia = await server.guest('Mia');
    const table = await openLobby(mia, { orangeCards: 0, turnSeconds: 600 });
    await table.startGame();
    const page = await browser.open(`/play/?game=${table.game.id}`, { as: mia, hasClock: true });
    await page.getByRole('timer', { name: /^(5[4-9]\d|600) seconds left/ }).waitFor();
    await page.keyboard.press('d');
    await heading(page, 'Recite the pile');
    const { number } = (await sdk(mia).game(table.game.id)).topCard;
    for (const key of ['9', '0', 'Backspace', String(number)]) await page.keyboard.press(key);
    await checkPage(page, 'desktop-keypad');
    await page.keyboard.press('Enter');
    await press(page, 'Draw a card');
    await press(page, String((number % 9) + 1));
    await page.clock.fastForward(600_000);
    await stage(page).getByText('Wrong at card 1!').waitFor();
  });

  test('the host picks a deck and a league, and the QR code holds the public address', async () => {
    const owner = await server.account('Olga');
    const { deck, league } = await owner.request(`mutation {
      deck: createDeck(input: { name: "Pub", cards: [{ blue: "Sing." }] }) { id }
      league: createLeague(name: "Fridays") { id } }`);
    const page = await browser.open('/host/', { as: owner, size: 'phone' });
    await page.getByLabel('Deck of distractions').selectOption('Pub (1 card)');
    await page.getByLabel('Counts for a league').selectOption('Fridays');
    await page.getByText('Timers and other options').click();
    await page.getByRole('radio', { name: 'Purple' }).check();
    await checkPage(page, 'host');
    await press(page, 'Open the lobby');
    await page.waitForURL('**/play/**');
    const game = await sdk(owner).game(new URL(page.url()).searchParams.get('game'));
    expect(game).toMatchObject({
      deckId: deck.id,
      leagueId: league.id,
      mySeat: 0,
      settings: { spoken: true, color: 'PURPLE' },
    });
    await page.getByLabel(`QR code for http://192.168.1.23:4000/join/?code=${game.code}`).waitFor();
    await checkPage(page, 'phone-lobby');
  });

  test('a wrong code and a taken name are explained, and whoever is removed is told', async () => {
    const table = await openLobby(await server.guest('Mia'));
    const page = await browser.open('/join/?code=XXXXXX', { size: 'phone' });
    await page.getByLabel('Your name').fill('mia');
    await press(page, 'Take a seat');
    await page.getByText('No open game has that code.').waitFor();
    await page.getByLabel('Game code').fill(table.game.code.toLowerCase());
    await press(page, 'Take a seat');
    await page.getByText('Join under another name').waitFor();
    await checkPage(page, 'join');
    await page.getByLabel('Your name').fill('Other Mia');
    await press(page, 'Take a seat');
    await heading(page, 'You’re in!');
    await table.removePlayer(1);
    await page.getByText('The host removed you from this game').waitFor();
  });

  test("a dead phone's seat comes back on another with the host's approval, as a spectator watches from afar", async () => {
    const [mia, ben] = [await server.guest('Mia'), await server.guest('Ben')];
    const table = await openLobby(mia);
    const { id, code } = table.game;
    await sdk(ben).joinGame(code);
    await table.startGame();
    const [host, spare, tv] = await Promise.all([
      browser.open(`/play/?game=${id}`, { as: mia, size: 'phone' }),
      browser.open(`/join/?code=${code}`, { size: 'phone' }),
      browser.open(`/tv/?code=${code}`, TV),
    ]);
    await spare.getByLabel('Your name').fill('Ben again');
    await press(spare, 'Get my seat back');
    await press(spare, 'Ben');
    await spare.getByText('Waiting for the seat of Ben').waitFor();
    await heading(tv, /to draw/);
    expect(await button(tv, 'Hand it over').count()).toBe(0);
    await button(host, 'Hand it over').waitFor();
    await photograph(host, 'seat-request');
    await press(host, 'Hand it over');
    await spare.getByRole('list', { name: 'Seats' }).getByText('You').waitFor();

    await table.abandonGame();
    await Promise.all([spare, tv].map((page) => heading(page, 'No result this time')));
    await checkPage(tv, 'tv-abandoned');
  });
});
