import { InputError } from '../common/errors';
import { seededRandom } from '../common/random';
import type { Game } from '../game/games';
import { checkAnswers } from '../game/replay';
import type { Lexicon } from '../solver/lexicon';
import { Player } from '../solver/player';
import type { GameSolverOptions } from '../solver/solver';

export type OnProgress = (done: number, total: number) => void;

/** Plays each puzzle as the bot would. On a puzzle's date it knows only the earlier past answers. */
export function bench(
  options: GameSolverOptions,
  puzzles: readonly Puzzle[],
  onProgress?: OnProgress,
): BenchResult {
  if (puzzles.length === 0) throw new InputError('There are no games to play; give at least one.');
  for (const { answers } of puzzles) checkAnswers(options.game, answers);
  const play = puzzlePlayer(options);
  const games = puzzles.map((puzzle, index) => {
    const played = play(puzzle);
    onProgress?.(index + 1, puzzles.length);
    return played;
  });
  return summarise(options.game, games);
}

/** Puzzles of classic words. The same seed gives the same ones, and a larger count only adds more. */
export function randomPuzzles(game: Game, lexicon: Lexicon, count: number, seed: string): Puzzle[] {
  const words = [...lexicon.classic];
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const answers = new Set<string>();
    while (answers.size < game.boards) answers.add(words[Math.floor(random() * words.length)]!);
    return { answers: [...answers] };
  });
}

/** Returns a function that plays one puzzle. Puzzles without a date of their own share a player. */
export function puzzlePlayer(options: GameSolverOptions): (puzzle: Puzzle) => BenchGame {
  let usualPlayer: Player | undefined;
  return ({ answers, date }) => {
    const player = date ? new Player({ ...options, date }) : (usualPlayer ??= new Player(options));
    const answer = options.game.boards === 1 && { answer: answers[0]! };
    return { ...(date && { date }), ...answer, answers, guesses: player.playOut(answers) };
  };
}

/** A game to play: an answer for each board. */
export interface Puzzle {
  readonly answers: readonly string[];
  /** The day on which to play it, in place of the solver's own. */
  readonly date?: string;
}

export interface BenchGame extends Puzzle {
  /** The answer of a game with one board. */
  readonly answer?: string;
  /** No more than the game has turns. It was lost unless every answer is among them. */
  readonly guesses: readonly string[];
}

export interface Average {
  readonly mean: number;
  readonly standardError: number;
}

/** The average is of the guesses. A lost game counts as one more than the game has turns. */
export interface BenchResult extends Average {
  readonly losses: number;
  /** How many games were won in one guess, in two, and so on up to the last turn. */
  readonly distribution: readonly number[];
  readonly games: readonly BenchGame[];
}

/** Two players on the same games. The average is of the first's guesses less the second's. */
export interface Comparison extends Average {
  /** The games in which the first took fewer guesses, as many, and more. */
  readonly fewer: number;
  readonly same: number;
  readonly more: number;
}

export function isLost({ answers, guesses }: BenchGame): boolean {
  return answers.some((answer) => !guesses.includes(answer));
}

export function summarise(game: Game, games: readonly BenchGame[]): BenchResult {
  const scores = scoresOf(game, games);
  const count = (score: number) => scores.filter((each) => each === score).length;
  return {
    ...averageOf(scores),
    losses: count(game.turns + 1),
    distribution: Array.from({ length: game.turns }, (_, index) => count(index + 1)),
    games,
  };
}

export function compare(game: Game, first: BenchResult, second: BenchResult): Comparison {
  const others = scoresOf(game, second.games);
  const differences = scoresOf(game, first.games).map((score, index) => score - others[index]!);
  const count = (sign: number) => differences.filter((each) => Math.sign(each) === sign).length;
  return { ...averageOf(differences), fewer: count(-1), same: count(0), more: count(1) };
}

function scoresOf({ turns }: Game, games: readonly BenchGame[]): number[] {
  return games.map((played) => (isLost(played) ? turns + 1 : played.guesses.length));
}

function averageOf(numbers: readonly number[]): Average {
  const { length } = numbers;
  const mean = numbers.reduce((sum, number) => sum + number, 0) / length;
  const squares = numbers.reduce((sum, number) => sum + (number - mean) ** 2, 0);
  return { mean, standardError: Math.sqrt(squares / Math.max(1, length - 1) / length) };
}
