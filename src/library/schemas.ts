// A program's values are checked and put in lower case here, so the code behind can trust them.
import * as v from 'valibot';
import { memoised } from '../common/memoised';
import { anyObject, checked, fields, list, parsedBy, text, textThat } from '../common/schema';
import { isDate } from '../game/calendar';
import { GAMES, parseGame, WORDLE, type Game, type Writing } from '../game/games';
import { describeAlphabet, isLetter, isWord, normalised } from '../game/letters';
import { parseColours, parseRow, parseWord } from '../game/parse';
import { ownLexicon, type Lexicon } from '../solver/lexicon';

/** A game, or its id such as `quordle`. */
export type GameChoice = Game | string;

/** Options in which a game with its own words can stand in for the lexicon. */
export type WithWords<Options> = Omit<Options, 'game' | 'lexicon'> & {
  /** @default 'wordle' */
  readonly game?: GameChoice | undefined;
  /** The word bank, from `loadLexicon()`. A game with its own words needs none. */
  readonly lexicon?: Lexicon;
};

export const integer = v.pipe(v.number('a whole number'), v.safeInteger('a whole number'));

export const flag = v.nullish(v.boolean('true or false'), false);

export const seed = v.pipe(v.unknown(), v.transform(String));

/** A `Date`, or a date with a time of day, stands for its day in UTC. */
export const date = v.pipe(
  v.unknown(),
  v.transform((value) => {
    const hasZone = typeof value === 'string' && /^.{10}T.*(Z|[+-]\d\d:?\d\d)$/.test(value);
    const isMoment = value instanceof Date || (hasZone && isDate(value.slice(0, 10)));
    const written: unknown = isMoment ? (new Date(value).toJSON() ?? value) : value;
    return typeof written === 'string'
      ? written.replace(/(?<=^.{10})[T ]\d\d:\d\d.*/, '')
      : written;
  }),
  textThat(isDate, 'a real day, written as YYYY-MM-DD'),
);

/** The schemas of all that is written in a game's letters. */
export const schemasFor = memoised(createSchemas);

function createSchemas(game: Writing) {
  const word = parsedBy((text) => parseWord(text, game));
  const colours = parsedBy((text) => parseColours(text, game));
  const writtenRow = parsedBy((text) => parseRow(text, game));
  const row = fields({ guess: word, colours });
  const rows = list(v.lazy((value) => (typeof value === 'string' ? writtenRow : row)));

  const letter = v.pipe(
    parsedBy((text) => normalised(text, game)),
    v.check((text) => isLetter(text, game), `one letter ${describeAlphabet(game)}`),
  );
  const colour = <Colour extends string>(...options: Colour[]) =>
    v.pipe(text, v.toLowerCase(), v.picklist(options, 'g, y or b'));
  const position = v.pipe(
    integer,
    v.check((at) => at >= 0 && at < game.length, `from 0 to ${game.length - 1}`),
  );
  const grey = fields({ colour: colour('b'), letter });
  const placed = fields({ colour: colour('g', 'y'), letter, position });
  const isGrey = (value: unknown) => v.is(fields({ colour: colour('b') }), value);
  const facts = list(v.lazy((value) => (isGrey(value) ? grey : placed)));

  return { word, words: list(word), colours, rows, boards: list(rows), facts };
}

const knownGame = v.custom<Game>((value) => {
  const game = value as Game;
  return GAMES.includes(game) || Boolean(game.words && game.alphabet);
}, 'one of GAMES, its id, or the result of defineGame()');

/** Wordle, where no game is given. `map` passes a number in its place, which means the same. */
export function checkGame(value: unknown): Game {
  if (value === undefined || value === null || typeof value === 'number') return WORDLE;
  return typeof value === 'string' ? parseGame(value) : checked(knownGame, value, 'game');
}

/** The game that some options name. */
export function gameIn(options: unknown): Game {
  return checkGame((checked(anyObject, options, 'options') as { game?: unknown }).game);
}

const wordBank = v.custom<Lexicon>((value) => {
  const { words, classic, commonness, offensive } = (value ?? {}) as Partial<Lexicon>;
  return Boolean(words && classic && commonness && offensive);
}, 'the result of loadLexicon()');

const ownLexiconOf = memoised(ownLexicon);

/** A game with its own words needs no lexicon, and takes none. */
export function checkLexicon(value: unknown, game: Game): Lexicon {
  if (game.words) return ownLexiconOf(game);
  const lexicon = checked(wordBank, value, 'lexicon');
  // The solvers remember their work by the lexicon, so a sound one has to stay the same object.
  if (Array.isArray(lexicon.words) && lexicon.words.every((word) => isWord(word, game)))
    return lexicon;
  const words = checked(schemasFor(game).words, lexicon.words, 'lexicon.words');
  return { ...lexicon, words: [...new Set(words)].sort() };
}
