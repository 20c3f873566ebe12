import fc from 'fast-check';
import { boardsOf } from '../../src/game/boards';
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

/** Boards of which some are solved, because the answers are among the words to guess from. */
export function anyBoards(game) {
  const words = (length) => fc.array(crowdedWord, { minLength: length, maxLength: length });
  return fc
    .tuple(words(game.boards), words(game.turns - game.boards))
    .chain(([answers, others]) =>
      fc.shuffledSubarray([...answers, ...others]).map((guesses) => boardsOf(guesses, answers)),
    );
}
