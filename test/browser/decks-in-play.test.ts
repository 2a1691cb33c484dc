import { expect, jest, test } from '@jest/globals';
import { SystemClock } from '../../server/src/support/clock.ts';
import { newAdmin } from '../support/accounts.ts';
import { checkPage, describeInBrowser, screenshot, useBrowser } from '../support/browser.ts';
import { cardsOf, createDeck, readDeck, textsOf } from '../support/decks.ts';
import { makeMove, openDistraction, playDistraction } from '../support/distraction-api.ts';
import { button, heading, press, stage, TV } from '../support/play.ts';
import { useServer } from '../support/server.ts';

jest.setTimeout(180_000);

describeInBrowser('decks in play', () => {
  const server = useServer({ clock: new SystemClock() });
  const browser = useBrowser(server);
  const gameOf = async (client, page, fields) => {
    await page.waitForURL(/game=/);
    const id = new URL(page.url()).searchParams.get('game');
    return (
      await client.request(`{ game(id: "${id}") { id ... on DistractionGame { ${fields} } } }`)
    ).game;
  };

  test('a host mixes decks for a short family game, and is offered the other colour after it', async () => {
    const ann = await server.guest('Ann');
    const page = await browser.open('/host/', { as: ann, size: 'phone' });
    await page.getByText('Apart, or with bots').click();
    await press(page, 'Mix in another deck');
    await page.getByLabel('Deck 2 of the mix').selectOption('built-in-quiet');
    await page.getByLabel('Family game').check();
    await page.getByText('Timers and other options').click();
    await page.getByLabel('Cards each').fill('3');
    await checkPage(page, 'host-mixed');
    await press(page, 'Open the lobby');
    const FIELDS = 'deckIds isFamily color settings { handSize }';
    const chosen = {
      deckIds: ['built-in', 'built-in-quiet'],
      isFamily: true,
      settings: { handSize: 3 },
    };
    const game = await gameOf(ann, page, FIELDS);
    expect(game).toMatchObject({ ...chosen, color: 'BLUE' });

    await makeMove(ann, game.id, 'startGame');
    await makeMove(ann, game.id, 'callTime');
    const { topCard, prompt } = (await makeMove(ann, game.id, 'drawCard')).game;
    if (prompt) await makeMove(ann, game.id, 'answerDistraction');
    await makeMove(ann, game.id, 'recite', { numbers: [topCard.number] });
    await button(page, 'Rematch in purple').waitFor();
    await screenshot(page, 'results-other-colour');
    await press(page, 'Rematch in purple');
    await page.waitForURL((url) => !url.href.includes(game.id));
    expect(await gameOf(ann, page, FIELDS)).toMatchObject({ ...chosen, color: 'PURPLE' });
  });

  test("a prompt is read in its deck's language, flagged and swapped, and its editor mends it", async () => {
    const [owner, ann] = [await server.account('Olive'), await server.guest('Ann')];
    const deck = await createDeck(owner, {
      visibility: 'UNLISTED',
      language: 'de',
      cards: cardsOf('Warum?/', 'Wieso?/'),
    });
    const { id } = await openDistraction([ann], { deckId: deck.id, orangeCards: 54 });
    await makeMove(ann, id, 'startGame');
    const phone = await browser.open(`/play/?game=${id}`, { as: ann, size: 'phone' });
    const tv = await browser.open(`/tv/?game=${id}`, { as: ann, ...TV });
    await tv.evaluate(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ lang, text }) => window.spoken.push(`${lang}: ${text}`);
    });
    await tv.getByLabel('Read aloud').check();

    const { prompt } = (await makeMove(ann, id, 'drawCard')).game;
    await tv.waitForFunction((said) => window.spoken.includes(said), `de: ${prompt}`);
    expect(await tv.evaluate(() => window.spoken)).toContain('en: A distraction for Ann: ');
    await screenshot(tv, 'tv-prompt-menu');
    await press(phone, 'Swap or flag');
    await phone.getByRole('menuitem', { name: 'Flag as unclear' }).click();
    await phone.getByText('Flagged for the deck’s editors').waitFor();
    await screenshot(phone, 'phone-prompt-menu');
    await press(phone, 'Swap or flag');
    await phone.getByRole('menuitem', { name: 'Swap it for another' }).click();
    const other = prompt === 'Warum?' ? 'Wieso?' : 'Warum?';
    await stage(phone).getByText(other).waitFor();
    await button(phone, 'Flag').waitFor();

    const editor = await browser.open(`/decks/deck/?id=${deck.id}`, { as: owner });
    await editor.getByRole('link', { name: 'Flags (1)' }).click();
    await editor.getByText('flagged by 1 player as unclear').waitFor();
    await checkPage(editor, 'deck-flags');
    await press(editor, 'Mend');
    await editor.getByRole('textbox', { name: 'Prompt' }).fill('Weshalb?');
    await press(editor, 'Save');
    await editor.getByText('No prompt is flagged').waitFor();
    expect(textsOf((await readDeck(owner, deck)).cards).sort()).toEqual(
      ['Weshalb?/', `${other}/`].sort(),
    );

    await playDistraction([owner, ann], { input: { deckId: deck.id, orangeCards: 54 } });
    await editor.getByRole('link', { name: 'Statistics' }).click();
    await editor.getByText('Too early to tell').first().waitFor();
    await checkPage(editor, 'deck-effects');
  });

  test('a deck is found by its labels and reported, and an admin unpublishes it', async () => {
    const [owner, admin] = [await server.account('Olive'), await newAdmin(server)];
    const labels = { visibility: 'PUBLIC', language: 'de', audience: 'CHILDREN' };
    const deck = await createDeck(owner, { ...labels, name: 'Für Kinder' });
    const page = await browser.open('/decks/', { as: await server.guest('Bo'), size: 'phone' });
    await page.getByLabel('Audience').selectOption('CHILDREN');
    await page.getByRole('link', { name: 'Same Again' }).waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Small and Silly' }).waitFor();
    await checkPage(page, 'deck-filters');
    await page.getByLabel('Language').selectOption({ label: 'German' });
    await page.getByRole('link', { name: 'Small and Silly' }).waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Für Kinder' }).click();
    await heading(page, 'Für Kinder');
    await press(page, 'Report');
    await page.getByLabel('What is wrong?').fill('Not for <b>children</b>.');
    await press(page, 'Send the report');
    await page.getByText('The admins have your report').waitFor();

    const console = await browser.open('/admin/?tab=decks', { as: admin });
    const reports = console.getByRole('list', { name: 'Reports' });
    await reports.getByText('Not for <b>children</b>.').waitFor();
    await checkPage(console, 'admin-reports');
    await press(reports, 'Unpublish Für Kinder');
    await press(console, 'Make it private');
    await console.getByText('Nobody has reported a deck.').waitFor();
    expect((await readDeck(owner, deck)).visibility).toBe('PRIVATE');
  });
});
