import { InputError } from '../common/errors';
import { counted, quote, spelledOut } from '../common/wording';
import { emptyBoards, guessesOf, isSolved, type Boards } from './boards';
import type { Colour, Fact, Row } from './colours';
import { WORDLE, type Game, type Writing } from './games';
import { alphabetOf, describeAlphabet, hasSigns, isLetter, isWord, normalised } from './letters';

/** Every way to write a colour. In high contrast, orange stands for green and blue for yellow. */
const NOTATIONS: Record<Colour, string> = { g: 'g2🟩🟧', y: 'y1🟨🟦', b: 'b0.-x⬛⬜' };

const COLOUR_OF = new Map(
  Object.entries(NOTATIONS).flatMap(([colour, symbols]) =>
    [...symbols].map((symbol) => [symbol, colour]),
  ),
);
/** Spaces, and the invisible marks that come along with pasted emoji. */
const FILLER = /[\s\p{Default_Ignorable_Code_Point}]/gu;

/** A row's letters in either case, as a word of the game. It need not be a real one. */
export function parseWord(text: string, game: Writing = WORDLE): string {
  const word = normalised(text.trim(), game);
  if (isWord(word, game)) return word;
  throw new InputError(
    `${quote(text)} is not a word of ${spelledOut(game.length)} letters ${describeAlphabet(game)}.`,
  );
}

/** Words with commas or spaces between them. */
export function parseWords(text: string, game: Writing = WORDLE): string[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return (words.length > 0 ? words : [text]).map((word) => parseWord(word, game));
}

/** One first guess or several, as the solver takes them. */
export function parseOpener(text: string, game: Writing = WORDLE): string {
  return parseWords(text, game).join();
}

/** Any number of letters in either case, with or without commas and spaces between them. */
export function parseLetters(text: string, game: Writing = WORDLE): string {
  const letters = normalised(text, game).replace(/[\s,]/g, '');
  const stranger = [...letters].find((letter) => !isLetter(letter, game));
  if (stranger)
    throw new InputError(`${quote(stranger)} is not a letter ${describeAlphabet(game)}.`);
  return letters;
}

/** A row's colours as `gyb`, `GYB`, `210`, with `.`, `-` or `x` for grey, or as squares of any theme. */
export function parseColours(text: string, { length }: Writing = WORDLE): string {
  const symbols = symbolsOf(text);
  const stranger = symbols.find((symbol) => !COLOUR_OF.has(symbol));
  if (stranger) {
    throw new InputError(
      `${quote(stranger)} in ${quote(text)} is not a colour; use g for green, y for yellow and b for grey.`,
    );
  }
  if (symbols.length !== length) {
    throw new InputError(
      `${quote(text)} needs ${spelledOut(length)} colours, one a tile, not ${symbols.length}.`,
    );
  }
  return symbols.map((symbol) => COLOUR_OF.get(symbol)).join('');
}

/** A row written as `guess:colours`. A space or `=` does for the colon. */
export function parseRow(text: string, game: Writing = WORDLE): Row {
  const { guess, colours } = splitRow(text, game);
  return { guess, colours: parseColours(colours, game) };
}

/** Whether the text has a guess with its colours, and not just words. A word may hold `=` or `:` itself. */
export function hasColours(text: string, game: Writing): boolean {
  const isRow = (part: string) => !isWord(normalised(part, game), game) && /\S[\s:=]+\S/.test(part);
  return text.split(',').some((part) => isRow(part.trim()));
}

/** A command's arguments, with each guess joined to any colours that follow it, as in `crane bggyb`. */
export function joinRows(args: readonly string[], game: Game): string[] {
  return args.reduce<string[]>((rows, argument) => {
    const text = argument.trim();
    const isJoined =
      areColours(text) &&
      !game.words?.includes(text) &&
      isWord(normalised(rows.at(-1) ?? '', game), game);
    return isJoined ? rows.with(-1, `${rows.at(-1)}:${text}`) : [...rows, text];
  }, []);
}

/** Whether the text has only signs for colours, with slashes between boards. */
export function areColours(text: string): boolean {
  return symbolsOf(text).every((symbol) => symbol === '/' || COLOUR_OF.has(symbol));
}

/** A row's guess, and its colours as they were written. */
function splitRow(text: string, game: Writing): Row {
  // Where a tile can hold a colon or an equals sign, the guess ends by its length.
  const word = /[:=]/.test(alphabetOf(game)) ? `\\S{${game.length}}` : '[^\\s:=]+';
  const [, guess, colours] =
    new RegExp(`^(${word})[\\s:=]+([^\\s:=].*)$`, 's').exec(text.trim()) ?? [];
  if (guess && colours) return { guess: parseWord(guess, game), colours };
  throw new InputError(`${quote(text)} is not a row; write guess:colours, as in flock:bggyb.`);
}

/** The inverse of `parseRow`. */
export function formatRow({ guess, colours }: Row): string {
  return `${guess}:${colours}`;
}

/** Rows separated by commas, spaces or line ends, as in `flock:bggyb,clove:gggbb`. */
export function parseRows(text: string): Row[] {
  return splitRows(text).map((row) => parseRow(row));
}

export function splitRows(text: string): string[] {
  const parts = text.split(/[,;\n]|\s(?=[^\s:=]+[:=])/);
  return parts.filter((part) => part.trim() !== '');
}

/** Whether `parseColours` would take the text. */
export function isColours(text: string, { length }: Writing = WORDLE): boolean {
  const symbols = symbolsOf(text);
  return symbols.length === length && symbols.every((symbol) => COLOUR_OF.has(symbol));
}

/** The characters that count in a row of colours. */
export function symbolsOf(text: string): string[] {
  return [...text.toLowerCase().replace(FILLER, '')];
}

/**
 * Rows for all of a game's boards, separated as `parseRows` takes them. A slash stands between the
 * boards' colours, and a board that was solved earlier has none: `rainy:ggggg/bbybb,movie:/ggggg`.
 */
export function parseBoards(game: Game, text: string, before: Boards = emptyBoards(game)): Boards {
  return splitRows(text).reduce((boards, row) => withRow(game, boards, row), before);
}

/** The inverse of `parseBoards`: one text for each turn. */
export function formatBoards(boards: Boards): string[] {
  return guessesOf(boards).map(
    (guess, turn) => `${guess}:${boards.map((rows) => rows[turn]?.colours ?? '').join('/')}`,
  );
}

function withRow(game: Game, boards: Boards, text: string): Boards {
  const { guess, colours } = splitRow(text, game);
  const parts = colours.split('/').map((part) => part.trim());
  if (parts.length !== game.boards) {
    throw new InputError(
      `${quote(text)} has colours for ${counted(parts.length, 'board')}, but ${game.name} has ${game.boards}; a slash goes between boards, solved ones included.`,
    );
  }
  return boards.map((rows, index) => {
    const part = parts[index]!;
    const board = game.boards > 1 ? `Board ${index + 1}` : 'The board';
    if (!isSolved(rows)) {
      if (part) return [...rows, { guess, colours: parseColours(part, game) }];
      throw new InputError(`${board} is not solved yet, so ${quote(text)} needs its colours.`);
    }
    if (!part) return rows;
    throw new InputError(`${board} is solved already, so leave its colours out of ${quote(text)}.`);
  });
}

/** Grey letters, as in `xyz`, or green or yellow ones with their positions, as in `b1` or `b1,a2`. */
export function parseFacts(colour: Colour, text: string, game: Writing = WORDLE): Fact[] {
  if (colour === 'b') return [...parseLetters(text, game)].map((letter) => ({ colour, letter }));
  // Where a letter can be a digit, it comes first, and commas stand between the pairs.
  const typed = normalised(text, game);
  const given = typed.replace(hasSigns(game) ? /[\s,]/g : /[\s,:=@]/g, '');
  const pairs =
    (hasSigns(game) ? typed.match(/[^\s,]\d+/g) : given.match(/\D(10|\d)|(10|\d)\D/g)) ?? [];
  const facts = pairs.map((pair) => {
    const letter = hasSigns(game) ? pair[0]! : pair.replace(/\d+/, '');
    return { colour, letter, position: Number(pair.replace(letter, '')) - 1 };
  });
  const isRight = ({ letter, position }: (typeof facts)[number]) =>
    isLetter(letter, game) && position >= 0 && position < game.length;
  if (given !== '' && pairs.join('') === given && facts.every(isRight)) return facts;
  throw new InputError(
    `${quote(text)} is not a letter and its position from 1 to ${game.length}, as in ${isLetter('b', game) ? 'b' : alphabetOf(game).at(-1)}1.`,
  );
}
