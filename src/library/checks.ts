// A program's values are checked and put in lower case here, so the code behind can trust them.
import { InputError, withErrorPrefix } from '../common/errors';
import { quote } from '../common/wording';
import type { Boards } from '../game/boards';
import { isDate } from '../game/calendar';
import type { Fact, Row } from '../game/colours';
import { GAMES, parseGame, WORDLE, type Game, type Writing } from '../game/games';
import { describeAlphabet, isLetter, isWord, normalised } from '../game/letters';
import { parseColours, parseRow, parseWord } from '../game/parse';
import { ownLexicon, type Lexicon } from '../solver/lexicon';

/** A game, or its id such as `quordle`. */
export type GameChoice = Game | string;

/** Checks one value. `name` is what a message calls it. */
export type Check<Value> = (value: unknown, name: string) => Value;

export function wrong(name: string, value: unknown, wanted: string): InputError {
  if (value === undefined || value === null) {
    return new InputError(`${name} is missing; give ${wanted}.`);
  }
  const isShown = ['string', 'number', 'boolean'].includes(typeof value);
  const shown = isShown ? quote(String(value)) : `of type ${typeof value}`;
  return new InputError(`${name} is ${shown}, but must be ${wanted}.`);
}

export function optional<Value>(check: Check<Value>, value: unknown, name: string) {
  return value === undefined || value === null ? undefined : check(value, name);
}

export function listOf<Item>(check: Check<Item>): Check<Item[]> {
  return (value, name) => {
    if (!Array.isArray(value)) throw wrong(name, value, 'an array');
    return Array.from(value, (item, index) => check(item, `${name}[${index}]`));
  };
}

/** A check that parses a string, and names the value in the parser's message. */
export function parsedBy<Value>(parse: (text: string) => Value): Check<Value> {
  return (value, name) => {
    if (typeof value !== 'string') throw wrong(name, value, 'a string');
    return withErrorPrefix(`${name}: `, () => parse(value));
  };
}

export const checkText = parsedBy(String);

export const checkObject: Check<Record<string, unknown>> = (value, name) => {
  if (typeof value === 'object' && value && !Array.isArray(value)) return { ...value };
  throw wrong(name, value, 'an object');
};

export const checkInteger: Check<number> = (value, name) => {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (Number.isSafeInteger(number)) return number as number;
  throw wrong(name, value, 'a whole number');
};

/** A `Date`, or a date with a time of day, stands for its day in UTC. */
export const checkDate: Check<string> = (value, name) => {
  const text = value instanceof Date ? (value.toJSON() as string | null) : value;
  if (typeof text === 'string' && isDate(text.slice(0, 10))) {
    const hasZone = /^.{10}T.*(Z|[+-]\d\d:?\d\d)$/.test(text);
    const date = hasZone ? (new Date(text).toJSON() as string | null) : text;
    if (date && /^.{10}($|[T ]\d\d:\d\d)/.test(date)) return date.slice(0, 10);
  }
  throw wrong(name, value, 'a real day, written as YYYY-MM-DD');
};

/** The checks of all that is written in a game's letters. */
export function checksFor(game: Writing) {
  const checkWord = parsedBy((text) => parseWord(text, game));
  const checkColours = parsedBy((text) => parseColours(text, game));

  const checkRows = listOf<Row>((value, name) => {
    if (typeof value === 'string') return parsedBy((text) => parseRow(text, game))(value, name);
    const { guess, colours } = checkObject(value, name);
    return {
      guess: checkWord(guess, `${name}.guess`),
      colours: checkColours(colours, `${name}.colours`),
    };
  });

  const checkFacts = listOf<Fact>((value, name) => {
    const fact = checkObject(value, name);
    const letter = normalised(checkText(fact.letter, `${name}.letter`), game);
    if (!isLetter(letter, game))
      throw wrong(`${name}.letter`, letter, `one letter ${describeAlphabet(game)}`);
    const colour = checkText(fact.colour, `${name}.colour`).toLowerCase();
    if (colour === 'b') return { colour, letter };
    if (colour !== 'g' && colour !== 'y') throw wrong(`${name}.colour`, colour, 'g, y or b');
    const position = checkInteger(fact.position, `${name}.position`);
    if (position >= 0 && position < game.length) return { colour, letter, position };
    throw wrong(`${name}.position`, position, `from 0 to ${game.length - 1}`);
  });

  const checkBoards: Check<Boards> = listOf(checkRows);
  return {
    checkWord,
    checkWords: listOf(checkWord),
    checkColours,
    checkRows,
    checkBoards,
    checkFacts,
  };
}

/** Wordle, where no game is given. `map` passes a number in its place, which means the same. */
export function checkGame(value: unknown): Game {
  if (value === undefined || value === null || typeof value === 'number') return WORDLE;
  if (typeof value === 'string') return parseGame(value);
  const game = value as Game;
  if (GAMES.includes(game) || (game.words && game.alphabet)) return game;
  const { boards, turns, firstDate } = game;
  if ([boards, turns].every((count) => Number.isInteger(count) && count > 0) && isDate(firstDate)) {
    // A program may describe another shape for the word bank, and need not give the length.
    return { ...game, length: WORDLE.length };
  }
  throw wrong('game', value, 'one of GAMES, its id, or the result of defineGame()');
}

const ownLexicons = new WeakMap<Game, Lexicon>();

/** A game with its own words needs no lexicon, and takes none. */
export function checkLexicon(value: unknown, game: Game): Lexicon {
  if (game.words) {
    if (!ownLexicons.has(game)) ownLexicons.set(game, ownLexicon(game));
    return ownLexicons.get(game)!;
  }
  const lexicon = value as Lexicon | undefined;
  if (!lexicon?.words || !lexicon.classic || !lexicon.commonness || !lexicon.offensive) {
    throw wrong('lexicon', value, 'the result of loadLexicon()');
  }
  // The solvers remember their work by the lexicon, so a sound one has to stay the same object.
  if (Array.isArray(lexicon.words) && lexicon.words.every((word) => isWord(word, game)))
    return lexicon;
  const words = checksFor(game).checkWords(lexicon.words, 'lexicon.words');
  return { ...lexicon, words: [...new Set(words)].sort() };
}

/** Options in which a game with its own words can stand in for the lexicon. */
export type WithWords<Options> = Omit<Options, 'game' | 'lexicon'> & {
  /** @default 'wordle' */
  readonly game?: GameChoice | undefined;
  /** The word bank, from `loadLexicon()`. A game with its own words needs none. */
  readonly lexicon?: Lexicon;
};
