import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { button, choose, paste, prompt, saved, shows } from '../support/deck-editor.ts';
import { cardsOf, createDeck, editDeck, readDeck, textsOf } from '../support/decks.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { seededRandom } from '../support/random.ts';
import { useServer } from '../support/server.ts';

jest.setTimeout(180_000);

/** `EDITOR_SEEDS=20` makes 20 runs. */
const SEEDS = Array.from(
  { length: Number(process.env.EDITOR_SEEDS ?? 1) },
  (_, index) => index + 1,
);
const STEPS = 30;
const NETWORK_ERRORS = /net::ERR_|WebSocket/;

const pasteHere = (page, text) => paste(page.locator('textarea:focus'), text);

/** Works by the keyboard alone, never looking up, and remembers which cards should be there. */
class Typist {
  /** The cards of each step that was not undone. */
  steps = [];
  undoable = 0;
  count = 0;

  constructor(name, page, network, random) {
    Object.assign(this, { name, page, network, random });
  }

  newCards(count) {
    const cards = Array.from({ length: count }, () => `${this.name} ${++this.count}?`);
    this.steps.push(cards);
    this.undoable++;
    return cards;
  }

  async type() {
    await this.page.keyboard.type(`${this.newCards(1)[0]}\n`, { delay: this.random(30) });
  }

  async paste() {
    const lines = this.newCards(2 + this.random(2)).map((text) => `• ${text}`);
    await pasteHere(this.page, lines.join('\n'));
  }

  async undo() {
    if (this.undoable === 0) return;
    this.undoable--;
    this.steps.pop();
    await this.page.keyboard.press('Control+z');
  }

  dropOut() {
    if (this.network.isDown) this.network.comeBack();
    else this.network.goDown();
  }

  loseAnswer() {
    this.network.loseReplies('editDeck');
  }

  async reload() {
    this.network.comeBack();
    this.undoable = 0;
    await this.page.reload();
    await button(this.page, 'Add a card').click();
  }

  async work() {
    const acts =
      'type type type type type type paste paste undo undo dropOut dropOut loseAnswer'.split(' ');
    const reloadAt = this.random(STEPS);
    await button(this.page, 'Add a card').click();
    for (let step = 0; step < STEPS; step++)
      await this[step === reloadAt ? 'reload' : acts[this.random(acts.length)]]();
    this.network.comeBack();
    await saved(this.page);
  }
}

describeInBrowser('the deck editor', () => {
  const server = useServer();
  const browser = useBrowser(server);
  const networks = [];
  let owner, friend;
  beforeAll(async () => {
    owner = await server.account('Olive');
    friend = await server.account(MARKUP);
  });
  afterEach(() => Promise.all(networks.splice(0).map((network) => network.stop())));
  const open = (deck, as, options) =>
    browser.open(`/decks/deck/?id=${deck.id}`, { as, ...options });
  const stored = async (deck) => textsOf((await readDeck(owner, deck)).cards);

  test.each(SEEDS)(
    'two people type, paste, undo and drop out at random, and lose no card (seed %i)',
    async (seed) => {
      browser.expectErrors(NETWORK_ERRORS);
      const deck = await createDeck(owner, { editors: [friend], cards: cardsOf('Old?/') });
      const typists = await Promise.all(
        [owner, friend].map(async (as, index) => {
          const through = await new FlakyNetwork().start(server.url);
          networks.push(through);
          const page = await open(deck, as, { through });
          return new Typist('AB'[index], page, through, seededRandom(seed * 2 + index));
        }),
      );
      await Promise.all(typists.map((typist) => typist.work()));

      const wanted = ['Old?', ...typists.flatMap(({ steps }) => steps.flat())];
      expect((await stored(deck)).sort()).toEqual(wanted.map((text) => `${text}/`).sort());
      for (const { page } of typists)
        await page.getByText(`${wanted.length} cards`, { exact: true }).waitFor();
    },
  );

  test('a co-editor is shown, and no key lands in their card or replaces a prompt', async () => {
    const deck = await createDeck(owner, { editors: [friend], cards: cardsOf('Old/') });
    const [mine, theirs] = await Promise.all([open(deck, owner), open(deck, friend)]);
    await prompt(mine, 'New card', 'blue').fill('Mine?');
    await shows(theirs, 'Mine?');
    await prompt(theirs, 'New card', 'blue').fill('Theirs?');
    await mine.getByText(`${MARKUP} is on card 3`).waitFor();
    await checkPage(mine, 'deck-co-editor');
    await mine.keyboard.type('\nNext?');
    await prompt(mine, 'Card 1', 'blue').fill('Wrong');
    await mine.keyboard.press('Control+z');
    await mine.keyboard.type('er?');

    await mine.keyboard.press('Control+Enter');
    await prompt(mine, 'Blank row', 'blue').waitFor();
    await mine.getByText('4 cards', { exact: true }).waitFor();
    await pasteHere(
      mine,
      'No.\tBlue\tPurple\n1\t"Say ""hi""."\tHum.\n2\tWhy?\tSit.\n3\tWhy?\tSit.',
    );
    await mine.getByText('Row 4: It is a repeat of row 3.').waitFor();
    await checkPage(mine, 'deck-pasted');
    await pasteHere(mine, '{"cards": [\n"Cut off');
    await mine.getByText('What you pasted was not added. The file is not valid JSON').waitFor();
    await button(mine, 'Discard it').click();
    await prompt(mine, 'Card 3', 'blue').click();
    await pasteHere(mine, '1. One?\n2. Two?');
    await shows(mine, 'Two?');
    await mine.keyboard.press('Control+z');
    await mine.keyboard.press('Control+y');
    await mine.keyboard.type('\nThree?');
    await saved(mine);
    expect((await stored(deck)).join(' ')).toBe(
      'Older?/ Say "hi"./Hum. Why?/Sit. One?/ Two?/ Three?/ Mine?/ Theirs?/ Next?/',
    );

    const doomed = (await readDeck(owner, deck)).cards.find(({ blue }) => blue === 'Three?');
    await editDeck(friend, deck, { remove: { cardId: doomed.id, was: { blue: 'Three?' } } });
    await mine.getByText('8 cards', { exact: true }).waitFor();
    await mine.keyboard.type('Still here?');
    await theirs.close();
    await mine.getByText(`${MARKUP} is on`).waitFor({ state: 'detached', timeout: 10_000 });
    await saved(mine);
    expect((await stored(deck)).at(-1)).toBe('Still here?/');
  });

  test('unsaved cards outlast failed requests and the login, and are not left out in silence', async () => {
    browser.expectErrors(/ERR_FAILED|401|WebSocket/);
    const author = await server.account('Ann');
    const deck = await createDeck(author, { editors: [owner], cards: [] });
    const page = await open(deck, author);
    await prompt(page, 'New card', 'blue').fill('x'.repeat(501));
    await choose(page, 'Export', 'CSV');
    await page.getByText('This would leave out your changes to 1 card.').waitFor();
    await button(page, 'Cancel').click();
    await choose(page, 'Export', 'Cards to print');
    await page.getByText('1 card on 1 sheet').waitFor();
    await page.goBack();

    await page.route('/graphql', (route) => route.abort());
    await prompt(page, 'Card 1', 'blue').fill('Kept?');
    await page.keyboard.press('Enter');
    await pasteHere(page, '- One?\n- Two?');
    const failedReload = page.waitForEvent('requestfailed', (request) =>
      request.postData().includes('query DeckDetails'),
    );
    await owner.request(
      'mutation ($id: ID!) { updateDeck(deckId: $id, input: { name: "New" }) { id } }',
      deck,
    );
    await failedReload;
    await page.keyboard.type('Typed on?');
    await page.getByText('What you pasted becomes cards then.').waitFor();
    await checkPage(page, 'deck-unsaved');

    await author.request('mutation { signOut }');
    await page.unroute('/graphql');
    await page.reload();
    await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await page.getByLabel('Username').fill(author.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Password').press('Enter');
    await shows(page, 'Two?');
    await saved(page);
    expect(await stored(deck)).toEqual(['Kept?/', 'One?/', 'Two?/', 'Typed on?/']);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsaved');
  });

  test('unsaved cards wait for their author while someone else signs in on the device', async () => {
    browser.expectErrors(/ERR_FAILED|WebSocket/);
    const deck = await createDeck(owner, { editors: [friend], cards: [] });
    const page = await open(deck, owner);
    const switchTo = ({ token }) =>
      page.evaluate((value) => {
        localStorage.setItem('recall-night.token', value);
        dispatchEvent(new Event('storage'));
      }, token);
    const warnsOfLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await page.route('/graphql', (route) =>
      route.request().postData().includes('editDeck') ? route.abort() : route.continue(),
    );
    await prompt(page, 'New card', 'blue').fill('Mine?');
    await page.getByText('Your edits are kept on this device').waitFor();
    expect(await warnsOfLeaving()).toBe(true);

    await switchTo(friend);
    await page.getByText('0 cards', { exact: true }).waitFor();
    await page.unroute('/graphql');
    expect(await warnsOfLeaving()).toBe(false);
    await page.reload();
    await prompt(page, 'New card', 'blue').fill('Theirs?');
    await saved(page);
    expect(await stored(deck)).toEqual(['Theirs?/']);

    await switchTo(owner);
    await shows(page, 'Mine?');
    await saved(page);
    expect((await stored(deck)).sort()).toEqual(['Mine?/', 'Theirs?/']);
  });
});
