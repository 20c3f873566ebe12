import * as boards from '../game/boards';
import * as calendar from '../game/calendar';
import * as colours from '../game/colours';
import { InputError } from '../common/errors';
import type { Fact, Row } from '../game/colours';
import type { Game } from '../game/games';
import {
  checkDate,
  checkGame,
  checkInteger,
  checkObject,
  checksFor,
  checkText,
  optional,
  wrong,
  type GameChoice,
} from './checks';
import * as defining from '../game/define-game';
import * as parse from '../game/parse';
import * as share from '../game/share';
import * as contradiction from '../solver/contradiction';
import * as pattern from '../solver/pattern';

/** Within this many days either way, a year has four digits. */
const FURTHEST_PUZZLE = 350_000;

/** A game as a game file describes it, with arrays in place of the paths. */
export function defineGame(description: defining.GameDescription): Game {
  checkObject(description, 'description');
  return defining.defineGame(description).game;
}

/** The colours that a guess gets, as in `bggyb`. Here and below, `game` is Wordle by default. */
export function coloursOf(guess: string, answer: string, game?: GameChoice | number): string {
  return rowOf(guess, answer, game).colours;
}

/** The row that a guess makes against an answer. */
export function rowOf(guess: string, answer: string, game?: GameChoice | number): Row {
  const { checkWord } = checksFor(checkGame(game));
  return colours.rowOf(checkWord(guess, 'guess'), checkWord(answer, 'answer'));
}

/** The boards that these guesses make, one for each answer. */
export function boardsOf(
  guesses: readonly string[],
  answers: readonly string[],
  game?: GameChoice,
): boards.Boards {
  const { checkWords } = checksFor(checkGame(game));
  return boards.boardsOf(checkWords(guesses, 'guesses'), checkWords(answers, 'answers'));
}

/** A row written as `flock:bggyb`. */
export function parseRow(text: string, game?: GameChoice | number): Row {
  return parse.parseRow(checkText(text, 'row'), checkGame(game));
}

/** A game's rows, written as `rainy:ggggg/bbybb,movie:/ggggg`. */
export function parseBoards(game: GameChoice, text: string): boards.Boards {
  return parse.parseBoards(checkGame(game), checkText(text, 'rows'));
}

/** The regular expression that a word matches exactly when it would have given these colours. */
export function patternFor(
  rows: readonly Row[],
  facts?: readonly Fact[],
  game?: GameChoice,
): RegExp {
  const checked = checkGame(game);
  const { checkRows, checkFacts } = checksFor(checked);
  return pattern.patternFor(checked, checkRows(rows, 'rows'), optional(checkFacts, facts, 'facts'));
}

/** When no letters could give these rows: the tile that is likeliest to be wrong. */
export function findContradiction(
  rows: readonly Row[],
  game?: GameChoice | number,
): contradiction.Contradiction | undefined {
  const checked = checkGame(game);
  return contradiction.findContradiction(checksFor(checked).checkRows(rows, 'rows'), [], checked);
}

type Played =
  { readonly rows: readonly Row[] } | { readonly game: GameChoice; readonly boards: boards.Boards };

/** The text that people share, such as `Wordle 2,015 4/6` and the squares. */
export function shareText(
  played: Played & { number?: number; hard?: boolean | undefined },
): string {
  const given = checkObject(played, 'options');
  const game = checkGame(given.game);
  const { checkBoards, checkRows } = checksFor(game);
  return share.shareText({
    game,
    boards: optional(checkBoards, given.boards, 'boards') ?? [checkRows(given.rows, 'rows')],
    number: game.firstDate ? checkInteger(given.number, 'number') : null,
    hard: Boolean(given.hard),
  });
}

/** The number of a day's puzzle. */
export function puzzleNumber(date: string, game?: GameChoice | number): number {
  return calendar.puzzleNumber(numberedGame(game), checkDate(date, 'date'));
}

/** The day of a puzzle, as `YYYY-MM-DD`. */
export function puzzleDate(number: number, game?: GameChoice | number): string {
  const days = checkInteger(number, 'number');
  if (Math.abs(days) > FURTHEST_PUZZLE) throw wrong('number', number, "a puzzle's number");
  return calendar.puzzleDate(numberedGame(game), days);
}

function numberedGame(choice: GameChoice | number | undefined): Game {
  const game = checkGame(choice);
  if (game.firstDate) return game;
  throw new InputError(`The days of ${game.name} have no number; give it a "firstDate".`);
}
