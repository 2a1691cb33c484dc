import { expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import { button, chooseFromMenu, heading, photograph, press, TV, useSdk } from '../support/play.ts';
import { pass } from '../support/presence.ts';
import { useServer } from '../support/server.ts';

const seats = (page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
const shows = (page, text) => page.getByText(text).first().waitFor();
const startsWith = (text) => expect.stringMatching(`^${text}`);

/** Of each name that starts like another, the letters of its end that lie inside its box. */
const endsInSight = (boxes) =>
  boxes.evaluateAll((each) =>
    each.map((box) => {
      const { right } = box.getBoundingClientRect();
      const text = box.querySelector('[dir] > span + span').firstChild;
      const range = document.createRange();
      return [...text.data]
        .filter((_letter, index) => {
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          return range.getBoundingClientRect().right <= right + 1;
        })
        .join('');
    }),
  );

describeInBrowser('people come and go', () => {
  const server = useServer();
  const browser = useBrowser(server);
  const sdk = useSdk(server);
  const phoneOf = (as, { id }) => browser.open(`/play/?game=${id}`, { as, size: 'phone' });

  async function seatAll({ code }, names) {
    const people = [];
    for (const name of names) {
      people.push(await server.guest(name));
      await sdk(people.at(-1)).joinGame(code, name);
    }
    return people;
  }

  async function comeLate({ code }, name) {
    const page = await browser.open(`/join/?code=${code}`, { size: 'phone' });
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Take a seat');
    return page;
  }

  test('a table whose host has gone sees that, takes over, and keeps its seats from strangers', async () => {
    const mia = await server.guest('Mia');
    const game = await sdk(mia).createDistractionGame();
    const [ben, cy] = await seatAll(game, ['Ben', 'Cy']);
    const [host, phone, other, tv] = await Promise.all([
      ...[mia, ben, cy].map((player) => phoneOf(player, game)),
      browser.open(`/tv/?code=${game.code}`, TV),
    ]);
    await Promise.all([
      heading(host, 'Who’s playing?'),
      heading(other, 'You’re in!'),
      heading(tv, 'Who’s playing?'),
    ]);
    await phone.getByText('Waiting for Mia to start.', { exact: true }).waitFor();
    await host.close();
    while (!(await button(phone, 'Take over as host').isVisible())) await pass(5, server);
    await seats(tv)
      .filter({ hasText: /Mia.*Offline/ })
      .waitFor();
    await checkPage(phone, 'host-gone');
    await photograph(tv, 'host-gone-tv');
    await press(phone, 'Take over as host');
    await shows(other, /Ben.* host/);
    await press(phone, 'Start');
    await heading(tv, /to draw/);
    expect(await seats(tv).filter({ hasText: 'Offline' }).allInnerTexts()).toEqual([
      expect.stringContaining('Mia'),
    ]);

    await sdk(await server.guest('Stranger')).requestSeat(game.code, 2);
    await shows(phone, 'While Cy is connected, only they can hand it over.');
    expect(await button(phone, 'Hand it over').count()).toBe(0);
    await button(other, 'Hand it over').waitFor();
    await Promise.all([
      photograph(phone, 'request-host'),
      photograph(other, 'request-holder'),
      photograph(tv, 'offline-tv'),
    ]);
    await press(other, 'Decline');

    await chooseFromMenu(phone, 'Remove a player');
    await press(phone, 'Cy');
    await press(phone, 'Remove');
    await shows(other, 'The host removed you from this game.');
    await seats(tv)
      .filter({ hasText: /Cy.*Removed/ })
      .waitFor();
    await photograph(other, 'removed');
    await (await sdk(mia).follow(game.id)).leaveGame();
    await heading(tv, 'Ben wins!');
    expect(await tv.getByRole('list', { name: 'Placings' }).innerText()).toMatch(
      /Mia\s+left the game[^]*Cy\s+was removed/,
    );
  }, 300_000);

  test('a latecomer is told so and waits, and a rematch of another game seats them', async () => {
    const owner = await server.guest('Host');
    const game = await sdk(owner).createNoPassGame({ takeSeat: false });
    const [mia] = await seatAll(game, ['Mia', 'Ben']);
    const [tv, phone] = await Promise.all([
      browser.open(`/tv/?game=${game.id}`, { as: owner, ...TV }),
      phoneOf(mia, game),
    ]);
    await shows(phone, 'Waiting for the host to start.');
    await press(tv, 'Start');
    await heading(phone, 'Write your card');
    await chooseFromMenu(tv, 'Leave the game');
    expect(await tv.getByRole('dialog').innerText()).toMatch(
      /game\?\s+Mia becomes the host\.\s+Cancel/,
    );
    await press(tv, 'Cancel');

    const late = await comeLate(game, 'Zoë');
    await shows(late, 'This game has started, so you are watching.');
    await checkPage(late, 'latecomer');
    await press(late, 'Join the next game');
    await shows(late, 'You are 1st in line for the next game.');
    await chooseFromMenu(tv, 'Call time');
    await press(tv, 'Call time');
    await shows(phone, 'The leaders were level, so lots were drawn.');
    await Promise.all([
      photograph(phone, 'by-lot'),
      photograph(tv, 'by-lot-tv'),
      photograph(late, 'in-line'),
    ]);

    await press(tv, 'Change the game');
    await tv.getByRole('radio', { name: 'Distraction' }).check();
    await tv.getByRole('radio', { name: 'In one room' }).check();
    await checkPage(tv, 'change-game');
    await press(tv, 'Open the lobby');
    for (const page of [phone, late]) await heading(page, 'You’re in!');
    await shows(tv, 'Spoken, in one room');
    expect([await tv.locator('header b').innerText(), await seats(tv).count()]).toEqual([
      'Distraction',
      3,
    ]);
  }, 300_000);

  test('a thirteenth is told that the game is full, and names that start alike can be told apart', async () => {
    const host = sdk(await server.guest('Alexandra Johnson'));
    const game = await host.createDistractionGame();
    await seatAll(game, [
      'Alexandra Jones',
      ...Array.from({ length: 10 }, (_, index) => `Christopher ${index}`),
    ]);
    const late = await comeLate(game, 'Zoë');
    await shows(late, 'This game is full, so you are watching.');
    await (await host.follow(game.id)).startGame();
    await heading(late, /to draw/);
    await photograph(late, 'names-alike');
    const inSight = await endsInSight(seats(late).locator('bdi'));
    expect(new Set(inSight.filter(Boolean)).size).toBe(12);
  }, 300_000);

  test('a watcher sees whose card each seat holds, and gives a name to join the next game', async () => {
    const host = sdk(await server.guest('Host'));
    const game = await host.createNoPassGame({ takeSeat: false, phrasesPerCard: 1 });
    const [first] = await seatAll(game, [
      'Alexandra-Maria Johnson',
      'Alexandra-Maria Jones',
      'Ben',
    ]);
    const table = await host.follow(game.id);
    await table.startGame();
    const late = await browser.open(`/join/?code=${game.code}`, { size: 'phone' });
    await press(late, 'Get my seat back');
    await late.getByRole('dialog').waitFor();
    await late.keyboard.press('Escape');
    await press(late, 'Join the next game');
    await late.getByLabel('Your name').fill('Zoë');
    await photograph(late, 'name-for-next-game');
    await press(late, 'Get in line');
    await shows(late, 'You are 1st in line for the next game.');

    while (table.can('ADVANCE')) await table.advance();
    await (await sdk(first).follow(game.id)).pickPlayer(1);
    // The question and the guess both run out, so these two swap cards.
    while ((await host.game(game.id)).holders[0].authorSeat === 0) await pass(5, server);
    await shows(late, 'Jones’s card');
    await photograph(late, 'cards-alike');
    const notes = seats(late).locator('bdi + span', { hasText: 'Alexandra' });
    expect(await endsInSight(notes.first())).toEqual([startsWith('Jones')]);
    // In the strip, the guesser's tags take up the other one's line.
    await press(late, 'Show the seats in full');
    await photograph(late, 'cards-alike-in-full');
    expect(await endsInSight(notes)).toEqual(['Jones', 'Johnson'].map(startsWith));

    await table.abandonGame();
    expect((await host.rematch(game.id)).seats.at(-1).name).toBe('Zoë');
  }, 300_000);
});
