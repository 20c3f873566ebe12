import fc from 'fast-check';
import { loadLexicon } from '../../src/files/package-files';

const fiveOf = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 5 });

/** Five letters from a tiny alphabet, so that repeats and near misses are the rule. */
export const crowdedWord = fiveOf('abcd');

/** Any five colours, also ones that no answer could give. */
export const anyColours = fiveOf('gyb');

/** Words that a reader could take for a heading, a label or a month. */
const LOOK_ALIKES =
  'words lemma guess count total today start first until dates about index march april daily title games false'.split(
    ' ',
  );

/** Any word of the bank. The look-alikes come up far more often than their share. */
export const bankWord = fc.oneof(
  fc.constantFrom(...loadLexicon().words),
  fc.constantFrom(...LOOK_ALIKES),
);
