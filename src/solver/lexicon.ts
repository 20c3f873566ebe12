import { memoised } from '../common/memoised';
import { WORDLE, type Game } from '../game/games';
import { letterCounts } from '../game/letters';

/** The words that the solver plays with, and what is known about them. */
export interface Lexicon {
  /** The bank: every word that can be guessed or be the answer, sorted. */
  readonly words: readonly string[];
  /** The likely answers: the original game's 2,309, or those of a game's own list. */
  readonly classic: ReadonlySet<string>;
  /** SCOWL's level, from 10 (common) to 70 (rare). Words that SCOWL lacks have none. */
  readonly commonness: ReadonlyMap<string, number>;
  /** Words that are suggested only when nothing else can be the answer. */
  readonly offensive: ReadonlySet<string>;
  /** The opening book, which shows how to win every word in six. */
  readonly book: Book;
  /** Each word's place by frequency, from 0 for the most frequent. The rarest have none. */
  readonly ranks?: ReadonlyMap<string, number>;
  /** Words that end like a plural but are none, such as `atlas`. */
  readonly singulars?: ReadonlySet<string>;
  /** Words that the bank lacks, such as `queso`, the likeliest first. None is offensive. */
  readonly outsideBank?: readonly string[];
  /** Whether `words` are of another language, so that nothing known about English applies. */
  readonly isForeign?: boolean;
  /** How likely each word is beside the others of its kind, where a list has given counts. */
  readonly weights?: ReadonlyMap<string, number> | undefined;
  /** Keeps the openers of a game's own words, which take seconds to find. */
  readonly remember?: OpenerMemory;
}

/** Returns what `search` has found for this key before, or else calls it. */
export type OpenerMemory = <Found extends readonly { word: string }[]>(
  key: string,
  search: () => Found,
) => Found;

/** The lexicon of a game that has its own words. Its answers rank first, each part by its counts and then its letters. */
export function ownLexicon({ words = [], answers = words, weights }: Game): Lexicon {
  const classic = new Set(answers);
  const counts = letterCounts(answers);
  const scored = words.map((word, at) => ({
    word,
    weight: weights?.[at] ?? 1,
    isAnswer: Number(classic.has(word)),
    score: [...new Set(word)].reduce((sum, letter) => sum + (counts.get(letter) ?? 0), 0),
  }));
  scored.sort(
    (one, other) =>
      other.isAnswer - one.isAnswer || other.weight - one.weight || other.score - one.score,
  );
  return {
    words,
    classic,
    ranks: new Map(scored.map(({ word }, rank) => [word, Math.min(rank, UNRANKED)])),
    weights: weights && new Map(scored.map(({ word, weight }) => [word, weight])),
    commonness: new Map(),
    offensive: new Set(),
    book: { bank: [], openers: new Map() },
    isForeign: true,
  };
}

/** The files of `wordlists/` that make a lexicon, each named without its `.txt`. */
export const WORDLIST_NAMES = [
  'classic',
  'others',
  'commonness',
  'singulars',
  'offensive',
  'outside-bank',
  'book',
] as const;

export type WordlistTexts = Record<(typeof WORDLIST_NAMES)[number], string>;

export function parseLexicon(texts: WordlistTexts): Lexicon {
  const classic = entries(texts.classic);
  const words = classic.concat(entries(texts.others)).sort();
  const commonness = new Map<string, number>();
  const ranks = new Map<string, number>();
  entries(texts.commonness).forEach((line, rank) => {
    const word = line.slice(0, WORDLE.length);
    ranks.set(word, rank);
    if (line !== word) commonness.set(word, Number(line.slice(WORDLE.length)));
  });
  return {
    words,
    classic: new Set(classic),
    commonness,
    ranks,
    singulars: new Set(entries(texts.singulars)),
    offensive: new Set(entries(texts.offensive)),
    outsideBank: entries(texts['outside-bank']),
    book: parseBook(entries(texts.book), words),
  };
}

/** The lines of a list, without the comments at its top. */
function entries(text: string): string[] {
  return text.match(/^[a-z].*/gm) ?? [];
}

/** It does not match `chess`, `oasis` or `pious`. */
export const PLURAL_ENDING = /[^isu]s$/;

/** Whether the word is a regular plural, or a verb in -s. No such word has ever been an answer. */
export function isPlural({ singulars, isForeign }: Lexicon, word: string): boolean {
  return !isForeign && PLURAL_ENDING.test(word) && !singulars?.has(word);
}

/** The rank of the words that are too rare to have one. */
const UNRANKED = 100_000;

/** A word's place by frequency. Lower is commoner. */
export function frequencyRank({ ranks }: Lexicon, word: string): number {
  return ranks?.get(word) ?? UNRANKED;
}

/** SCOWL's words up to this level are those of a small dictionary. */
const EVERYDAY_LEVEL = 35;
/** From about this rank on, a word is seldom written. */
const SELDOM_RANK = 4700;

/**
 * Whether the word is a form that hardly anybody uses, such as `abler` or `axing`. SCOWL gives a
 * form the level of its stem, so these look far commoner than they are.
 */
export function isRareForm(lexicon: Lexicon, word: string): boolean {
  const level = lexicon.commonness.get(word) ?? Infinity;
  const isForm = level <= EVERYDAY_LEVEL ? /(er|est|ing)$/.test(word) : word.endsWith('ing');
  return isForm && frequencyRank(lexicon, word) >= SELDOM_RANK && !lexicon.classic.has(word);
}

/** Whether any player can be expected to know the word. In another language, every word counts. */
export function isEveryday(lexicon: Lexicon, word: string): boolean {
  if (lexicon.offensive.has(word)) return false;
  if (lexicon.isForeign || lexicon.classic.has(word)) return true;
  const level = lexicon.commonness.get(word) ?? Infinity;
  return level <= EVERYDAY_LEVEL && !isRareForm(lexicon, word);
}

/**
 * The bank with its everyday words first and its offensive ones last, each part by frequency. The
 * solver takes words in this order, and so every tie goes to the more familiar word.
 */
export const familiarFirst = memoised((lexicon: Lexicon): readonly string[] => {
  const { words, offensive } = lexicon;
  // Each key ends in its word's index, because plain numbers sort far faster than objects.
  const keys = new Float64Array(words.length);
  words.forEach((word, index) => {
    const part = isEveryday(lexicon, word) ? 0 : offensive.has(word) ? 2 : 1;
    keys[index] = (part * (UNRANKED + 1) + frequencyRank(lexicon, word)) * words.length + index;
  });
  keys.sort();
  return words.map((_, place) => words[keys[place]! % words.length]!);
});

/**
 * The opening book: the openers from which every word can be won in six. For each of an opener's
 * colours, it lists second guesses that are proven safe. Those proofs take too long for a game.
 */
export interface Book {
  /** The words that it holds for. It says nothing about any other list. */
  readonly bank: readonly string[];
  /** The second guesses, by opener and then by colours. */
  readonly openers: ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;
}

/** Each line is an opener, its colours, and the second guesses: `prate bbbbb sling slink`. */
function parseBook(lines: readonly string[], bank: readonly string[]): Book {
  const openers = new Map<string, Map<string, string[]>>();
  for (const line of lines) {
    const [opener, colours, ...guesses] = line.split(' ') as [string, string, ...string[]];
    if (!openers.has(opener)) openers.set(opener, new Map());
    openers.get(opener)!.set(colours, guesses);
  }
  return { bank, openers };
}

/**
 * How strongly a word is avoided. A word of tier 0 can always be suggested. Any other word is
 * suggested only as a possible answer, and only when no word of a lower tier fits.
 */
export type AvoidanceTier = (word: string) => number;

/** Offensive words are of tier 2. With `common`, words that are not everyday ones are of tier 1. */
export function avoidanceTiers(lexicon: Lexicon, common: boolean): AvoidanceTier {
  return (word) => {
    if (lexicon.offensive.has(word)) return 2;
    return common && !isEveryday(lexicon, word) ? 1 : 0;
  };
}
