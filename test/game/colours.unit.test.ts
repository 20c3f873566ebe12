import { expect, test } from 'vitest';
import { coloursOf } from '../../src/game/colours';

test.each([
  ['kebab', 'abbey', 'bygyy'],
  ['speed', 'abide', 'bbyby'],
  ['speed', 'erase', 'ybyyb'],
  ['geese', 'those', 'bbbgg'],
  ['mamma', 'madam', 'ggyby'],
  ['oomph', 'could', 'bgbbb'],
])('%s against %s is %s', (guess, answer, colours) => {
  expect(coloursOf(guess, answer)).toBe(colours);
});
