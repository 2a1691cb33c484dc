import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { SIZES } from '../browser.ts';
import { mutate, TestLeague } from '../leagues.ts';
import { TV, useSdk } from '../play.ts';
import { Device } from './device.ts';

const LONG_TEST_MS = 180_000;

/** The tests that every supported browser passes. `start(size)` gives a driver for a new device. */
export function testAnEvening(server, browserName, start) {
  const sdk = useSdk(server);
  let phone;
  let tv;
  beforeAll(async () => {
    const open = async (size, name) => new Device(await start(size), `${browserName}-${name}`);
    [phone, tv] = await Promise.all([open(SIZES.phone, 'phone'), open(TV.viewport, 'tv')]);
  }, LONG_TEST_MS);
  afterEach(async () => expect([await phone.errors(), await tv.errors()]).toEqual([[], []]));
  afterAll(() => Promise.all([phone, tv].map((device) => device?.driver.close())));

  /** Ben hosts from a program, and Mia joins on the phone as a new guest. */
  async function gather(create, input) {
    const ben = sdk(await server.guest('Ben'));
    const { id, code } = await ben[create](input);
    await phone.open(`${server.url}/icon.svg`);
    await phone.driver.evaluate('localStorage.clear()');
    await phone.open(`${server.url}/join/?code=${code}`);
    await phone.fill(/^Your name/, 'Mia');
    await phone.check('join');
    await phone.tap(/^Take a seat/);
    await phone.shows(/You’re in!/);
    await tv.open(`${server.url}/tv/?code=${code}`);
    await tv.shows(/Mia/);
    await Promise.all([phone.check('lobby'), tv.check('lobby')]);
    const table = await ben.follow(id);
    await table.startGame();
    return table;
  }

  const whenAble = (table, move) => phone.waitFor(`${move} for Ben`, async () => table.can(move));

  test(
    'a guest joins and plays Distraction to its end, and the TV follows',
    async () => {
      const ben = await gather('createDistractionGame', { orangeCards: 0, turnSeconds: 600 });
      await phone.waitFor('start', async () => ben.game.status === 'PLAYING');
      const pile = [];
      if (ben.can('DRAW_CARD')) {
        await ben.drawCard();
        await whenAble(ben, 'RECITE');
        pile.push(ben.game.topCard.number);
        await ben.recite(pile);
        await phone.tap(/^Let it go/);
      }
      await phone.tap(/^Draw a card/);
      await phone.waitFor('card', async () => ben.game.pileSize > pile.length);
      pile.push(ben.game.topCard.number);
      await Promise.all([phone.check('keypad'), tv.check('distraction')]);
      async function recite() {
        for (const number of pile) await phone.tap(RegExp(`^${number}$`));
        await phone.tap(/^Recite/);
      }
      await recite();
      await whenAble(ben, 'CHALLENGE');
      await ben.callTime();
      await ben.challenge();
      await recite();
      await Promise.all([phone.shows(/You win!/), tv.shows(/Mia wins!/)]);
      await Promise.all([phone.check('results'), tv.check('results')]);
    },
    LONG_TEST_MS,
  );

  test(
    'a guest writes a card for No Pass, and hears it read',
    async () => {
      const ben = await gather('createNoPassGame', { phrasesPerCard: 1 });
      await phone.shows(/Write your card/);
      await phone.fill(/^Adjective/, 'odd');
      await phone.fill(/^Noun/, 'teapot');
      await phone.check('writing');
      await phone.tap(/^My card is ready/);
      await ben.writeCard([{ personSeat: 0, adjective: 'shy', noun: 'waffle' }]);
      await tv.shows(/odd teapot|shy waffle/);
      await Promise.all([phone.check('reading'), tv.check('reading')]);
    },
    LONG_TEST_MS,
  );

  test(
    'a member checks in to a league’s night, and its TV shows who is here',
    async () => {
      const olga = await server.account('Olga');
      const league = await TestLeague.create(olga, ['Ann', 'Bo']);
      const input = { 'input: CreateNightInput!': { leagueId: league.id, date: '2027-01-15' } };
      const { id, code } = await mutate(olga, 'createNight', input, '{ id code }');
      await tv.open(`${server.url}/leagues/tv/?code=${code}`);
      await tv.shows(/Scan, and tap your name/);
      await phone.open(`${server.url}/leagues/check-in/?code=${code}`);
      await phone.shows(/Tap your name/);
      await phone.check('check-in');
      await phone.tap(/Ann$/);
      await phone.shows(/Hello, Ann/);
      const waiting = 'query ($id: ID!) { night(id: $id) { checkIns { player { id } } } }';
      const [{ player }] = (await olga.request(waiting, { id })).night.checkIns;
      await mutate(olga, 'answerCheckIn', {
        'nightId: ID!': id,
        'playerId: ID!': player.id,
        'approve: Boolean!': true,
      });
      await Promise.all([phone.shows(/You’re in, Ann/), tv.shows(/Ann/)]);
      await tv.check('night');
    },
    LONG_TEST_MS,
  );
}
