import * as v from 'valibot';
import * as boards from '../game/boards';
import * as calendar from '../game/calendar';
import * as colours from '../game/colours';
import { InputError } from '../common/errors';
import { anyObject, checked, onlyOptions, optional, text as string } from '../common/schema';
import type { Fact, Row } from '../game/colours';
import type { Game } from '../game/games';
import {
  checkGame,
  date as day,
  flag,
  gameIn,
  integer,
  schemasFor,
  type GameChoice,
} from './schemas';
import * as defining from '../game/define-game';
import * as parse from '../game/parse';
import * as share from '../game/share';
import * as contradiction from '../solver/contradiction';
import * as pattern from '../solver/pattern';

/** Within this many days either way, a year has four digits. */
const MAX_PUZZLE_NUMBER = 350_000;

/** A game as a game file describes it, with arrays in place of the paths. */
export function defineGame(description: defining.GameDescription): Game {
  checked(anyObject, description, 'description');
  return defining.defineGame(description);
}

/** The colours that a guess gets, as in `bggyb`. Here and below, `game` is Wordle by default. */
export function coloursOf(guess: string, answer: string, game?: GameChoice): string {
  return rowOf(guess, answer, game).colours;
}

/** The row that a guess makes against an answer. */
export function rowOf(guess: string, answer: string, game?: GameChoice): Row {
  const { word } = schemasFor(checkGame(game));
  return colours.rowOf(checked(word, guess, 'guess'), checked(word, answer, 'answer'));
}

/** The boards that these guesses make, one for each answer. */
export function boardsOf(
  guesses: readonly string[],
  answers: readonly string[],
  game?: GameChoice,
): boards.Boards {
  const { words } = schemasFor(checkGame(game));
  return boards.boardsOf(checked(words, guesses, 'guesses'), checked(words, answers, 'answers'));
}

/** A row written as `flock:bggyb`. */
export function parseRow(text: string, game?: GameChoice | number): Row {
  return parse.parseRow(checked(string, text, 'row'), checkGame(game));
}

/** A game's rows, written as `rainy:ggggg/bbybb,movie:/ggggg`. */
export function parseBoards(game: GameChoice, text: string): boards.Boards {
  return parse.parseBoards(checkGame(game), checked(string, text, 'rows'));
}

/** The regular expression that a word matches exactly when it would have given these colours. */
export function patternFor(
  rows: readonly Row[],
  facts?: readonly Fact[],
  game?: GameChoice,
): RegExp {
  const played = checkGame(game);
  const schemas = schemasFor(played);
  return pattern.patternFor(
    played,
    checked(schemas.rows, rows, 'rows'),
    checked(optional(schemas.facts), facts, 'facts'),
  );
}

/** When no letters could give these rows: the tile that is likeliest to be wrong. */
export function findContradiction(
  rows: readonly Row[],
  game?: GameChoice | number,
): contradiction.Contradiction | undefined {
  const played = checkGame(game);
  return contradiction.findContradiction(
    checked(schemasFor(played).rows, rows, 'rows'),
    [],
    played,
  );
}

type Played =
  { readonly rows: readonly Row[] } | { readonly game: GameChoice; readonly boards: boards.Boards };

/** The text that people share, such as `Wordle 2,015 4/6` and the squares. */
export function shareText(
  played: Played & { number?: number; hard?: boolean | undefined },
): string {
  const game = gameIn(played);
  const { boards, rows } = schemasFor(game);
  const given = checked(
    onlyOptions({
      game: v.unknown(),
      number: v.unknown(),
      rows: v.unknown(),
      boards: optional(boards),
      hard: flag,
    }),
    played,
    'options',
  );
  return share.shareText({
    game,
    boards: given.boards ?? [checked(rows, given.rows, 'rows')],
    number: game.firstDate ? checked(integer, played.number, 'number') : null,
    hard: given.hard,
  });
}

/** The number of a day's puzzle. */
export function puzzleNumber(date: string, game?: GameChoice | number): number {
  return calendar.puzzleNumber(numberedGame(game), checked(day, date, 'date'));
}

/** The day of a puzzle, as `YYYY-MM-DD`. */
export function puzzleDate(number: number, game?: GameChoice | number): string {
  const isNear = (days: number) => Math.abs(days) <= MAX_PUZZLE_NUMBER;
  const days = checked(v.pipe(integer, v.check(isNear, "a puzzle's number")), number, 'number');
  return calendar.puzzleDate(numberedGame(game), days);
}

function numberedGame(choice: GameChoice | number | undefined): Game {
  const game = checkGame(choice);
  if (game.firstDate) return game;
  throw new InputError(`The days of ${game.name} have no number; give it a "firstDate".`);
}
