// A game's letters. Within the program, a word is in lower case and has one character for each tile.
import type { Writing } from './games';

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

export const JAMO = /[\u1100-\u11ff]/;

/** Unicode cannot take these apart into a letter and its accent. */
const STROKED: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ħ: 'h' };

export function alphabetOf({ alphabet = A_TO_Z }: Writing): string {
  return alphabet;
}

/** Text in Unicode's composed form. A long run of marks, which would take ages to put in order, is no text. */
export function composed(text: string): string {
  return text.replace(/\p{M}{31,}/gu, '\uFFFD').normalize();
}

/** The letters that can carry an accent. In other scripts a mark makes another letter, as in й, が and कि. */
const ACCENTED = /(?!\p{ASCII})[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}ёѐѝ]/gu;
const ACCENT = /(?=\p{Mn})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/gu;

/** Text as the game takes it: composed, in lower case, and with its same letters made one. */
export function normalised(text: string, game: Writing): string {
  const { locale, accents, sameLetters = [], alphabet = '' } = game;
  if (!locale) return text.toLowerCase();
  // Greek's final sigma has the same capital as the other, so no tile tells them apart.
  let result = composed(text).toLocaleLowerCase(locale).replaceAll('ς', 'σ').normalize();
  if (accents === 'fold') {
    result = result
      .replace(ACCENTED, (letter) => STROKED[letter] ?? letter.normalize('NFD'))
      .replace(ACCENT, '');
  }
  // A game of Korean can have a tile for each jamo, which a syllable is made of.
  if (JAMO.test(alphabet)) result = result.replace(/[가-힣]/g, (each) => each.normalize('NFD'));
  for (const [first, ...others] of sameLetters) {
    for (const other of others) result = result.replaceAll(other, first!);
  }
  return result;
}

/** Text in upper case. A letter such as ß, whose capital is two letters, stays as it is. */
export function capitals(text: string, { locale }: Pick<Writing, 'locale'>): string {
  if (!locale) return text.toUpperCase();
  return text.replace(/./g, (letter) => {
    const capital = letter.toLocaleUpperCase(locale);
    return capital.length === 1 ? capital : letter;
  });
}

/** The letter that a tile or a key shows, or else its whole text. A page's script may write ß as SS. */
export function letterShown(text: string, game: Writing): string {
  const letter = normalised(text, game);
  return (
    (letter.length > 1 && [...alphabetOf(game)].find((each) => each.toUpperCase() === text)) ||
    letter
  );
}

/** Text as a regular expression that matches it, within a class or outside one. */
export function escaped(text: string, isInClass = false): string {
  return text.replace(isInClass ? /[\\[\]^-]/g : /[\\[\]^$.*+?(){}|]/g, '\\$&');
}

/** Whether some of a game's tiles hold digits or signs. */
export function hasSigns({ alphabet = '' }: Writing): boolean {
  return /[^\p{L}\p{M}]/u.test(alphabet);
}

export function isLetter(text: string, game: Writing): boolean {
  return text.length === 1 && alphabetOf(game).includes(text);
}

/** Whether the text fills a row with the game's letters, be it a real word or not. */
export function isWord(text: string, game: Writing): boolean {
  if (!game.alphabet && game.length === 5) return /^[a-z]{5}$/.test(text);
  return text.length === game.length && [...text].every((letter) => isLetter(letter, game));
}

/** As in `from A to Z`, for a message about what may be typed. */
export function describeAlphabet(game: Writing): string {
  const alphabet = alphabetOf(game);
  const others = capitals(alphabet.replace(A_TO_Z, ''), game);
  if (!alphabet.includes(A_TO_Z)) return `from ${others}`;
  return others ? `from A to Z and ${others}` : 'from A to Z';
}

export function isRightToLeft({ alphabet = '' }: Writing): boolean {
  return /[\u0590-\u08ff]/.test(alphabet);
}

/** In how many of the words each letter stands, the commonest first. */
export function letterCounts(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return new Map([...counts].sort((one, other) => other[1] - one[1]));
}
