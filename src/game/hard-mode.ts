import { spelledOut } from '../common/wording';
import { foundLetters, type Fact, type Row } from './colours';
import { WORDLE, type Writing } from './games';
import { capitals } from './letters';

export const ORDINALS = '1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th'.split(' ');

/** Returns the complaint about a guess, or undefined if the guess is legal. */
export type Rule = (guess: string) => string | undefined;

/**
 * Hard mode's rule for the guess after these rows and facts: every green stays in place, and each
 * letter appears at least as often as it has been green or yellow in any one row.
 */
export function hardModeRule(
  rows: readonly Row[],
  facts: readonly Fact[] = [],
  game: Writing = WORDLE,
): Rule {
  return ruleFor(game, rows, facts, (letter, copies) =>
    copies === 1 ? letter : countedLetter(letter, copies),
  );
}

/** The rule as the live page has it: only the previous row counts, and no number is named. */
export function livePageRule(rows: readonly Row[], game: Writing = WORDLE): Rule {
  return ruleFor(game, rows.slice(-1), [], (letter) => letter);
}

/** A sentence for each row that hard mode would not have allowed, from the row `first` on. */
export function hardModeBreaches(game: Writing, rows: readonly Row[], first = 0): string[] {
  return rows.flatMap(({ guess }, index) => {
    const complaint = index >= first && hardModeRule(rows.slice(0, index), [], game)(guess);
    if (!complaint) return [];
    return `Row ${index + 1}, ${capitals(guess, game)}, breaks hard mode: ${complaint}.`;
  });
}

function ruleFor(
  game: Writing,
  rows: readonly Row[],
  facts: readonly Fact[],
  describe: (capital: string, copies: number) => string,
): Rule {
  const greens: { letter: string; position: number }[] = [];
  const fewest = new Map<string, number>();
  const need = (copies: number, letter: string) =>
    fewest.set(letter, Math.max(copies, fewest.get(letter) ?? 0));
  for (const row of rows) {
    [...row.guess].forEach((letter, position) => {
      if (row.colours[position] === 'g') greens.push({ letter, position });
    });
    foundLetters(row).forEach(need);
  }
  for (const fact of facts) {
    if (fact.colour === 'g') greens.push(fact);
    if (fact.colour === 'y') need(1, fact.letter);
  }
  greens.sort((first, second) => first.position - second.position);
  const needed = [...fewest].map(([letter, copies]) => ({ letter, copies }));

  return (guess) => {
    const moved = greens.find(({ letter, position }) => guess[position] !== letter);
    if (moved) return `${ORDINALS[moved.position]} letter must be ${capitals(moved.letter, game)}`;
    const missing = needed.find(({ letter, copies }) => !hasCopies(guess, letter, copies));
    if (!missing) return undefined;
    return `Guess must contain ${describe(capitals(missing.letter, game), missing.copies)}`;
  };
}

function hasCopies(word: string, letter: string, copies: number): boolean {
  return copies === 1 ? word.includes(letter) : word.split(letter).length > copies;
}

/** `one E`, `two Es`. */
export function countedLetter(capital: string, copies: number): string {
  return `${spelledOut(copies)} ${capital}${copies > 1 ? 's' : ''}`;
}
