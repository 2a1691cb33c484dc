import { expect, test } from '@jest/globals';
import {
  describeInBrowser,
  finishAnimations,
  MARKUP,
  stopClock,
  useBrowser,
} from '../support/browser.ts';
import { button, heading, photograph, press, TV, useSdk } from '../support/play.ts';
import { useServer } from '../support/server.ts';

const LONG_NAMES = [
  'Maximiliana Featherstonehaugh',
  'Bartholomew Okonkwo-Lindqvist',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'Guadalupe de los Santos Ibarra',
  MARKUP,
  'Александра Константинопольская',
  'Srinivasaraghavan Venkataraman',
  'Wilhelmina van der Westhuizen',
  'Oluwaseun Adebayo-Fitzgerald',
  'Christopher Papadimitropoulos',
  'Anastasia Wojciechowska-Brandt',
  'Christopher Papadimitriou',
];
const SMALL_PHONE = { size: 'phone', viewport: { width: 360, height: 640 } };
const LONGEST_PROMPT = 'Tell the table, at some length, what you would do with a spare llama. '
  .repeat(8)
  .slice(0, 500);
const WORDS = ['wobbly teapot', 'haunted trombone', 'suspicious waffle', 'tiny submarine'];

/**
 * Time passes only while something else holds the stage. If it passed while an update was on its
 * way, that would be too old to show by the time it came.
 */
async function runUntilShown(page, wanted, stepMs) {
  const anyMoment = page.locator('[data-moment]');
  for (;;) {
    await wanted.or(anyMoment).first().waitFor({ state: 'attached' });
    if (await wanted.isVisible()) return;
    await page.clock.runFor(stepMs);
  }
}

/** Screens whose clocks stand still, so that a passing moment can be measured and photographed. */
class Room {
  screens = {};

  constructor(browser, label, phone) {
    Object.assign(this, { browser, label, phone, count: 0 });
  }

  async open(name, as, gameId) {
    const isTv = name === 'tv';
    const path = `/${isTv ? 'tv' : 'play'}/?game=${gameId}`;
    const page = await this.browser.open(path, { as, hasClock: true, ...(isTv ? TV : this.phone) });
    await button(page, 'Game menu').waitFor();
    await stopClock(page);
    this.screens[name] = page;
  }

  /** Lets time pass on every screen until it shows this, and checks that all of it fits. */
  async look(phase, moment = null, text = null) {
    const number = String(++this.count).padStart(2, '0');
    const stage = moment ? `[data-moment=${moment}]` : 'main:not(:has([data-moment]))';
    const check = async ([name, page]) => {
      const isOwn = name === 'mover' && ['NumbersRecited', 'PromptAnswered'].includes(moment);
      const wanted = page.locator(isOwn ? 'main' : stage, text ? { hasText: text } : {});
      await runUntilShown(page, wanted, moment ? 400 : 2500);
      await photograph(page, `${this.label}-${number}-${phase}-${name}`);
      await finishAnimations(page);
      const faults = await page.evaluate(
        (isTv) => ({
          outside: [...document.querySelectorAll('main :is(h1, p, li, button, input, bdi)')]
            .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
            .map((each) => each.outerHTML),
          scrolls: isTv && document.documentElement.scrollHeight > innerHeight,
          markup: document.querySelector('img[src="x"]') !== null,
        }),
        name === 'tv',
      );
      expect({ phase, name, ...faults }).toEqual({
        phase,
        name,
        outside: [],
        scrolls: false,
        markup: false,
      });
    };
    await Promise.all(Object.entries(this.screens).map(check));
  }
}

describeInBrowser('every phase fits a phone and a TV', () => {
  const server = useServer({ settings: { publicUrl: 'http://192.168.1.23:4000' } });
  const browser = useBrowser(server);
  const sdk = useSdk(server);

  async function lobby(label, names, create, input) {
    const people = [];
    for (const name of names) people.push(await server.guest(name));
    const { id, code } = await sdk(people[0])[create](input);
    const tables = [];
    for (const person of people) {
      const client = sdk(person);
      await client.joinGame(code);
      tables.push(await client.follow(id));
    }
    const room = new Room(
      browser,
      `${label}${names.length}`,
      names === LONG_NAMES ? SMALL_PHONE : { size: 'phone' },
    );
    await room.open('tv', people[0], id);
    return { id, people, tables, room };
  }

  const anyStep = { step: null };
  const tablesToTry = [
    ['12 long names', LONG_NAMES],
    // What holds twelve holds two, so these are only for looking at.
    ...(process.env.SCREENSHOT_DIR ? [['2 players', ['Mia', 'Ben']]] : []),
  ];

  test.each(tablesToTry)(
    'Distraction, with %s',
    async (_title, names) => {
      const { createDeck } = await (
        await server.account()
      ).request(
        'mutation ($cards: [DeckCardInput!]!) { createDeck(input: { name: "Long", visibility: UNLISTED, cards: $cards }) { id } }',
        { cards: [{ blue: LONGEST_PROMPT }] },
      );
      const { id, people, tables, room } = await lobby(
        'distraction',
        names,
        'createDistractionGame',
        { orangeCards: 54, deckId: names === LONG_NAMES ? createDeck.id : null },
      );
      await room.look('lobby');
      const pile = [];
      let { game } = await tables[0].startGame();
      const turn = () => tables[game.turnSeat];
      const others = () => tables.filter((table) => table !== turn());
      async function draw() {
        pile.push((await turn().drawCard(anyStep)).game.topCard.number);
      }
      await room.look('deal', 'CardsDealt');
      while (pile.length < (names.length === 2 ? 4 : 13)) {
        await draw();
        await turn().answerDistraction(null, anyStep);
        await turn().recite(pile, anyStep);
        for (const table of others()) ({ game } = await table.waiveChallenge(anyStep));
      }
      await server.clock.advance(16_000);
      const rival = (game.turnSeat + 1) % names.length;
      await room.open('mover', people[game.turnSeat], id);
      await room.open('rival', people[rival], id);
      await room.look('draw', null, `${pile.length} cards`);
      await draw();
      await room.look('prompt', null, /(Blue|Purple) distraction/);
      await turn().answerDistraction('A penguin, obviously', anyStep);
      await room.look('answer', 'PromptAnswered');
      await room.look('recite', null, /Recite the pile|is reciting/);
      const bluff = pile.with(-2, (pile.at(-2) % 9) + 1);
      await turn().recite(bluff, anyStep);
      await room.look('window', 'NumbersRecited', /says|straight face/);
      await tables[rival].challenge(anyStep);
      await room.look('proof', null, 'at stake');
      await turn().recite(bluff, anyStep);
      await room.look('turning', 'ChallengeSettled');
      await room.look('verdict', 'ChallengeSettled', `Wrong at card ${pile.length - 1}`);
      await tables[0].pauseGame();
      await room.look('paused', null, 'Paused');
      await tables[0].resumeGame();
      await tables[0].callTime();
      if (tables[0].game.status !== 'FINISHED') {
        await draw();
        await turn().answerDistraction(null, anyStep);
        await turn().recite([1, 2, 3], anyStep);
        for (const table of others()) await table.waiveChallenge(anyStep);
      }
      await room.look('results', null, 'Time was called');
    },
    300_000,
  );

  test('the end of Distraction: a long pile, the last lap and the tie-breaker', async () => {
    const names = ['Mia', 'Ben', 'Cy'];
    const { id, people, tables, room } = await lobby('ending', names, 'createDistractionGame', {
      orangeCards: 0,
    });
    let { game } = await tables[0].startGame();
    let pile = [];
    const others = () => tables.filter((_table, seat) => seat !== game.turnSeat);
    async function drawAndRecite() {
      ({ game } = await tables[game.turnSeat].drawCard(anyStep));
      pile = [...pile.slice(0, game.pileSize - 1), game.topCard.number];
      await tables[game.turnSeat].recite(pile, anyStep);
    }
    async function playUntil(stage) {
      while (game.stage !== stage) {
        await drawAndRecite();
        for (const table of others()) ({ game } = await table.waiveChallenge(anyStep));
      }
      await server.clock.advance(16_000);
    }
    await playUntil('LAST_LAP');
    await room.open('next', people[game.turnSeat], id);
    await room.look('last-lap', null, /last lap/i);
    await playUntil('TIE_BREAKER');
    await room.look('redeal', 'CardsDealt', 'the pile starts again');
    await room.look('tie-breaker', null, /tie-breaker/i);
    async function fluffTheProof() {
      await drawAndRecite();
      const rival = game.tieBreakerSeats.find((seat) => seat !== game.turnSeat);
      await tables[rival].challenge(anyStep);
      ({ game } = await tables[game.turnSeat].recite([(pile[0] % 9) + 1], anyStep));
    }
    await fluffTheProof();
    await room.look('verdict', 'ChallengeSettled', 'In the proof.');
    await room.look('eliminated', null, /to draw|Your turn/i);
    await fluffTheProof();
    await room.look('results', null, /won the tie-breaker.*round 2.*round 1/);
  }, 300_000);

  test.each(tablesToTry)(
    'No Pass, with %s',
    async (_title, names) => {
      const { id, people, tables, room } = await lobby('no-pass', names, 'createNoPassGame', {});
      const [guesser, holder] = tables;
      await room.open('guesser', people[0], id);
      await room.open('holder', people[1], id);
      await room.look('lobby');
      const card = WORDS.map((words, index) => {
        const [adjective, noun] = words.split(' ');
        return { personSeat: index % names.length, adjective, noun };
      });
      await guesser.startGame();
      await guesser.writeCard(card, anyStep);
      await room.look('writing', null, `1 of ${names.length} cards written`);
      for (const table of tables.slice(1)) await table.writeCard(card, anyStep);
      await room.look('reading', 'PhraseRead');
      while (guesser.game.noPassPhase !== 'PICKING') await guesser.advance(anyStep);
      await room.look('picking', null, 'to win');
      await guesser.pickPlayer(1, anyStep);
      await room.look('asking', null, /for a phrase|chooses a phrase/);
      await holder.askPosition(3, anyStep);
      await room.look('guessing', null, /Phrase 3 of|is guessing/);
      await guesser.guessPhrase(card[2], anyStep);
      await room.look('verdict', 'PhraseGuessed');
      // New buttons wait out a tap that was meant for the old ones.
      await room.screens.holder.clock.runFor(1000);
      await press(room.screens.holder, 'Use my wild card');
      await room.look('replacing', null, /Replace|say pass/);
      await holder.playWildCard(
        { personSeat: 0, adjective: 'invisible', noun: 'accordion' },
        anyStep,
      );
      await room.look('wild', 'WildCardPlayed');
      await room.look('swap', 'CardsSwapped');
      for (const seat of tables.keys()) {
        if (seat === 1) continue;
        await holder.pickPlayer(seat, anyStep);
        await tables[seat].askPosition(1, anyStep);
        await holder.guessPhrase(card[0], anyStep);
        await tables[seat].sayPass(anyStep);
        if (seat === 0) await room.look('pass', 'PassGiven');
      }
      await room.look('results', null, /wins!|You win!/);
      await heading(room.screens.holder, 'You win!');
    },
    300_000,
  );
});
