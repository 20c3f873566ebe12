import { expect, test } from 'vitest';
import { Refusals } from '../../../src/bot/shared/refusals';
import { loadLexicon } from '../../../src/files/package-files';

/** Each word is refused in silence, and a capitalised one breaks hard mode. */
function afterRefusing(...words) {
  const refusals = new Refusals(loadLexicon());
  for (const word of words)
    refusals.recordRefusal(word.toLowerCase(), 'no reason given', word !== word.toLowerCase());
  return refusals;
}

test('two refused rare words rule out the rare words, and no classic one', () => {
  expect(afterRefusing('aahed').rulesOut('soare', true)).toBe(false);
  const refusals = afterRefusing('aahed', 'xylyl');
  expect(refusals.rulesOut('soare', true)).toBe(true);
  expect(refusals.rulesOut('crane', false)).toBe(false);
  expect(refusals.hasSignOfHardMode).toBe(false);
});

test('one refused breach suggests hard mode, and two rule out every breach', () => {
  expect(afterRefusing('CRANE').hasSignOfHardMode).toBe(true);
  expect(afterRefusing('CRANE').rulesOut('moist', false)).toBe(false);
  const refusals = afterRefusing('CRANE', 'CLOTH');
  expect(refusals.rulesOut('moist', false)).toBe(true);
  expect(refusals.rulesOut('soare', true)).toBe(false);
});

test('a new load of the page may be in another mode', () => {
  const refusals = afterRefusing('CRANE', 'CLOTH');
  refusals.recordLoad();
  expect(refusals.hasSignOfHardMode).toBe(false);
  expect(refusals.rulesOut('moist', false)).toBe(false);
});
