import { expect, test } from '@jest/globals';
import { effectsOf } from '../../server/src/decks/prompt-effects.ts';
import { seededRandom } from '../support/random.ts';

const [PLANTED, LONG_PILES, GENTLE] = [0, 1, 2];
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Forty prompts. Errors leap at a pile of seven, which no smooth curve would fit. */
function simulate(seed, timesEach, { isPlanted = true } = {}) {
  const random = seededRandom(seed);
  const prompts = Array.from({ length: 40 }, (_, prompt) =>
    Array.from({ length: timesEach }, () => {
      const length = prompt === LONG_PILES ? 9 + random(4) : 1 + random(12);
      const usual = length < 7 ? 5 + length : 45 + length;
      const extra = isPlanted ? ({ [PLANTED]: 35, [GENTLE]: -usual }[prompt] ?? 0) : 0;
      return { conditions: `${length}`, judged: 1, wrong: random(100) < usual + extra ? 1 : 0 };
    }),
  );
  return effectsOf(prompts, prompts.flat());
}

const count = (effects, ...verdicts) =>
  effects.filter(({ verdict }) => verdicts.includes(verdict)).length;

test('a planted effect is found, and a prompt that merely came up on long piles is not blamed', () => {
  for (const seed of SEEDS) {
    const effects = simulate(seed, 100);
    const [planted, longPiles, gentle] = effects;
    expect([planted.verdict, longPiles.verdict, gentle.verdict]).toEqual([
      'HARDER',
      'USUAL',
      'EASIER',
    ]);
    expect(Math.abs(planted.extraErrorRate - 0.35)).toBeLessThan(planted.margin);
    // By its raw count, it would look worse than every ordinary prompt.
    expect(longPiles.timesWrong).toBeGreaterThan(effects[3].timesWrong);
  }
});

test('where no prompt differs, at most one deck in twenty has a false alarm', () => {
  const decks = Array.from({ length: 100 }, (_, seed) =>
    simulate(seed + 1, 40, { isPlanted: false }),
  );
  expect(
    decks.filter((effects) => count(effects, 'HARDER', 'EASIER') > 0).length,
  ).toBeLessThanOrEqual(5);
});

test('after a few games it is too early to tell, even of the planted prompt', () => {
  for (const seed of SEEDS) expect(count(simulate(seed, 4), 'TOO_EARLY')).toBe(40);
});

test('a prompt with no other to compare with has no figure', () => {
  const only = [{ conditions: '3', judged: 500, wrong: 400 }];
  expect(effectsOf([only], only)).toMatchObject([{ verdict: 'TOO_EARLY', extraErrorRate: null }]);
});
