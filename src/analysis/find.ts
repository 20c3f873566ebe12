import { InputError } from '../common/errors';
import { quote, spelledOut } from '../common/wording';
import { LENGTHS } from '../game/define-game';
import { WORDLE, type Writing } from '../game/games';
import { isLetter, normalised } from '../game/letters';

/** A search of a word list. The parts come from `parseSearchPattern` and `parseLetters`. */
export interface WordQuery {
  readonly pattern?: string | undefined;
  /** Letters that the word has. One that is given twice has to be there twice. */
  readonly has?: string | undefined;
  /** Letters that the word lacks. */
  readonly not?: string | undefined;
}

/** One test of a word, as a regular expression that means the same to JavaScript and to grep. */
export interface Filter {
  readonly source: string;
  readonly isInverted: boolean;
}

/** In a pattern whose letters have all been made an `a`. */
const POSITION = /^(?:[a.]|\[\^?(?:a(?:-a)?)+\])$/;

/** A position for each tile: a letter, a blank or a class. Nothing repeats, so no search can run away. */
export function parseSearchPattern(text: string, game: Writing = WORDLE): string {
  const typed = normalised(text.trim(), game).replace(/^\^|\$$/g, '');
  const positions = (typed.match(/\[[^[\]]*\]|./gsu) ?? []).map((each) =>
    each.replace(/^[_?]$/, '.'),
  );
  const formOf = (position: string) =>
    position.replace(/[\p{L}\p{M}]/gu, (letter) => (isLetter(letter, game) ? 'a' : '!'));
  const wrong = positions.find((each) => !POSITION.test(formOf(each)) || hasWrongRange(each));
  if (wrong) {
    throw new InputError(
      `${quote(wrong)} is not allowed; use letters, "." and classes such as [aeiou], [^lr] or [a-m].`,
    );
  }
  if (positions.length !== game.length) {
    throw new InputError(
      `${quote(text)} needs ${spelledOut(game.length)} positions, not ${positions.length}; "." stands for any letter.`,
    );
  }
  return positions.join('');
}

export function filtersFor({ pattern, has = '', not }: WordQuery): Filter[] {
  // Eleven copies of a letter already fit no word, and thousands would fit no regular expression.
  const needs = [...new Set(has)].map((letter) =>
    [...has]
      .filter((other) => other === letter)
      .slice(0, LENGTHS.max + 1)
      .join('.*'),
  );
  return [
    ...(pattern ? [pattern, ...needs] : needs).map((source) => ({ source, isInverted: false })),
    ...(not ? [{ source: `[${[...new Set(not)].join('')}]`, isInverted: true }] : []),
  ];
}

/** The words that pass the query, in their own order. */
export function findWords(words: readonly string[], query: WordQuery): readonly string[] {
  return filtersFor(query).reduce((passed, { source, isInverted }) => {
    const expression = new RegExp(source);
    return passed.filter((word) => expression.test(word) !== isInverted);
  }, words);
}

/** Past Z, the order of Unicode is not that of any alphabet. */
function hasWrongRange(position: string): boolean {
  return [...position.matchAll(/(.)-(.)/g)].some(([, from, to]) => from! > to! || to! > 'z');
}
