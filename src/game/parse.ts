import { InputError } from '../common/errors';
import { counted, quote } from '../common/wording';
import { emptyBoards, guessesOf, isSolved, type Boards } from './boards';
import { isWord, WORD_LENGTH, type Colour, type Fact, type Row } from './colours';
import type { Game } from './games';

/** Every way to write a colour. In high contrast, orange stands for green and blue for yellow. */
const NOTATIONS: Record<Colour, string> = { g: 'g2🟩🟧', y: 'y1🟨🟦', b: 'b0.-x⬛⬜' };

const COLOUR_OF = new Map(
  Object.entries(NOTATIONS).flatMap(([colour, symbols]) =>
    [...symbols].map((symbol) => [symbol, colour]),
  ),
);
/** Spaces, and the invisible marks that come along with pasted emoji. */
const FILLER = /[\s\p{Default_Ignorable_Code_Point}]/gu;

/** Five letters in either case, as a lower-case word. It need not be in the bank. */
export function parseWord(text: string): string {
  const word = text.trim().toLowerCase();
  if (isWord(word)) return word;
  throw new InputError(`${quote(text)} is not a word of five letters from A to Z.`);
}

/** Words with commas or spaces between them. */
export function parseWords(text: string): string[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return (words.length > 0 ? words : [text]).map(parseWord);
}

/** Any number of letters in either case, with or without commas and spaces between them. */
export function parseLetters(text: string): string {
  const letters = text.toLowerCase().replace(/[\s,]/g, '');
  const [stranger] = /[^a-z]/u.exec(letters) ?? [];
  if (stranger) throw new InputError(`${quote(stranger)} is not a letter from A to Z.`);
  return letters;
}

/** Five colours as `gyb`, `GYB`, `210`, with `.`, `-` or `x` for grey, or as squares of any theme. */
export function parseColours(text: string): string {
  const symbols = symbolsOf(text);
  const stranger = symbols.find((symbol) => !COLOUR_OF.has(symbol));
  if (stranger) {
    throw new InputError(
      `${quote(stranger)} in ${quote(text)} is not a colour; use g for green, y for yellow and b for grey.`,
    );
  }
  if (symbols.length !== WORD_LENGTH) {
    throw new InputError(`${quote(text)} needs five colours, one a tile, not ${symbols.length}.`);
  }
  return symbols.map((symbol) => COLOUR_OF.get(symbol)).join('');
}

/** A row written as `guess:colours`. A space or `=` does for the colon. */
export function parseRow(text: string): Row {
  const { guess, colours } = splitRow(text);
  return { guess, colours: parseColours(colours) };
}

/** A row's guess, and its colours as they were written. */
function splitRow(text: string): Row {
  const [, guess, colours] = /^([^\s:=]+)[\s:=]+([^\s:=].*)$/s.exec(text.trim()) ?? [];
  if (guess && colours) return { guess: parseWord(guess), colours };
  throw new InputError(`${quote(text)} is not a row; write guess:colours, as in flock:bggyb.`);
}

/** The inverse of `parseRow`. */
export function formatRow({ guess, colours }: Row): string {
  return `${guess}:${colours}`;
}

/** Rows separated by commas, spaces or line ends, as in `flock:bggyb,clove:gggbb`. */
export function parseRows(text: string): Row[] {
  return splitRows(text).map(parseRow);
}

export function splitRows(text: string): string[] {
  const parts = text.split(/[,;\n]|\s(?=[^\s:=]+[:=])/);
  return parts.filter((part) => part.trim() !== '');
}

/** Whether `parseColours` would take the text. */
export function isColours(text: string): boolean {
  const symbols = symbolsOf(text);
  return symbols.length === WORD_LENGTH && symbols.every((symbol) => COLOUR_OF.has(symbol));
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
  const { guess, colours } = splitRow(text);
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
      if (part) return [...rows, { guess, colours: parseColours(part) }];
      throw new InputError(`${board} is not solved yet, so ${quote(text)} needs its colours.`);
    }
    if (!part) return rows;
    throw new InputError(`${board} is solved already, so leave its colours out of ${quote(text)}.`);
  });
}

/** Grey letters, as in `xyz`, or green or yellow ones with their positions, as in `b1` or `b1,a2`. */
export function parseFacts(colour: Colour, text: string): Fact[] {
  if (colour === 'b') return [...parseLetters(text)].map((letter) => ({ colour, letter }));
  const pairs = text.toLowerCase().replace(/[\s,:=@]/g, '');
  if (!/^(?:[a-z][1-5]|[1-5][a-z])+$/.test(pairs)) {
    throw new InputError(`${quote(text)} is not a letter and its position from 1 to 5, as in b1.`);
  }
  return pairs.match(/../g)!.map((pair) => ({
    colour,
    letter: pair.replace(/\d/, ''),
    position: Number(pair.replace(/\D/, '')) - 1,
  }));
}
