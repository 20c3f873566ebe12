import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/package-files';
import { packWords, unpackWords } from '../../../src/site/parts/packed-words';

const lexicon = loadLexicon();

test('the word bank comes back from the form in which the site carries it', () => {
  expect(unpackWords(packWords(lexicon.words))).toEqual(lexicon.words.toSorted());
});
