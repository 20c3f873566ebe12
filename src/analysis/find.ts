import { InputError } from '../common/errors';
import { quote, spelledOut } from '../common/wording';
import { LENGTHS } from '../game/define-game';
import { WORDLE, type Writing } from '../game/games';
import { escaped, isLetter, normalised } from '../game/letters';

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

/** A position for each tile: a letter, a blank or a class. Nothing repeats, so no search can run away. */
export function parseSearchPattern(text: string, game: Writing = WORDLE): string {
  const typed = normalised(text.trim(), game).replace(/^\^|\$$/g, (anchor) =>
    isLetter(anchor, game) ? anchor : '',
  );
  const written = typed.match(/\[[^[\]]*\]|./gsu) ?? [];
  const positions = written.map((each) => positionIn(each, game));
  const wrong = written.find((_, at) => positions[at] === undefined);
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
      .map((each) => escaped(each))
      .join('.*'),
  );
  return [
    ...(pattern ? [pattern, ...needs] : needs).map((source) => ({ source, isInverted: false })),
    ...(not
      ? [{ source: `[${escaped([...new Set(not)].join(''), true)}]`, isInverted: true }]
      : []),
  ];
}

/** The words that pass the query, in their own order. */
export function findWords(words: readonly string[], query: WordQuery): readonly string[] {
  return filtersFor(query).reduce((passed, { source, isInverted }) => {
    const expression = new RegExp(source);
    return passed.filter((word) => expression.test(word) !== isInverted);
  }, words);
}

/** One position as a regular expression, or undefined if it is none. A sign that is a letter is only that. */
function positionIn(text: string, game: Writing): string | undefined {
  if (isLetter(text, game)) return escaped(text);
  if (/^[._?]$/.test(text)) return '.';
  const [, not = '', inside = ''] = /^\[(\^?)(.+)\]$/s.exec(text) ?? [];
  // Where a tile can hold a hyphen, one between two digits still makes a range.
  const items = inside.match(/[\p{L}\d]-[\p{L}\d]|./gsu) ?? [];
  // Past Z, the order of Unicode is not that of any alphabet.
  const isRight = ([from = '', , to]: string) =>
    isLetter(from, game) && (!to || (isLetter(to, game) && from <= to && to <= 'z'));
  if (items.length === 0 || !items.every(isRight)) return undefined;
  return `[${not}${items.map((item) => (item.length > 1 ? item : escaped(item, true))).join('')}]`;
}
