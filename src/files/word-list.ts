// The words in somebody's list, with notes on what could have been one and was left out.
import { InputError, withErrorPrefix } from '../common/errors';
import { counted, quote } from '../common/wording';
import { wordTest } from '../game/define-game';
import { WORDLE, type Writing } from '../game/games';
import { composed, hasSigns } from '../game/letters';
import type { Lexicon } from '../solver/lexicon';
import { entriesOf } from './lists/entries';
import type { Entry } from './lists/entry';
import { formatOf } from './lists/format';
import { readTextFile, type TextFile } from './read-text';

/** The largest English lists that people share are under 10 MB. */
const MAX_MEGABYTES = 16;
/** These write every noun with a capital. */
const CAPITALISING = /^(de|gsw|lb|nds)\b/i;
/** The languages whose letters Windows-1252 has. */
const WESTERN =
  /^(af|br|ca|da|de|es|et|eu|fi|fo|fr|ga|gd|gl|id|is|it|la|lb|ms|n[blno]|oc|pt|sq|sv|sw|tl)\b/i;
/** With no locale to go by, a list's accents have to be those of one such language. */
const ACCENTS = [
  'áéíóúüñ',
  'àçèéíïòóúü',
  'àâçèéêëîïôùûüÿœ',
  'äöüßé',
  'àáâãçéêíóôõúü',
  'àèéìíîòóùú',
  'åäöæøé',
  'áðéíóúýþæöø',
];
/** What another code page looks like in Windows-1252: a sign within a word, or a word of nothing but accents. */
const GARBLED = /[a-z][¡-©«¬®-³µ¶¸¹»-¿×÷\uFFFD][a-z]|^[¡-¬®-³¶¹¼-¾][a-z]{3}|[À-ÿ]{5}/m;

export interface WordList {
  /** As they are written, each with its count if it has one. */
  readonly words: ReadonlyMap<string, number | undefined>;
  /** What was skipped and could have been a word, as phrases that complete "skipped …". */
  readonly skipped: string[];
  /** The lengths of its other words. */
  readonly otherLengths: ReadonlySet<number>;
}

/** The entries of a list that are words of a game. `file` is for its ending. Errors follow its name. */
export function parseWordList(text: string, game: Writing, file = ''): WordList {
  const test = wordTest(game);
  const isWord = (entry: string) => test(entry).isWord;
  const words = new Map<string, number | undefined>();
  const otherLengths = new Set<number>();
  const doubts = new Map<string, { first: Entry; count: number }>();
  const doubt = (kind: string, entry: Entry) =>
    (doubts.get(kind) ?? doubts.set(kind, { first: entry, count: 0 }).get(kind)!).count++;
  let hasLowerCase = false;
  let countsRows = true;
  let lastCount: number | undefined;

  for (const entry of entriesOf(text, file, { isWord, hasSigns: hasSigns(game) })) {
    const written = entry.text.trim();
    const { isWord: isWanted, isLetters, length } = test(written);
    if (entry.skipped) {
      if (isWanted) doubt(entry.skipped, entry);
      continue;
    }
    hasLowerCase ||= isLetters && /^\p{Ll}/u.test(written);
    if (isWanted) {
      const earlier = words.get(written);
      words.set(written, earlier === undefined ? entry.count : earlier + (entry.count ?? 0));
    } else if (isLetters) otherLengths.add(length);
    else if (written === '') doubt('no word', entry);
    else if (length === game.length && !/\s/.test(written))
      doubt('a sign that is no letter', entry);
    else if (written.includes(' ') && written.split(' ').every(isWord)) doubt('a phrase', entry);
    if (entry.count === undefined) continue;
    const step = entry.count - (lastCount ?? entry.count - 1);
    countsRows &&= entry.mayBeRank ? step > 0 : step === 1;
    lastCount = entry.count;
  }
  if (countsRows) for (const word of words.keys()) words.set(word, undefined);

  // Capitals throughout mark an abbreviation in a dictionary, and nothing in a list of one length or case.
  const isDictionary =
    (otherLengths.size > 0 || formatOf(text, file) === 'hunspell') &&
    [...words.keys()].some((word) => /^\p{Ll}/u.test(word));
  const isName = (word: string) =>
    /\p{Ll}/u.test(word)
      ? /\p{Lu}/u.test(CAPITALISING.test(game.locale ?? '') ? word.slice(1) : word)
      : isDictionary && /\p{Lu}/u.test(word);
  const names = hasLowerCase ? [...words.keys()].filter(isName) : [];
  for (const name of names) words.delete(name);

  const skipped = [...doubts].map(([kind, { first, count }]) => describe(kind, first, count));
  if (names.length > 0)
    skipped.push(`${counted(names.length, 'capitalised name')}, such as ${quote(names[0]!)}`);
  return { words, skipped, otherLengths };
}

function describe(kind: string, { text, place }: Entry, count: number): string {
  const where = typeof place === 'number' ? `line ${place}` : place;
  const more = count > 1 ? `, and ${count - 1} more like it` : '';
  if (kind === 'no word') return `${where}, which has no word${more}`;
  return `${where}, ${quote(text)}, ${kind.startsWith('a sign') ? 'which has' : 'as'} ${kind}${more}`;
}

/** A game's list, and notes in whole sentences. Old encodings are taken only where they are sure. */
export function readWordList(file: string, game: Writing): WordList & { notes: string[] } {
  const source = readTextFile(file, MAX_MEGABYTES);
  const list = listIn(source, file, game);
  if (!source.encoding.includes('1252')) return list;
  const accents = [...new Set([...list.words.keys()].join('').toLowerCase())].filter(
    (each) => each > 'z',
  );
  const isWestern = /^en\b/i.test(game.locale ?? 'en')
    ? ACCENTS.some((known) => accents.every((each) => known.includes(each)))
    : WESTERN.test(game.locale!);
  if (!isWestern || GARBLED.test(source.text)) {
    throw new InputError(
      `${file} is not in Unicode, and its letters cannot be told for sure; save it as UTF-8, as with "iconv -f WINDOWS-1251 -t UTF-8" for Russian.`,
    );
  }
  const accented = [...list.words.keys()].find((word) => /\P{ASCII}/u.test(word));
  const note = `Note: ${file} is read as Windows-1252, which gives words such as ${quote(accented ?? '')}. If that is wrong, save it as UTF-8.`;
  return accented ? { ...list, notes: [...list.notes, note] } : list;
}

function listIn({ text }: TextFile, file: string, game: Writing) {
  const list = withErrorPrefix(`In ${file}, `, () => parseWordList(composed(text), game, file));
  return { ...list, notes: list.skipped.map((what) => `Note: in ${file}, skipped ${what}.`) };
}

/** Somebody's list of five-letter words, in place of the word bank. */
export interface Dictionary {
  readonly file: string;
  /** Distinct, in lower case and sorted. Never empty. */
  readonly words: string[];
  readonly counts: ReadonlyMap<string, number | undefined>;
  /** What was skipped, in whole sentences. */
  readonly notes: string[];
}

export function readDictionary(file: string): Dictionary {
  const list = listIn(readTextFile(file, MAX_MEGABYTES), file, WORDLE);
  const plain = [...list.words].filter(([word]) => /^[a-z]+$/i.test(word));
  const counts = new Map(plain.map(([word, count]) => [word.toLowerCase(), count]));
  if (counts.size === 0) {
    throw new InputError(
      `${file} has no five-letter words from A to Z; give a list of one word a line, or give --game a game file for other words.`,
    );
  }
  const accented = list.words.size - plain.length;
  const note = `Note: in ${file}, skipped ${counted(accented, 'accented word')}, as the game has only A to Z; to play with those, give --game a game file.`;
  const notes = accented > 0 ? [...list.notes, note] : list.notes;
  return { file, words: [...counts.keys()].sort(), counts, notes };
}

/**
 * Whether a list is in another language. An English one has mostly words of the bank, or, if it is
 * a vast one, most of the classic answers.
 */
export function isForeign(words: readonly string[], bank: Lexicon): boolean {
  const known = new Set(bank.words);
  const shared = words.filter((word) => known.has(word));
  const classic = shared.filter((word) => bank.classic.has(word));
  return shared.length < words.length / 2 && classic.length < bank.classic.size / 2;
}
