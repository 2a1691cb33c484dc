import { expect, test } from '@jest/globals';
import { describeInBrowser, useBrowser } from '../support/browser.ts';
import { inTurnOrder, useRooms } from '../support/phones.ts';
import { heading } from '../support/play.ts';
import { seededRandom } from '../support/random.ts';
import { useServer } from '../support/server.ts';

/** `SURVIVAL_SEEDS=2,3,4` breaks the games at other points. */
const SEEDS = (process.env.SURVIVAL_SEEDS ?? '1').split(',').map(Number);

const FAULTS = {
  reload: (_room, phone) => phone.reload(),
  // It stays off while the others play on, until it is next needed.
  drop: (_room, phone) => phone.cutOff(),
  pause: (room, phone) => room.pauseWithout(phone),
  restart: (room) => room.restart(),
};
const FAULTS_IN_A_GAME = ['reload', 'reload', 'drop', 'drop', 'pause', 'restart'];

// A script is a list of steps: whose phone, and what they do with it. A fault can come before any
// step. Players know only what their own screens have shown them.
const tap = (phone, name) => [phone, () => phone.press(name)];

async function distraction(room, spoken) {
  const [first, second] = await inTurnOrder(room);
  const seen = new Map(room.phones.map((phone) => [phone, []]));
  const draw = (phone, size) => [
    tap(phone, 'Draw a card'),
    ...room.phones.map((each) => [each, async () => seen.get(each).push(await each.topCard(size))]),
    ...(spoken ? [] : [[phone, () => phone.type('Your answer', `answer ${size}`)]]),
    tap(phone, 'Done'),
  ];
  const enter = (phone, size) => [
    ...Array.from({ length: size }, (_, index) => [
      phone,
      () => phone.press(String(seen.get(phone)[index])),
    ]),
    tap(phone, /^Recite/),
  ];
  const recite = (phone, size) => (spoken ? [tap(phone, 'I’ve said it')] : enter(phone, size));
  return {
    winner: second,
    steps: [
      ...draw(first, 1),
      ...recite(first, 1),
      tap(second, 'Let it go'),
      ...draw(second, 2),
      ...recite(second, 2),
      [second, () => room.hostMove('callTime')],
      tap(first, 'Challenge!'),
      ...enter(second, 2),
    ],
    check(eventsOf) {
      const pile = seen.get(second);
      expect(eventsOf('NumbersRecited').map(({ numbers }) => numbers)).toEqual(
        spoken ? [pile] : [[pile[0]], pile, pile],
      );
      expect(eventsOf('PromptAnswered').map(({ answer }) => answer)).toEqual(
        spoken ? [null, null] : ['answer 1', 'answer 2'],
      );
      expect(eventsOf('ChallengeSettled')).toMatchObject([
        { verdict: 'CHALLENGE', firstMistake: null, loserSeat: first.seat },
      ]);
    },
  };
}

function noPass(room, spoken) {
  const [mia, ben] = room.phones;
  const enter = (phone, words) => [
    [phone, () => phone.page.getByRole('radio', { name: 'Mia’s' }).check()],
    [phone, () => phone.type('Adjective', words()[0])],
    // Half a word, which would be a wrong answer if it went off by itself.
    [phone, () => phone.type('Noun', words()[1].slice(0, 2))],
    [
      phone,
      async () => {
        await phone.page.getByLabel('Noun').press('End');
        await phone.page.getByLabel('Noun').pressSequentially(words()[1].slice(2));
      },
    ],
  ];
  const write = (phone, noun) => [
    [phone, () => phone.page.getByLabel('About').selectOption('Mia’s')],
    [phone, () => phone.type('Adjective', 'odd')],
    [phone, () => phone.type('Noun', noun)],
    tap(phone, 'My card is ready'),
  ];
  const heard = (phone, type, noun) => phone.shown.of(type).find(({ said }) => said.endsWith(noun));
  const listen = (type, noun) =>
    room.phones.map((phone) => [phone, () => phone.shown.until(() => heard(phone, type, noun))]);
  const read = (phone, noun) =>
    spoken
      ? [tap(phone, 'I’ve read it')]
      : [...listen('PhraseRead', noun), [phone, () => room.server.clock.advance(5000)]];
  const ask = (guesser, holder, type, noun) => [
    tap(guesser, new RegExp(`^${holder.name}`)),
    tap(holder, /^1 Mia/),
    ...(spoken
      ? []
      : [
          ...enter(guesser, () => heard(guesser, type, noun).said.split(' ').slice(1)),
          tap(guesser, 'Guess'),
        ]),
  ];
  return {
    winner: ben,
    steps: [
      ...write(mia, 'teapot'),
      ...write(ben, 'trombone'),
      ...read(mia, 'teapot'),
      ...read(ben, 'trombone'),
      ...ask(mia, ben, 'PhraseRead', 'trombone'),
      tap(ben, /wild card/),
      ...enter(ben, () => ['shy', 'accordion']),
      tap(ben, 'Play the wild card'),
      ...listen('WildCardPlayed', 'accordion'),
      ...ask(ben, mia, 'WildCardPlayed', 'accordion'),
      tap(mia, 'Pass'),
    ],
    check(eventsOf) {
      expect(eventsOf('PhraseRead').map(({ phrase }) => phrase.noun)).toEqual([
        'teapot',
        'trombone',
      ]);
      expect(eventsOf('PhraseGuessed').map(({ wasCorrect }) => wasCorrect)).toEqual([true, true]);
      expect(eventsOf('WildCardPlayed')).toMatchObject([
        { newPhrase: { personSeat: 0, adjective: 'shy', noun: 'accordion' } },
      ]);
    },
  };
}

const GAMES = [
  ['Distraction', distraction, { orangeCards: 54, challengeSeconds: 60 }],
  [
    'NoPass',
    noPass,
    { phrasesPerCard: 1, writeSeconds: 900, guessSeconds: 120, verdictSeconds: 120 },
  ],
].flatMap(([kind, script, input]) =>
  ['typed', 'spoken'].map((way) => ({ kind, way, script, input })),
);

describeInBrowser('reloads, dropped networks, a pause and a restart penalise nobody', () => {
  const server = useServer();
  const browser = useBrowser(server);
  const openRoom = useRooms(server, browser);

  test.each(SEEDS.flatMap((seed) => GAMES.map((game, index) => ({ ...game, seed, index }))))(
    'in $kind, $way, with seed $seed',
    async ({ kind, way, script, input, seed, index }) => {
      const random = seededRandom(seed * GAMES.length + index);
      const spoken = way === 'spoken';
      const room = await openRoom(kind, { ...input, spoken });
      const { steps, winner, check } = await script(room, spoken);
      const plan = FAULTS_IN_A_GAME.map((fault) => ({
        fault,
        point: random(steps.length),
        hitsMover: random(3) > 0,
      }));

      for (const [point, [phone, act]] of steps.entries()) {
        try {
          for (const { fault, hitsMover } of plan.filter((each) => each.point === point)) {
            await room.catchUp();
            await FAULTS[fault](room, hitsMover ? phone : room.phones[1 - phone.seat]);
          }
          await phone.reconnect();
          await act();
          await phone.untilAnswered();
        } catch (cause) {
          throw new Error(`Stuck at point ${point} of ${JSON.stringify(plan)}: ${cause.message}`, {
            cause,
          });
        }
      }

      await room.catchUp();
      for (const phone of room.phones)
        await heading(phone.page, phone === winner ? 'You win!' : `${winner.name} wins!`);
      const log = await room.log();
      expect(log.filter((event) => event.isAutomatic || event.type === 'PlayerWentAway')).toEqual(
        [],
      );
      check((type) => log.filter((event) => event.type === type));
    },
    300_000,
  );
});
