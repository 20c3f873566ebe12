// A program's values are checked and put in lower case here, so the code behind can trust them.
import { InputError, withErrorPrefix } from '../common/errors';
import { quote } from '../common/wording';
import type { Boards } from '../game/boards';
import { isDate } from '../game/calendar';
import { WORD_LENGTH, type Fact, type Row } from '../game/colours';
import { GAMES, parseGame, WORDLE, type Game } from '../game/games';
import { parseColours, parseRow, parseWord } from '../game/parse';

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
export const checkWord = parsedBy(parseWord);
export const checkWords = listOf(checkWord);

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

const checkRow: Check<Row> = (value, name) => {
  if (typeof value === 'string') return parsedBy(parseRow)(value, name);
  const { guess, colours } = checkObject(value, name);
  return {
    guess: checkWord(guess, `${name}.guess`),
    colours: parsedBy(parseColours)(colours, `${name}.colours`),
  };
};

export const checkRows = listOf(checkRow);
export const checkBoards: Check<Boards> = listOf(checkRows);

export const checkFacts = listOf<Fact>((value, name) => {
  const fact = checkObject(value, name);
  const letter = checkText(fact.letter, `${name}.letter`).toLowerCase();
  if (!/^[a-z]$/.test(letter)) throw wrong(`${name}.letter`, letter, 'one letter from A to Z');
  const colour = checkText(fact.colour, `${name}.colour`).toLowerCase();
  if (colour === 'b') return { colour, letter };
  if (colour !== 'g' && colour !== 'y') throw wrong(`${name}.colour`, colour, 'g, y or b');
  const position = checkInteger(fact.position, `${name}.position`);
  if (position >= 0 && position < WORD_LENGTH) return { colour, letter, position };
  throw wrong(`${name}.position`, position, 'from 0 to 4');
});

/** Wordle, where no game is given. */
export function checkGame(value: unknown): Game {
  if (value === undefined || value === null) return WORDLE;
  if (typeof value === 'string') return parseGame(value);
  const { boards, turns, firstDate } = value as Game;
  if ([boards, turns].every((count) => Number.isInteger(count) && count > 0) && isDate(firstDate)) {
    // A program may describe a game of its own, and need not give the length.
    return GAMES.find((game) => game === value) ?? { ...(value as Game), length: WORD_LENGTH };
  }
  throw wrong('game', value, 'one of GAMES, or its id');
}
