// Which words `best` and `bold` promise to win in six, and what the book says about that.
import { WORD_LENGTH } from '../game/colours';
import { isEveryday, isPlural, type Lexicon } from './lexicon';
import { columnsOf } from './search/columns';
import type { Turn } from './strategies/strategy';

/** The best openers by expected guesses. The smaller promise is quick to prove, so it has no book. */
export const BOLD_OPENERS = ['salet', 'reast', 'slate'];

/** A promise to win some words in the turns left. */
export interface WinPromise {
  readonly covers: (word: string) => boolean;
  /** Whether it covers every word. */
  readonly isWhole: boolean;
  /** The guesses that the book shows to keep it on this turn. */
  readonly booked: readonly string[];
  /** Whether the book has led the game here, so that a safe guess is sure to exist. */
  readonly isAssured: boolean;
}

/** The promises to try to keep after the first guess, the largest first. */
export function promisesAt(turn: Turn, { isBold }: { isBold: boolean }): WinPromise[] {
  const { lexicon, rows, guesses, common } = turn;
  if (!bookHolds(turn) || rows.length === 0) return [];
  const isBoldWord = boldWords(lexicon);
  const covers = (word: string) => isBoldWord(word) && (!common || isEveryday(lexicon, word));
  const smaller = { covers, isWhole: false, booked: [], isAssured: false };
  const [first, second] = rows;
  const listed = lexicon.book.openers.get(first!.guess)?.get(first!.colours);
  // The book's proofs use obscure words, so it is no help when only everyday ones may be played.
  if (!listed || isBold || common) return [smaller];

  const whole = {
    covers: () => true,
    isWhole: true,
    booked: second ? [] : listed.filter((word) => guesses.includes(word)),
    isAssured: second !== undefined && listed.includes(second.guess),
  };
  return [whole, smaller];
}

/** The first guesses to choose from. None where no promise can be made. */
export function openersAt(turn: Turn, { isBold }: { isBold: boolean }): string[] {
  if (!bookHolds(turn)) return [];
  const openers = isBold || turn.common ? BOLD_OPENERS : [...turn.lexicon.book.openers.keys()];
  return openers.filter((opener) => turn.guesses.includes(opener));
}

/**
 * A test for the words of the smaller promise: all but the regular plurals. A plural that fits is
 * tried before an offensive word, so a turn is kept for the plurals that look like one: LIMES for
 * LIMEY.
 */
export function boldWords(lexicon: Lexicon): (word: string) => boolean {
  const stemOf = (word: string) => word.slice(0, WORD_LENGTH - 1);
  const isInBank = (word: string) => columnsOf(lexicon).numberOf(word) !== undefined;
  const stems = new Set(
    [...lexicon.offensive].filter((word) => isInBank(word) && !isPlural(lexicon, word)).map(stemOf),
  );
  return (word) => !isPlural(lexicon, word) || stems.has(stemOf(word));
}

function bookHolds({ lexicon, hard }: Turn): boolean {
  return !hard && lexicon.words === lexicon.book.bank;
}
