import { InputError } from '../common/errors';
import { seededRandom } from '../common/random';
import { counted } from '../common/wording';
import { boardsOf } from '../game/boards';
import { WORDLE, type Game } from '../game/games';
import { formatBoards } from '../game/parse-boards';
import { createGameSolver, type GameSolver, type GameSolverOptions } from '../solver/game-solver';
import type { Lexicon } from '../solver/lexicon';
import type { SolverOptions } from '../solver/solver';
import { summarise, type BenchGame, type BenchResult, type Puzzle } from './bench-result';

export type { BenchGame, BenchResult, Puzzle };

export type OnProgress = (done: number, total: number) => void;

/** Plays each puzzle as the bot would. On a puzzle's date it knows only the earlier past answers. */
export function bench(
  options: GameSolverOptions,
  puzzles: readonly Puzzle[],
  onProgress?: OnProgress,
): BenchResult {
  if (puzzles.length === 0) throw new InputError('There are no games to play; give at least one.');
  for (const { answers } of puzzles) checkAnswers(options.game, answers);
  const play = playerFor(options);
  const games = puzzles.map((puzzle, index) => {
    const played = play(puzzle);
    onProgress?.(index + 1, puzzles.length);
    return played;
  });
  return summarise(options.game, games);
}

/** Throws an `InputError` unless there is one answer for each board, and they all differ. */
export function checkAnswers(game: Game, answers: readonly string[]): void {
  if (answers.length !== game.boards) {
    const wanted = counted(game.boards, 'answer');
    throw new InputError(`A game of ${game.name} needs ${wanted}, not ${answers.length}.`);
  }
  const repeated = answers.find((answer, index) => answers.indexOf(answer) < index);
  if (repeated) {
    throw new InputError(
      `${repeated.toUpperCase()} is on two boards; a game's answers must differ.`,
    );
  }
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

/** Plays puzzles one at a time, against a page that takes the bank, the opener and the answers. */
export function playerFor(options: GameSolverOptions): (puzzle: Puzzle) => BenchGame {
  const { game, lexicon, opener } = options;
  const bank = new Set(lexicon.words);
  let chooseOnUsualDate: Chooser | undefined;

  return ({ answers, date }) => {
    const choose = date ? chooser({ ...options, date }) : (chooseOnUsualDate ??= chooser(options));
    const guesses: string[] = [];
    const rejected: string[] = [];
    while (guesses.length < game.turns && !answers.every((answer) => guesses.includes(answer))) {
      const guess = choose({ boards: boardsOf(guesses, answers), rejected });
      if (guess === undefined) break;
      const isTaken = bank.has(guess) || guess === opener || answers.includes(guess);
      (isTaken ? guesses : rejected).push(guess);
    }
    const answer = game.boards === 1 && { answer: answers[0]! };
    return { ...(date && { date }), ...answer, answers, guesses };
  };
}

type Chooser = GameSolver['choose'];

/** A solver always answers the same position in the same way, so it is asked only once. */
function chooser(options: GameSolverOptions): Chooser {
  const solver = createGameSolver(options);
  const chosen = new Map<string, string | undefined>();
  return (position) => {
    const key = [...formatBoards(position.boards), position.rejected].join(' ');
    if (!chosen.has(key)) chosen.set(key, solver.choose(position));
    return chosen.get(key);
  };
}

/** Plays one day's Wordle once for each answer, by default for every word of the bank. */
export function benchWords(
  options: SolverOptions,
  onProgress?: OnProgress,
  answers = options.lexicon.words,
): BenchResult {
  const puzzles = answers.map((answer) => ({ answers: [answer] }));
  return bench({ ...options, game: WORDLE }, puzzles, onProgress);
}
