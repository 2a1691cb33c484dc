import { expect, test } from '@jest/globals';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFromMenu,
  heading,
  photograph,
  press,
  recordStage,
  stage,
  TV,
  useSdk,
  whoHas,
} from '../support/play.ts';
import { useServer } from '../support/server.ts';

const NAMES = ['Mia', 'Ben', 'Zoë'];
const NOUNS = ['teapot', 'trombone', 'waffle'];

// The server's clock stands still, so no timer runs out, however slow the machine is. A
// phone's does not, and sends what is entered at the last moment, so turns to recite are long.
describeInBrowser('three phones and a TV', () => {
  const server = useServer();
  const browser = useBrowser(server);
  const sdk = useSdk(server);

  /** The TV hosts, and the three are seated. */
  async function openRoom(create, input) {
    const host = await server.guest('Host');
    const { id, code } = await sdk(host)[create]({ ...input, takeSeat: false });
    const opening = [browser.open(`/tv/?game=${id}`, { as: host, ...TV })];
    for (const name of NAMES) {
      const as = await server.guest(name);
      await sdk(as).joinGame(code);
      opening.push(browser.open(`/play/?game=${id}`, { as, size: 'phone' }));
    }
    const [tv, ...phones] = await Promise.all(opening);
    return { tv, phones };
  }

  /** The same by hand, from nothing: each guest follows the address in the TV's QR code. */
  async function gatherForNoPass(device) {
    const tv = await browser.open('/host/?kind=NO_PASS', { ...TV, ...device });
    await tv.getByRole('radio', { name: 'Apart' }).check();
    await tv.getByRole('radio', { name: 'The TV' }).check();
    await tv.getByText('Timers and other options').click();
    await tv.getByLabel('Phrases on a card').fill('1');
    await press(tv, 'Open the lobby');
    const link = (await tv.getByLabel(/^QR code/).getAttribute('aria-label')).split(' ').at(-1);
    const phones = await Promise.all(
      NAMES.map(() => browser.open(link, { size: 'phone', ...device })),
    );
    for (const [seat, phone] of phones.entries()) {
      await phone.getByLabel('Your name').fill(NAMES[seat]);
      await press(phone, 'Take a seat');
      await heading(phone, 'You’re in!');
    }
    return { tv, phones };
  }

  async function whileOffline(phone, happen) {
    browser.expectErrors(/ERR_INTERNET_DISCONNECTED|WebSocket connection to/);
    const sign = phone.getByText('Reconnecting…');
    await phone.context().setOffline(true);
    await sign.waitFor();
    await happen();
    await phone.context().setOffline(false);
    await sign.waitFor({ state: 'hidden' });
  }

  async function callTime(tv) {
    await chooseFromMenu(tv, 'Call time');
    await press(tv, 'Call time');
    await tv.getByText('Last turn').waitFor();
  }

  async function expectWinner({ tv, phones }, winner) {
    const wins = `${NAMES[phones.indexOf(winner)]} wins!`;
    await Promise.all(
      [tv, ...phones].map((page) => heading(page, page === winner ? 'You win!' : wins)),
    );
    expect(await tv.getByRole('list', { name: 'Placings' }).getByRole('listitem').count()).toBe(3);
  }

  async function inTurnOrder(phones) {
    const first = phones.indexOf(await whoHas(phones, 'Draw a card'));
    return [...phones.slice(first), ...phones.slice(0, first)];
  }

  /** Waits until a pile of this size is on show, and reads its top card. */
  async function topCard(phone, size) {
    const table = stage(phone).filter({ hasText: new RegExp(`(?<!\\d\\d)${size} cards?(?! at)`) });
    return Number((await table.getByRole('img').getAttribute('aria-label')).at(-1));
  }

  async function recite(phone, numbers) {
    for (const number of numbers) await press(phone, String(number));
    await press(phone, /^Recite/);
  }

  const another = (number) => (number % 9) + 1;

  test('play Distraction typed, to a rematch, and each sees what was said once', async () => {
    const room = await openRoom('createDistractionGame', { orangeCards: 0, turnSeconds: 600 });
    const { tv, phones } = room;
    await tv.evaluate(() => {
      Object.assign(window, { spoken: [], tones: 0 });
      speechSynthesis.speak = ({ text }) => window.spoken.push(text);
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    });
    await press(tv, 'Start');
    const [first, second, third] = await inTurnOrder(phones);
    const [onTv, onSecond, onThird] = await Promise.all([tv, second, third].map(recordStage));

    await button(first, 'Draw a card').dblclick();
    const pile = [await topCard(first, 1)];
    expect(await first.getByLabel('Your numbers').innerText()).toBe('');
    await checkPage(first, 'phone-keypad');
    await whileOffline(third, () =>
      recite(first, pile).then(() => button(second, 'Challenge!').waitFor()),
    );
    await onThird.until(() => onThird.of('NumbersRecited').length > 0);
    await onSecond.until(() => onSecond.of('NumbersRecited').length > 0);
    await second.reload();
    for (const phone of [second, third]) await press(phone, 'Let it go');

    expect(await tv.evaluate(() => [window.spoken, window.tones])).toEqual([[], 0]);
    for (const name of ['Sound', 'Read aloud']) await tv.getByRole('switch', { name }).check();
    await press(second, 'Draw a card');
    pile.push(await topCard(second, 2));
    const bluff = [another(pile[0]), pile[1]];
    await recite(second, bluff);
    // The challenge would cut the recitation short on a screen that is behind.
    for (const screen of [onThird, onTv])
      await screen.until(() => screen.of('NumbersRecited').length >= 3);
    await callTime(tv);
    await press(third, 'Challenge!');
    await recite(second, bluff);
    await expectWinner(room, first);

    const said = (screen) => screen.of('NumbersRecited').map((shown) => Number(shown.said));
    expect(said(onThird)).toEqual([pile[0], ...bluff]);
    // The reload may have come while the number was showing, which then gets the rest of its time.
    expect(new Set(said(onSecond))).toEqual(new Set([pile[0]]));
    expect(onSecond.of('NumbersRecited').some((shown) => shown.isEntering)).toBe(false);
    expect(onTv.of('ChallengeSettled').at(-1).pictures).toEqual([
      String(pile[0]),
      'Face-down card',
    ]);
    expect(await tv.evaluate(() => window.spoken)).toEqual(
      expect.arrayContaining([String(bluff[0]), 'Wrong!']),
    );
    expect(await tv.evaluate(() => window.tones)).toBeGreaterThan(0);
    await first.getByRole('list', { name: 'Highlights' }).getByText('Longest pile').waitFor();
    const gameId = new URL(first.url()).searchParams.get('game');
    expect(await first.getByRole('link', { name: 'Replay' }).getAttribute('href')).toBe(
      `/history/game/?id=${gameId}`,
    );
    await checkPage(first, 'phone-results');

    await press(third, 'Rematch');
    await Promise.all([
      heading(tv, 'Who’s playing?'),
      ...phones.map((phone) => heading(phone, 'You’re in!')),
    ]);
  }, 300_000);

  test('play Distraction spoken, where only the proof is entered', async () => {
    const room = await openRoom('createDistractionGame', {
      spoken: true,
      orangeCards: 54,
      turnSeconds: 600,
    });
    const { tv, phones } = room;
    await press(tv, 'Start');
    const [first, second, third] = await inTurnOrder(phones);
    await press(first, 'Draw a card');
    const card = await topCard(first, 1);
    await stage(tv).getByText('Blue distraction').waitFor();
    await checkPage(tv, 'tv-prompt');
    await photograph(first, 'spoken-prompt');
    await whileOffline(second, () =>
      press(first, 'Done').then(() => photograph(second, 'offline')),
    );
    await first.reload();
    await button(first, 'I’ve said it').waitFor();
    await photograph(first, 'spoken-recite');
    await press(first, 'I’ve said it');
    await press(third, 'Let it go');
    await press(second, 'Challenge!');

    await press(first, String(card));
    await chooseFromMenu(tv, 'Pause');
    await heading(first, 'Paused');
    await press(tv, 'Resume');
    await callTime(tv);
    await press(first, /^Recite\s*1 of 1/);
    await expectWinner(room, first);
  }, 300_000);

  async function writeCards(phones) {
    for (const [seat, phone] of phones.entries()) {
      await phone.getByLabel('About').selectOption('Mia’s');
      await phone.getByLabel('Adjective').pressSequentially(`odd ${NOUNS[seat]}`);
      if (seat === 0) await phone.reload();
      await press(phone, 'My card is ready');
    }
  }

  async function enterPhrase(phone, words) {
    await phone.getByRole('radio', { name: 'Mia’s' }).check();
    await phone.keyboard.insertText(words);
    await phone.keyboard.press('Enter');
  }

  async function ask(guesser, name, holder) {
    await press(guesser, new RegExp(`^${name}`));
    await press(holder, /^1 Mia/);
  }

  test('play No Pass typed over plain HTTP, with a wild card', async () => {
    const room = await gatherForNoPass({ isSecure: false });
    const { tv, phones } = room;
    const [mia, ben, zoe] = phones;
    const withheld = () => [isSecureContext, 'randomUUID' in crypto, 'wakeLock' in navigator];
    expect(await zoe.evaluate(withheld)).toEqual([false, false, false]);
    await zoe.waitForFunction(() => document.querySelector('video')?.paused === false);
    const onZoe = await recordStage(zoe);
    await press(tv, 'Start');
    await heading(ben, 'Write your card');
    await checkPage(ben, 'phone-writing');
    await writeCards(phones);

    await onZoe.until(() => onZoe.of('PhraseRead').length === 1);
    await whileOffline(zoe, () => server.clock.advance(10_000));
    await onZoe.until(() => onZoe.of('PhraseRead').length === 3);
    await zoe.reload();
    await server.clock.advance(5000);

    await ask(mia, 'Ben', ben);
    expect(
      (await server.services.live.read(new URL(mia.url()).searchParams.get('game'))).settings
        .guessSeconds,
    ).toBe(20);
    await mia.getByLabel('Noun').waitFor();
    const inputs = await mia
      .locator('input:not([type=radio])')
      .evaluateAll((all) => all.map(({ autocomplete, name }) => [autocomplete, name]));
    expect(inputs).toEqual([
      ['off', ''],
      ['off', ''],
    ]);
    await enterPhrase(mia, 'odd trombone');
    await press(ben, 'Use my wild card');
    await enterPhrase(ben, 'shy accordion');
    await mia
      .getByRole('region', { name: 'The card that you hold' })
      .getByText('shy accordion')
      .waitFor();

    for (const [name, holder, words] of [
      ['Mia', mia, 'shy accordion'],
      ['Zoë', zoe, 'odd waffle'],
    ]) {
      await ask(ben, name, holder);
      await enterPhrase(ben, words);
      await press(holder, 'Pass');
    }
    await expectWinner(room, ben);
    // After those, the last may come again, as it was showing at the reload.
    expect(
      onZoe
        .of('PhraseRead')
        .slice(0, 3)
        .map(({ said }) => said),
    ).toEqual(NOUNS.map((noun) => `Mia's odd ${noun}`));
    expect(
      onZoe
        .of('PhraseRead')
        .slice(3)
        .map(({ said }) => said)
        .join(),
    ).toMatch(/^(Mia's odd waffle)?$/);
    expect(onZoe.of('WildCardPlayed').map(({ said }) => said)).toEqual(["Mia's shy accordion"]);
    // How far a screen has got is kept until its last announcement is over.
    await zoe.waitForFunction(() => localStorage.length === 1);
    expect(await zoe.evaluate(() => Object.keys(localStorage))).toEqual(['recall-night.token']);
  }, 300_000);

  test('play No Pass spoken, where the holder judges and the TV shows no phrase', async () => {
    const room = await openRoom('createNoPassGame', { spoken: true, phrasesPerCard: 1 });
    const { tv, phones } = room;
    const [mia, ben, zoe] = phones;
    await press(tv, 'Start');
    await writeCards(phones);
    for (const [seat, phone] of phones.entries()) {
      await heading(phone, 'Read this out loud');
      await stage(tv).getByText(NAMES[seat]).first().waitFor();
      expect(await tv.locator('main').innerText()).not.toContain('odd');
      if (seat === 0)
        await Promise.all([
          photograph(tv, 'spoken-reading-tv'),
          photograph(phone, 'spoken-reading'),
        ]);
      await press(phone, 'I’ve read it');
    }
    await whileOffline(zoe, () => ask(mia, 'Ben', ben));
    await heading(mia, 'Say phrase 1 of Ben’s card');
    await button(ben, 'No pass').waitFor();
    await checkPage(ben, 'phone-judging');
    await press(ben, 'No pass');
    for (const [name, holder] of [
      ['Mia', mia],
      ['Zoë', zoe],
    ]) {
      await ask(ben, name, holder);
      await press(holder, 'Pass');
    }
    await expectWinner(room, ben);
  }, 300_000);
});
