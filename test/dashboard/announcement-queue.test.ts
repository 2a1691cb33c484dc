import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { events as distraction } from '../../dashboard/src/games/distraction/play/events.ts';
import { events as noPass } from '../../dashboard/src/games/no-pass/play/events.ts';
import { AnnouncementQueue } from '../../dashboard/src/play/live/announcement-queue.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const drawn = (seat) => ({ __typename: 'CardDrawn', seat, showForMs: 2000 });
const recited = (seat, numbers) => ({
  __typename: 'NumbersRecited',
  seat,
  numbers,
  showForMs: numbers.length * 500 + 1000,
});
const read = () => ({ __typename: 'PhraseRead', showForMs: 5000 });
const settled = (pileSize, firstMistake) => ({
  __typename: 'ChallengeSettled',
  pileSize,
  firstMistake,
  showForMs: 3000,
});
const challenged = { __typename: 'ChallengeCalled', showForMs: null };

/** A screen in seat 0. `shown` lists each beat as "SEQ.BEAT". */
function screen({
  progress = { seq: 1, beats: 0, shownMs: 0 },
  isShared = false,
  rules = distraction,
} = {}) {
  let seq = progress.seq - 1;
  const it = { shown: [], now: null, progress, cuts: 0 };
  it.announcements = new AnnouncementQueue({
    rules,
    progress,
    isShared,
    serverNow: Date.now,
    onProgress: (next) => (it.progress = next),
    onCutShort: () => it.cuts++,
    onShow(showing) {
      it.now = showing && `${showing.announcement.event.seq}.${showing.beat}`;
      if (showing) it.shown.push(it.now);
    },
  });
  it.hear = (events, status = 'PLAYING') => {
    const at = new Date().toISOString();
    const stamped = events.map((event) => ({ at, ...event, seq: ++seq }));
    const game = { seq, status, mySeat: 0, settings: { earshotSeconds: 15 } };
    it.announcements.hear({ game, events: stamped, serverTime: at });
  };
  return it;
}

test('a recitation shows one number at a time, for as long as the event says, and goes', () => {
  const phone = screen();
  phone.hear([recited(1, [4, 4, 7])]);
  jest.advanceTimersByTime(2490);
  expect(phone.now).toBe('1.2');
  jest.advanceTimersByTime(20);
  expect(phone).toMatchObject({ now: null, shown: ['1.0', '1.1', '1.2'] });
});

test('your own recitation shows on the TV, and not on your phone', () => {
  const [phone, tv] = [screen(), screen({ isShared: true })];
  for (const each of [phone, tv]) each.hear([recited(0, [4])]);
  expect([phone.now, tv.now]).toEqual([null, '1.0']);
});

test.each([
  ['a challenge', challenged],
  ['the next draw', drawn(0)],
])(
  '%s takes a recitation off every screen at once, as numbers are about to be entered',
  (_name, event) => {
    const tv = screen({ isShared: true });
    tv.hear([recited(1, [4, 5, 6])]);
    tv.hear([event]);
    expect(tv.now).not.toBe('1.0');
    jest.runAllTimers();
    expect(tv.shown.filter((beat) => beat.startsWith('1.'))).toEqual(['1.0']);
  },
);

test('every card drawn shows, however fast they come', () => {
  const phone = screen();
  phone.hear([drawn(1), recited(1, [4]), drawn(2), recited(2, [4, 5]), drawn(0)]);
  jest.runAllTimers();
  expect(phone.shown).toEqual(['1.0', '3.0', '5.0']);
});

test('after a reload the rest of a recitation shows, from the number that was showing', () => {
  const before = screen();
  before.hear([drawn(1), recited(1, [4, 5, 6, 7])]);
  jest.advanceTimersByTime(2000);
  before.announcements.stop();
  const after = screen({ progress: before.progress });
  after.hear([recited(1, [4, 5, 6, 7])]);
  jest.runAllTimers();
  expect([before.shown, after.shown]).toEqual([
    ['1.0', '2.0', '2.1'],
    ['2.1', '2.2', '2.3'],
  ]);
  expect(after.progress).toEqual({ seq: 3, beats: 0, shownMs: 0 });
});

test('a locked phone shows nothing, and when unlocked only what is still in earshot', () => {
  const phone = screen();
  phone.announcements.setVisible(false);
  phone.hear([read()]);
  jest.advanceTimersByTime(10_000);
  phone.hear([read()]);
  jest.advanceTimersByTime(10_000);
  expect(phone).toMatchObject({ shown: [], progress: { seq: 1, beats: 0 } });
  phone.announcements.setVisible(true);
  jest.runAllTimers();
  expect(phone.shown).toEqual(['2.0']);
});

test.each([
  [2, 2],
  [null, 5],
  [6, 5],
])(
  'with the first mistake at %s, %i of five cards turn over before the verdict',
  (firstMistake, turned) => {
    const tv = screen();
    tv.hear([settled(5, firstMistake)]);
    jest.runAllTimers();
    expect(tv.shown).toHaveLength(turned + 1);
  },
);

test('an ended game, which tells all, shows only the last move, and only to those who were there', () => {
  const [present, late] = [screen(), screen()];
  present.hear([]);
  const longAgo = new Date(Date.now() - 60_000).toISOString();
  for (const each of [present, late]) each.hear([{ ...read(), at: longAgo }, read()], 'FINISHED');
  jest.runAllTimers();
  expect([present.shown, late.shown]).toEqual([['2.0'], []]);
});

describe('in No Pass', () => {
  const swapped = { __typename: 'CardsSwapped', showForMs: null };
  const turnStarted = { __typename: 'GuessingStarted', showForMs: null };
  const slot = { authorSeat: 1, position: 2 };
  const wildCard = { __typename: 'WildCardPlayed', ...slot, showForMs: 8000 };
  const guessed = { __typename: 'PhraseGuessed', ...slot, showForMs: 4000 };
  const asked = (question) => ({
    __typename: 'PositionAsked',
    guesserSeat: 0,
    ...slot,
    ...question,
    showForMs: null,
  });
  const ago = (ms, event) => ({ ...event, at: new Date(Date.now() - ms).toISOString() });

  /** How much longer what is showing stays. */
  function timeLeft(it) {
    const [showing, from] = [it.now, Date.now()];
    while (showing && it.now === showing) jest.advanceTimersByTime(100);
    return Date.now() - from;
  }

  test.each([wildCard, guessed])('$__typename gets its full time before the banner', (event) => {
    const tv = screen({ rules: noPass, isShared: true });
    tv.hear([event, swapped, turnStarted]);
    expect([timeLeft(tv), timeLeft(tv), tv.cuts]).toEqual([event.showForMs, 1500, 0]);
  });

  test('a wild card is not hurried by the next guess either', () => {
    const tv = screen({ rules: noPass, isShared: true });
    tv.hear([wildCard, swapped, asked({ position: 1 }), guessed]);
    expect(timeLeft(tv)).toBe(8000);
  });

  test('a reading goes as soon as the host moves on, and silences the voice', () => {
    const phone = screen({ rules: noPass });
    for (const [event, showing] of [
      [read(), '1.0'],
      [read(), '2.0'],
      [turnStarted, null],
    ]) {
      phone.hear([event]);
      jest.advanceTimersByTime(1);
      expect(phone.now).toBe(showing);
      jest.advanceTimersByTime(800);
    }
    expect(phone.cuts).toBe(2);
  });

  test('a phone that missed the last readings still gets them, for no longer than the table did', () => {
    const phone = screen({ rules: noPass });
    phone.hear([ago(6000, read()), ago(1000, read()), turnStarted]);
    expect([timeLeft(phone), timeLeft(phone), phone.now]).toEqual([2500, 1000, null]);
  });

  test.each([read(), wildCard, guessed])(
    'a question takes a $__typename that could answer it off the guesser’s phone and the TV',
    (event) => {
      const [guesser, tv, other] = [{}, { isShared: true }, {}].map((options) =>
        screen({ rules: noPass, ...options }),
      );
      for (const each of [guesser, tv, other]) {
        each.hear([event]);
        each.hear([asked({ guesserSeat: each === guesser ? 0 : 2 })]);
      }
      expect([guesser.now, tv.now, tv.cuts, other.now]).toEqual([null, null, 1, '1.0']);
    },
  );

  test('a reload or a locked screen leaves a phrase the rest of its time, and no more', () => {
    const before = screen({ rules: noPass });
    before.hear([read()]);
    jest.advanceTimersByTime(1000);
    before.announcements.setVisible(false);
    jest.advanceTimersByTime(6000);
    before.announcements.setVisible(true);
    jest.advanceTimersByTime(1000);
    before.announcements.stop();
    const after = screen({ rules: noPass, progress: before.progress });
    after.hear([read()]);
    expect(timeLeft(after)).toBe(3000);
  });
});
