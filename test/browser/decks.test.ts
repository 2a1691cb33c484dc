import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, jest, test } from '@jest/globals';
import {
  checkPage,
  describeInBrowser,
  MARKUP,
  screenshot,
  useBrowser,
} from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { button, choose, paste, prompt, saved, shows } from '../support/deck-editor.ts';
import { cardsOf, createDeck, editDeck, readDeck, reword, textsOf } from '../support/decks.ts';
import { playDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

jest.setTimeout(180_000);

const fixture = (name) => fileURLToPath(new URL(`../decks/fixtures/${name}`, import.meta.url));
describeInBrowser('decks in the browser', () => {
  const server = useServer();
  const browser = useBrowser(server);
  let owner, friend;
  beforeAll(async () => {
    owner = await server.account('Olive');
    friend = await server.account(MARKUP);
  });
  const open = (deck, as, options) =>
    browser.open(`/decks/deck/?id=${deck.id}`, { as, ...options });
  const stored = async (deck) => textsOf((await readDeck(owner, deck)).cards);

  test('a newcomer signs up, imports a file, edits the deck and exports it', async () => {
    const page = await browser.open('/decks/import/', { isSecure: false });
    await page.getByRole('link', { name: 'Make an account' }).click();
    await page.getByLabel('Username').fill('newcomer');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Password').press('Enter');

    await page.getByLabel('Choose a file').setInputFiles(fixture('document.pdf'));
    await page.getByText('This file is a PDF.').waitFor();
    await screenshot(page, 'deck-import-refused');
    await button(page, 'Choose another').click();
    await checkPage(page, 'deck-import');
    await page.getByLabel('Choose a file').setInputFiles(fixture('one-per-line.txt'));
    await page.getByText('It is a repeat of row 2.').waitFor();
    await checkPage(page, 'deck-import-preview');
    await button(page, 'Import').click();

    await prompt(page, 'New card', 'blue').click();
    await page.keyboard.type('=1+1?');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Hum.\nbark twice.');
    await page.getByText('Same as card 4').waitFor();
    await saved(page);
    await checkPage(page, 'deck-editor');
    await page.keyboard.press('Control+z');
    const download = page.waitForEvent('download');
    await choose(page, 'Export', 'CSV');
    expect((await download).suggestedFilename()).toBe('one-per-line.csv');
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
      /\r\nBark twice\.,\r\n'=1\+1\?,Hum\.\r\n$/,
    );
  });

  test('pasted text with its own separator replaces a deck, after showing what would go', async () => {
    const deck = await createDeck(owner);
    const page = await browser.open(`/decks/import/?id=${deck.id}`, { as: owner, size: 'phone' });
    await page.getByLabel('Pasted text').fill(`Hum. :: Why?\n${MARKUP} :: New?`);
    await button(page, 'Preview').click();
    await page.getByLabel('Separator').selectOption('Something else');
    await page.getByLabel('Text between the columns').fill('::');
    await page.getByLabel('Blue prompts').selectOption('2');
    await page.getByLabel('Purple prompts').selectOption('1');
    await page.getByLabel('Header row').fill('1');
    await page.getByText('Row 1 is the header.').waitFor();
    expect(await page.getByLabel('Blue prompts').inputValue()).toBe('2');
    await page.getByLabel('Header row').fill('0');
    await page.getByText('Replace its cards').click();
    await page.getByText('1 card to add, 1 to keep, 2 to go').waitFor();
    await checkPage(page, 'deck-import-replace');
    await button(page, 'Replace the cards').click();
    await shows(page, MARKUP);
    expect(await stored(deck)).toEqual(['Why?/Hum.', `New?/${MARKUP}`]);
  });

  test('co-editors see each other’s edits, settle a conflict, and undo only their own', async () => {
    const deck = await createDeck(owner);
    const mine = await open(deck, owner);
    await mine.getByRole('link', { name: 'Sharing' }).click();
    await mine.getByLabel('Invite a co-editor').fill(friend.username);
    await button(mine, 'Invite').click();
    await button(mine, `Remove ${MARKUP}`).waitFor();
    await checkPage(mine, 'deck-sharing');
    await mine.getByRole('link', { name: 'Cards' }).click();
    const theirs = await open(deck, friend);

    await prompt(mine, 'Card 1', 'blue').fill('Mine?');
    await prompt(theirs, 'Card 1', 'purple').fill(MARKUP);
    await Promise.all([shows(theirs, 'Mine?'), shows(mine, MARKUP)]);
    await button(mine, 'Undo').click();
    await shows(theirs, 'Why?');

    // With its requests cut off, one page cannot hear of the other's edit in time.
    browser.expectErrors(/ERR_FAILED/);
    await mine.route('/graphql', (route) => route.abort());
    await prompt(mine, 'Card 2', 'blue').fill('My wording?');
    await mine.getByText('Your edits are kept').waitFor();
    await screenshot(mine, 'deck-offline');
    await prompt(theirs, 'Card 2', 'blue').fill('Their wording?');
    await saved(theirs);
    await mine.unroute('/graphql');
    await mine.getByRole('alert').getByText('Their wording?').waitFor();
    await checkPage(mine, 'deck-conflict');
    await button(mine, 'Keep mine').click();
    await shows(theirs, 'My wording?');
    expect(await stored(deck)).toEqual([`Why?/${MARKUP}`, 'My wording?/Sit.', 'Who?/']);

    await mine.getByRole('link', { name: 'Sharing' }).click();
    await button(mine, `Remove ${MARKUP}`).click();
    await theirs.getByText('We don’t recall that deck').waitFor();
  });

  test('5,000 pasted cards are saved, searched and reordered, with few of them drawn', async () => {
    const deck = await createDeck(owner, { cards: [] });
    const page = await open(deck, owner);
    await prompt(page, 'New card', 'blue').waitFor();
    await screenshot(page, 'deck-empty');
    const lines = Array.from(
      { length: 5000 },
      (_, index) => `Why ${index + 1}?\tCount to ${index + 1}.`,
    );
    await paste(prompt(page, 'New card', 'blue'), lines.join('\n'));
    await page.getByText('5,000 cards', { exact: true }).waitFor();
    expect(await page.getByRole('row').count()).toBeLessThan(50);

    await prompt(page, 'Card 5000', 'blue').press('Enter');
    await page.getByText('A deck holds 5,000 cards, and this one is full.').waitFor();

    await page.evaluate(() => scrollTo(0, 0));
    await prompt(page, 'Card 1', 'blue').press('Alt+ArrowDown');
    await page
      .getByRole('rowheader', { name: '4', exact: true })
      .dragTo(page.getByRole('rowheader', { name: '3', exact: true }));
    await page.getByLabel('Find a prompt').fill('count to 4999');
    await choose(page, 'Card 4999: move, insert or delete', 'Move to the top');
    await prompt(page, 'Card 1', 'purple').fill('Found.');
    await saved(page);
    const { cards } = await readDeck(owner, deck);
    expect(cards).toHaveLength(5000);
    expect(cards.slice(0, 5).map((card) => card.blue)).toEqual(
      [4999, 2, 1, 4, 3].map((n) => `Why ${n}?`),
    );
    expect(cards[0].purple).toBe('Found.');
  });

  test('an earlier version is restored, and statistics and printed cards keep markup as text', async () => {
    const deck = await createDeck(owner, {
      name: MARKUP,
      description: MARKUP,
      cards: cardsOf(`${MARKUP}/Hum.`),
    });
    const input = { deckId: deck.id, orangeCards: 54 };
    await playDistraction([owner, friend], { input, bluffs: () => true });
    await editDeck(owner, deck, reword(deck.cards[0], 'purple', 'Sing.'), {
      add: { blue: 'Why?' },
    });
    await editDeck(owner, deck, { add: { blue: 'Who?' } });
    const page = await open(deck, owner);
    await page.getByRole('link', { name: 'Statistics' }).click();
    await page.getByRole('cell', { name: `Blue ${MARKUP}` }).waitFor();
    await checkPage(page, 'deck-statistics');

    await page.getByRole('link', { name: 'Versions' }).click();
    await page.getByRole('deletion').getByText('Hum.').waitFor();
    await page.getByRole('link', { name: 'Version 3 2 added, 1 changed' }).waitFor();
    await button(page, 'Name it').click();
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await button(page, 'Save').click();
    await page.getByRole('link', { name: `${MARKUP} 2 added` }).waitFor();
    await checkPage(page, 'deck-versions');
    await page.getByText('Show every save').click();
    await page.getByRole('link', { name: 'Version 2' }).waitFor();
    await page.getByRole('link', { name: 'Version 1' }).click();
    await page.getByRole('heading', { name: 'Version 1' }).waitFor();
    await button(page, 'Restore this version').click();
    await button(page, 'Restore it').click();
    await page.getByRole('heading', { name: 'Version 4' }).waitFor();
    expect(await stored(deck)).toEqual([`${MARKUP}/Hum.`]);

    await choose(page, 'Export', 'Cards to print');
    await page.getByRole('list', { name: 'Sheet 1' }).getByText(MARKUP).waitFor();
    await checkPage(page, 'deck-print');
    expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  test('the built-in deck is found, forked, renamed, deleted and restored', async () => {
    const page = await browser.open('/decks/?tab=public', { as: friend });
    await page.getByLabel('Search decks').fill('RECALL');
    const builtIn = page.getByRole('main').getByRole('link', { name: 'Recall Night' });
    await builtIn.waitFor();
    await checkPage(page, 'deck-list');
    await builtIn.click();
    // The list gives the count of cards too.
    await button(page, 'Fork').waitFor();
    await page.getByText('50 cards').waitFor();
    expect(await page.getByRole('textbox').count()).toBe(0);
    await checkPage(page, 'deck-built-in');

    await button(page, 'Fork').click();
    await choose(page, 'More', 'Rename or describe');
    await page.getByLabel('Name', { exact: true }).fill('Ours');
    await page.getByLabel('Language').selectOption('German');
    await page.getByLabel('Written for').selectOption('A classroom');
    const id = new URL(page.url()).searchParams.get('id');
    await friend.request(
      'mutation ($id: ID!) { updateDeck(deckId: $id, input: { description: "Meanwhile" }) { id } }',
      { id },
    );
    await checkPage(page, 'deck-details');
    await button(page, 'Save').click();
    await page.getByRole('heading', { name: 'Ours' }).waitFor();
    expect(await readDeck(friend, { id }, 'description language audience')).toEqual({
      description: 'Meanwhile',
      language: 'de',
      audience: 'CLASSROOM',
    });
    await choose(page, 'More', 'Delete');
    await button(page, 'Delete the deck').click();
    await page.getByText('This deck is deleted.').waitFor();
    await page.goto('/decks/?tab=deleted');
    await page.getByRole('link', { name: 'Ours' }).click();
    await button(page, 'Restore').click();
    await prompt(page, 'Card 1', 'blue').waitFor();
  });
});
