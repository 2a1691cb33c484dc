import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { events as distraction } from '../../dashboard/src/games/distraction/play/events.ts';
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
function screen({ progress = { seq: 1, beats: 0 }, isShared = false } = {}) {
  let seq = progress.seq - 1;
  const it = { shown: [], now: null, progress };
  it.announcements = new AnnouncementQueue({
    rules: distraction,
    progress,
    isShared,
    serverNow: Date.now,
    onProgress: (next) => (it.progress = next),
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

test('after a reload the rest of a recitation shows, and no number twice', () => {
  const before = screen();
  before.hear([drawn(1), recited(1, [4, 5, 6, 7])]);
  jest.advanceTimersByTime(2000);
  before.announcements.stop();
  const after = screen({ progress: before.progress });
  after.hear([recited(1, [4, 5, 6, 7])]);
  jest.runAllTimers();
  expect([before.shown, after.shown]).toEqual([
    ['1.0', '2.0', '2.1'],
    ['2.2', '2.3'],
  ]);
  expect(after.progress).toEqual({ seq: 3, beats: 0 });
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
