import { expect, test } from '@jest/globals';
import { BUILT_IN_DECKS } from '../../server/src/decks/built-in/decks.ts';
import { cleanCard } from '../../server/src/decks/cards.ts';

const SMALL_WORDS = new Set(
  'a an the of to in on at for and or is are it its you your us be as like who what which would that with has have do does now one tell show say give name'.split(
    ' ',
  ),
);
const wordsOf = (prompt) =>
  new Set(
    prompt
      .toLowerCase()
      .match(/[a-z]+/g)
      .filter((word) => !SMALL_WORDS.has(word)),
  );

test.each(BUILT_IN_DECKS)(
  '$name has 50 cards with both prompts, fit to be stored as they are',
  ({ prompts }) => {
    expect(prompts).toHaveLength(50);
    for (const [blue, purple] of prompts) {
      expect(blue && purple).toBeTruthy();
      expect(cleanCard({ blue, purple }, 'card')).toEqual({ blue, purple });
    }
  },
);

test('no two built-in prompts share most of their words', () => {
  const all = BUILT_IN_DECKS.flatMap(({ prompts }) => prompts.flat());
  const words = all.map(wordsOf);
  const alike = all.flatMap((prompt, index) =>
    all.slice(0, index).flatMap((other, earlier) => {
      const shared = [...words[index]].filter((word) => words[earlier].has(word)).length;
      const isAlike = shared > 1 && shared * 2 > Math.max(words[index].size, words[earlier].size);
      return isAlike ? [[prompt, other]] : [];
    }),
  );
  expect(alike).toEqual([]);
});
