import fc from 'fast-check';

const fiveOf = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 5 });

/** Five letters from a tiny alphabet, so that repeats and near misses are the rule. */
export const crowdedWord = fiveOf('abcd');

/** Any five colours, also ones that no answer could give. */
export const anyColours = fiveOf('gyb');
