import { hardModeBreaches } from '../../analysis/clues';
import { guessesOf, type Boards } from '../../game/boards';
import type { Lexicon } from '../../solver/lexicon';
import { note } from './output';

/** A word from outside the bank is taken as it is, but could be a slip of the finger. */
export function noteNonBankWords(words: readonly string[], lexicon: Lexicon): void {
  for (const word of new Set(words)) {
    if (lexicon.words.includes(word)) continue;
    note(`Note: ${word.toUpperCase()} is not in the word bank, but is accepted.`);
  }
}

/** Notes the guesses, from the turn `first` on, that the bank lacks or that break hard mode. */
export function noteDoubtfulRows(
  { lexicon, hard }: { lexicon: Lexicon; hard?: boolean | undefined },
  boards: Boards,
  first = 0,
): void {
  noteNonBankWords(guessesOf(boards).slice(first), lexicon);
  if (hard) for (const breach of hardModeBreaches(boards[0]!, first)) note(`Note: ${breach}`);
}
