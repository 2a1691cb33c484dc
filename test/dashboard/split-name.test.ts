import { expect, test } from '@jest/globals';
import { splitName } from '../../dashboard/src/game-kit/play/split-name.ts';

test.each([
  ['Alexandra Johnson', ['Ben', 'alexandra Jones'], ['Alexandra ', 'Johnson']],
  ['Alexandra Jones', ['Alexandra'], ['Alexandra ', 'Jones']],
  [
    'Christopher Papadimitriou',
    ['Christopher Papadimitropoulos'],
    ['Christopher Papadimitr', 'iou'],
  ],
  ['Player11', ['Player12', 'Player2'], ['Player1', '1']],
  ['Rene\u0301e', ['Renee'], ['Ren', 'e\u0301e']],
  ['Alexandra', ['Alexandra Jones'], null],
  ['Alexandra', ['Alice'], null],
  ['Mia', [], null],
])('%s beside %j keeps what tells it apart', (name, others, parts) => {
  expect(splitName(name, others)).toEqual(parts);
});
