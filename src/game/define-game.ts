// Makes a game from a description of it, as a game file or a program gives one.
import * as v from 'valibot';
import { InputError } from '../common/errors';
import { textThat } from '../common/schema';
import { counted, formatNumber, listed, quote } from '../common/wording';
import { isDate } from './calendar';
import { isBuiltIn, type Game, type Writing } from './games';
import { A_TO_Z, composed, isWord, JAMO, letterCounts, normalised } from './letters';
import { weightsOf, type Counts } from './weights';

export const LENGTHS = { min: 4, max: 10 };
const MAX_LETTERS = 255;
const MAX_BOARDS = 32;
const MAX_TURNS = 1000;
const MAX_NAME_LENGTH = 60;
const MAX_PRESS_LINES = 50;

/** One character of any script. An accent that composes with no letter would need a tile of its own. */
const WORD = /^(?:(?![\p{Script=Inherited}\u{10000}-\u{10ffff}])[\p{L}\p{M}])+$/u;
/** What a tile can hold at all. Spaces, commas and semicolons separate words and rows. */
export const TILES = /^[^\s,;\p{C}\u{10000}-\u{10ffff}]+$/u;
/** An id is the name of a folder. */
const ID = /^[\p{Ll}\p{Lo}\d][\p{Ll}\p{Lo}\p{M}\d_-]{0,39}$/u;

export interface GameDescription {
  /** The words that may be guessed. Those of other lengths are passed over. */
  readonly words: readonly string[];
  /**
   * The likely answers. They share 99% of the chance.
   * @default words
   */
  readonly answers?: readonly string[] | undefined;
  /**
   * The name of the record's folders.
   * @default 'game'
   */
  readonly id?: string | undefined;
  /** @default id */
  readonly name?: string | undefined;
  /** The game's page. */
  readonly url?: string | undefined;
  /** @default 5 */
  readonly length?: number | undefined;
  /** @default 6 */
  readonly turns?: number | undefined;
  /** @default 1 */
  readonly boards?: number | undefined;
  /** The day of puzzle 0, as `YYYY-MM-DD`. Without it, days have no number. */
  readonly firstDate?: string | undefined;
  /**
   * For upper and lower case.
   * @default 'en'
   */
  readonly locale?: string | undefined;
  /**
   * `fold` if the game ignores accents.
   * @default 'keep'
   */
  readonly accents?: 'keep' | 'fold' | undefined;
  /**
   * Groups of letters that the game takes as one.
   * @example ['её']
   */
  readonly sameLetters?: readonly string[] | undefined;
  /**
   * Every character that a tile can hold, if some are digits, signs or Korean jamo.
   * @default the letters in `words`
   * @example '0123456789+-*=/'
   */
  readonly letters?: string | undefined;
  /** Labels and selectors of controls that the bot may press. */
  readonly press?: readonly string[] | undefined;
}

type Field = keyof GameDescription;

const isLine = (maxLength: number) => (text: string) =>
  text.trim() !== '' && text.length <= maxLength && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text);

function textsThat(isRight: (text: string) => boolean, maxCount: number, wanted: string) {
  return v.pipe(v.array(textThat(isRight, wanted), wanted), v.maxLength(maxCount, wanted));
}

function wholeNumber(min: number, max: number) {
  const wanted = `a whole number from ${min} to ${formatNumber(max)}`;
  const isRight = (number: number) => Number.isInteger(number) && number >= min && number <= max;
  return v.pipe(v.number(wanted), v.check(isRight, wanted));
}

const WORDS = v.array(v.string('a list of words'), 'a list of words');

const FIELDS = {
  words: WORDS,
  answers: WORDS,
  id: textThat(
    (id) => ID.test(id),
    'up to 40 lower-case letters, digits and hyphens, such as "my-game"',
  ),
  name: textThat(isLine(MAX_NAME_LENGTH), `one line of up to ${MAX_NAME_LENGTH} characters`),
  url: textThat(
    (url) => /^https?:\/\//i.test(url) && URL.canParse(url),
    'an address that starts with http:// or https://',
  ),
  length: wholeNumber(LENGTHS.min, LENGTHS.max),
  turns: wholeNumber(1, MAX_TURNS),
  boards: wholeNumber(1, MAX_BOARDS),
  firstDate: textThat(isDate, 'a real day, written as YYYY-MM-DD'),
  locale: textThat(isLocale, 'a language tag such as "es" or "pt-BR"'),
  accents: v.picklist(['keep', 'fold'], '"keep" or "fold"'),
  sameLetters: textsThat(
    (group) => TILES.test(composed(group)) && composed(group).length > 1,
    MAX_LETTERS,
    'a list of groups of two or more letters, such as ["её"]',
  ),
  letters: textThat(
    (letters) => TILES.test(letters) && new Set(letters).size <= MAX_LETTERS,
    `up to ${MAX_LETTERS} characters in one string, such as "0123456789+-*/=", with no space, comma, semicolon or emoji`,
  ),
  press: textsThat(
    isLine(200),
    MAX_PRESS_LINES,
    `a list of up to ${MAX_PRESS_LINES} labels or selectors, such as ["Jugar"]`,
  ),
} satisfies Record<Field, v.GenericSchema>;

export const GAME_FIELDS = Object.keys(FIELDS) as Field[];

const DESCRIPTION = v.partial(v.strictObject(FIELDS));

/** All of a game but its words. Throws an `InputError` that names the field which is wrong. */
export function describedGame(description: Omit<GameDescription, 'words'>): Game {
  checkFields(description);
  const {
    id = 'game',
    name = id,
    url,
    press,
    firstDate = '',
    length = 5,
    turns = 6,
    boards = 1,
  } = description;
  const { locale = 'en', accents = 'keep' } = description;
  if (isBuiltIn({ id })) {
    throw new InputError(
      `"id" is "${id}", which a built-in game has; set another, such as "my-${id}".`,
    );
  }
  if (turns < boards) {
    throw new InputError(
      `"turns" is ${turns}, but ${boards} boards need a turn each; set it to ${boards + 5}, or as the game has it.`,
    );
  }
  const sameLetters = description.sameLetters?.map((group) =>
    normalised(group, { length, locale, accents }),
  );
  const { letters } = description;
  // Jamo that stand side by side must not be joined into a syllable.
  const alphabet =
    letters &&
    normalised(letters, {
      length,
      locale,
      accents,
      alphabet: JAMO.exec(letters)?.[0] ?? '',
      ...(sameLetters && { sameLetters }),
    });
  return {
    ...{ id, name: name.trim(), length, boards, turns, firstDate, locale, accents },
    ...(url && { url: new URL(url).href }),
    ...(sameLetters && { sameLetters }),
    ...(alphabet && { alphabet: [...new Set(alphabet)].sort().join('') }),
    ...(press && { press }),
    hasHardMode: boards === 1,
    usesPastAnswers: false,
    folder: id,
    share: boards === 1 ? '{title} {score}\n\n{squares}' : '{title}\n{marks}',
  };
}

/** Entries as they are written, each with its count if it has one. */
export interface Lists {
  readonly words: Counts;
  readonly answers?: Counts | undefined;
}

/** The game of a description whose lists have no counts. */
export function defineGame(description: GameDescription): Game {
  const shape = describedGame(description);
  if (!description.words) checkFields({ words: null });
  const test = wordTest(shape);
  const listOf = (field: 'words' | 'answers', entries: readonly string[]) => {
    const tested = entries.map((entry) => ({ entry: entry.trim(), ...test(entry.trim()) }));
    const words = tested.filter((each) => each.isWord);
    if (words.length > 0) return new Map(words.map(({ entry }) => [entry, undefined]));
    throw noWordError(
      field,
      shape,
      tested.flatMap(({ isLetters, length }) => (isLetters ? length : [])),
    );
  };
  const { words, answers } = description;
  return withWords(shape, {
    words: listOf('words', words),
    answers: answers && listOf('answers', answers),
  });
}

/** A game with its lists, whose entries have all passed `wordTest`. */
export function withWords(shape: Game, lists: Lists): Game {
  const merged = (entries: Counts) => {
    const counts = new Map<string, number | undefined>();
    for (const [entry, count] of entries) {
      const word = normalised(entry, shape);
      counts.set(word, count === undefined ? counts.get(word) : count + (counts.get(word) ?? 0));
    }
    return counts;
  };
  const [guesses, likely] = [merged(lists.words), lists.answers && merged(lists.answers)];
  const words = [...new Set([...guesses.keys(), ...(likely?.keys() ?? [])])].sort();
  const answers = likely ? [...likely.keys()].sort() : words;
  if (answers.length < shape.boards) {
    throw new InputError(
      `"${likely ? 'answers' : 'words'}" has ${counted(answers.length, 'word')} for ${shape.boards} boards; give a longer list.`,
    );
  }
  const [ofGuesses, ofLikely] = [weightsOf(guesses), likely && weightsOf(likely)];
  const weightOf = (word: string) => (likely?.has(word) ? ofLikely : ofGuesses)?.get(word) ?? 1;
  const weights = (ofGuesses ?? ofLikely) && words.map(weightOf);
  const alphabet = shape.alphabet ?? alphabetFor(words);
  return { ...shape, alphabet, words, answers, ...(weights && { weights }) };
}

/** Returns a function that says how long an entry is, and whether it is of the game's letters and a word of it. */
export function wordTest(shape: Writing) {
  return (entry: string) => {
    // A dictionary has millions of entries, and most need no normalising.
    const isPlain = !shape.alphabet && /^[a-z]+$/i.test(entry);
    const text = isPlain ? entry : normalised(entry, shape);
    const { length } = text;
    const isLetters =
      isPlain ||
      (shape.alphabet ? length > 0 && isWord(text, { ...shape, length }) : WORD.test(text));
    return { length, isLetters, isWord: isLetters && length === shape.length };
  };
}

export function noWordError(field: string, game: Writing, otherLengths: Iterable<number>) {
  const lengths = [...new Set(otherLengths)].sort((one, other) => one - other);
  const fix =
    lengths.length > 0
      ? `, only of ${listed(lengths.slice(0, 30).map(String))}; set "length" in a game file, or give another list`
      : '; give a list of one word a line, or call its column or field "word"';
  const signs = game.alphabet
    ? 'They have to be made of its "letters"'
    : 'Digits, signs and Korean jamo need "letters"';
  return new InputError(`"${field}" has no word of ${game.length} letters${fix}. ${signs}.`);
}

function checkFields(description: object): void {
  const [issue] = v.safeParse(DESCRIPTION, description, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const [field, ...inner] = issue.path!.map(({ key }) => String(key));
  if (issue.type === 'strict_object') {
    throw new InputError(
      `${quote(field!)} is not a field of a game; the fields are ${listed(GAME_FIELDS)}.`,
    );
  }
  const verb = inner.length > 0 ? 'has an item that is' : 'is';
  throw new InputError(`"${field}" ${verb} ${inWords(issue.input)}, but must be ${issue.message}.`);
}

function inWords(value: unknown): string {
  if (value === null) return 'empty';
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return `a list of ${counted(value.length, 'item')}`;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : 'an object';
}

function isLocale(text: string): boolean {
  try {
    return /^[a-z]{2,3}\b/i.test(text) && Intl.getCanonicalLocales(text).length === 1;
  } catch {
    return false;
  }
}

/** A game in the Latin script takes all of A to Z, even if its words do without some. */
function alphabetFor(words: readonly string[]): string {
  const letters = [...letterCounts(words).keys()];
  if (letters.length > MAX_LETTERS) {
    throw new InputError(
      `"words" has ${letters.length} different letters, and the limit is ${MAX_LETTERS}; list the game's own in "letters", and words with any other are skipped.`,
    );
  }
  const isLatin = A_TO_Z.includes(letters[0]!);
  return [...new Set([...(isLatin ? A_TO_Z : ''), ...letters])].sort().join('');
}
