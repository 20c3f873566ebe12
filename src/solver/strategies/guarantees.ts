// Which words `best` and `bold` guarantee to win, and what the opening book says about that.
// `best` guarantees every word. `bold`'s smaller guarantee leaves out the regular plurals.
import { isEveryday, isPlural, type Lexicon } from '../lexicon';
import { columnsOf } from '../search/scorer';
import type { Turn } from '../turn';

/** The best openers by expected guesses. The smaller guarantee is quick to prove, so it has no book. */
export const BOLD_OPENERS = ['salet', 'reast', 'slate'];

/** The book's proofs win within this many turns. */
const BOOK_TURNS = 6;

/** A guarantee to win some words in the turns left. */
export interface Guarantee {
  readonly covers: (word: string) => boolean;
  /** Whether it covers every word. */
  readonly coversEveryWord: boolean;
  /** The guesses that the book shows to keep it on this turn. */
  readonly bookGuesses: readonly string[];
  /** Whether the book has led the game here, so that a safe guess is sure to exist. */
  readonly isInBook: boolean;
}

/** The guarantees to try to keep after the first guess, the largest first. */
export function guaranteesAt(turn: Turn, { isBold }: { isBold: boolean }): Guarantee[] {
  const { lexicon, rows, guesses, common } = turn;
  if (!bookHolds(turn) || rows.length === 0) return [];
  const isBoldWord = boldWords(lexicon);
  const covers = (word: string) => isBoldWord(word) && (!common || isEveryday(lexicon, word));
  const smaller = { covers, coversEveryWord: false, bookGuesses: [], isInBook: false };
  const [first, second] = rows;
  const listed = lexicon.book.openers.get(first!.guess)?.get(first!.colours);
  // The book's proofs use obscure words, so it is no help when only everyday ones may be played.
  // They also rely on the true colours of repeated letters.
  if (!listed || isBold || common || turn.hasLooseRepeats) return [smaller];

  const whole = {
    covers: () => true,
    coversEveryWord: true,
    bookGuesses: second ? [] : listed.filter((word) => guesses.includes(word)),
    isInBook: second !== undefined && listed.includes(second.guess),
  };
  return [whole, smaller];
}

/** The first guesses to choose from. None where no guarantee can be made. */
export function openersAt(turn: Turn, { isBold }: { isBold: boolean }): string[] {
  if (!bookHolds(turn)) return [];
  const openers = isBold || turn.common ? BOLD_OPENERS : [...turn.lexicon.book.openers.keys()];
  return openers.filter((opener) => turn.guesses.includes(opener));
}

/**
 * A test for the words of the smaller guarantee: all but the regular plurals. A plural that fits is
 * tried before an offensive word, so a turn is kept for the plurals that look like one: LIMES for
 * LIMEY.
 */
export function boldWords(lexicon: Lexicon): (word: string) => boolean {
  const stemOf = (word: string) => word.slice(0, -1);
  const isInBank = (word: string) => columnsOf(lexicon).numberOf(word) !== undefined;
  const stems = new Set(
    [...lexicon.offensive].filter((word) => isInBank(word) && !isPlural(lexicon, word)).map(stemOf),
  );
  return (word) => !isPlural(lexicon, word) || stems.has(stemOf(word));
}

/** The book's proofs are for the whole bank in normal mode. More turns than they need do no harm. */
function bookHolds({ game, lexicon, hard }: Turn): boolean {
  return !hard && game.turns >= BOOK_TURNS && lexicon.words === lexicon.book.bank;
}
