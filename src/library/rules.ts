import * as boards from '../game/boards';
import * as calendar from '../game/calendar';
import * as colours from '../game/colours';
import { WORD_LENGTH, type Fact, type Row } from '../game/colours';
import * as parse from '../game/parse';
import * as share from '../game/share';
import * as contradiction from '../solver/contradiction';
import * as pattern from '../solver/pattern';
import {
  checkBoards,
  checkDate,
  checkFacts,
  checkGame,
  checkInteger,
  checkObject,
  checkRows,
  checkText,
  checkWord,
  checkWords,
  optional,
  wrong,
  type GameChoice,
} from './checks';

/** Within this many days either way, a year has four digits. */
const FURTHEST_PUZZLE = 350_000;

/** The colours that a guess gets, as in `bggyb`. */
export function coloursOf(guess: string, answer: string): string {
  return rowOf(guess, answer).colours;
}

/** The row that a guess makes against an answer. */
export function rowOf(guess: string, answer: string): Row {
  return colours.rowOf(checkWord(guess, 'guess'), checkWord(answer, 'answer'));
}

/** The boards that these guesses make, one for each answer. */
export function boardsOf(guesses: readonly string[], answers: readonly string[]): boards.Boards {
  return boards.boardsOf(checkWords(guesses, 'guesses'), checkWords(answers, 'answers'));
}

/** A row written as `flock:bggyb`. */
export function parseRow(text: string): Row {
  return parse.parseRow(checkText(text, 'row'));
}

/** A game's rows, written as `rainy:ggggg/bbybb,movie:/ggggg`. */
export function parseBoards(game: GameChoice, text: string): boards.Boards {
  return parse.parseBoards(checkGame(game), checkText(text, 'rows'));
}

/** The regular expression that a word matches exactly when it would have given these colours. */
export function patternFor(rows: readonly Row[], facts?: readonly Fact[]): RegExp {
  return pattern.patternFor(
    WORD_LENGTH,
    checkRows(rows, 'rows'),
    optional(checkFacts, facts, 'facts'),
  );
}

/** When no five letters could give these rows: the tile that is likeliest to be wrong. */
export function findContradiction(rows: readonly Row[]): contradiction.Contradiction | undefined {
  return contradiction.findContradiction(checkRows(rows, 'rows'));
}

type Played =
  { readonly rows: readonly Row[] } | { readonly game: GameChoice; readonly boards: boards.Boards };

/** The text that people share, such as `Wordle 2,015 4/6` and the squares. */
export function shareText(played: Played & { number: number; hard?: boolean | undefined }): string {
  const given = checkObject(played, 'options');
  return share.shareText({
    game: checkGame(given.game),
    boards: optional(checkBoards, given.boards, 'boards') ?? [checkRows(given.rows, 'rows')],
    number: checkInteger(given.number, 'number'),
    hard: Boolean(given.hard),
  });
}

/** The number of a day's puzzle. A number in place of the game, as `map` passes, means Wordle. */
export function puzzleNumber(date: string, game?: GameChoice | number): number {
  return calendar.puzzleNumber(gameUnlessIndex(game), checkDate(date, 'date'));
}

/** The day of a puzzle, as `YYYY-MM-DD`. The game is given as for `puzzleNumber`. */
export function puzzleDate(number: number, game?: GameChoice | number): string {
  const days = checkInteger(number, 'number');
  if (Math.abs(days) > FURTHEST_PUZZLE) throw wrong('number', number, "a puzzle's number");
  return calendar.puzzleDate(gameUnlessIndex(game), days);
}

function gameUnlessIndex(game: GameChoice | number | undefined) {
  return checkGame(typeof game === 'number' ? undefined : game);
}
