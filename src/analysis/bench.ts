import { isWin, rowOf, type Row } from '../game/colours';
import { WORDLE } from '../game/games';
import type { PastAnswer } from '../solver/prior';
import { createSolver, type Solver, type SolverOptions } from '../solver/solver';

export interface BenchGame {
  readonly date?: string;
  readonly answer: string;
  /** At most six. The game was lost unless the last is the answer. */
  readonly guesses: readonly string[];
}

export interface BenchResult {
  /** The mean number of guesses. A lost game counts as seven. */
  readonly mean: number;
  readonly standardError: number;
  readonly losses: number;
  /** How many games were won in one guess, in two, and so on up to six. */
  readonly distribution: readonly number[];
  readonly games: readonly BenchGame[];
}

type OnProgress = (done: number, total: number) => void;

/** Plays each day as the bot would have, knowing only the answers of earlier days. */
export function benchDays(
  days: readonly PastAnswer[],
  options: Omit<SolverOptions, 'date'>,
  onProgress?: OnProgress,
): BenchResult {
  const games = days.map(({ date, word }, index) => {
    const guesses = play(word, chooser(createSolver({ ...options, date })));
    onProgress?.(index + 1, days.length);
    return { date, answer: word, guesses };
  });
  return summarise(games);
}

/** Plays one day's puzzle once for each answer, by default for every word of the bank. */
export function benchWords(
  options: SolverOptions,
  onProgress?: OnProgress,
  answers = options.lexicon.words,
): BenchResult {
  const choose = chooser(createSolver(options));
  const games = answers.map((answer, index) => {
    const guesses = play(answer, choose);
    onProgress?.(index + 1, answers.length);
    return { answer, guesses };
  });
  return summarise(games);
}

export function isLost({ answer, guesses }: BenchGame): boolean {
  return guesses.at(-1) !== answer;
}

type Chooser = (rows: readonly Row[]) => string | undefined;

/** A solver always answers the same rows in the same way, so it is asked only once. */
function chooser(solver: Solver): Chooser {
  const chosen = new Map<string, string | undefined>();
  return (rows) => {
    const key = rows.map(({ colours }) => colours).join();
    if (!chosen.has(key)) chosen.set(key, solver.suggest({ rows })[0]?.word);
    return chosen.get(key);
  };
}

function play(answer: string, choose: Chooser): string[] {
  const rows: Row[] = [];
  while (rows.length < WORDLE.turns && !isWin(rows.at(-1))) {
    const guess = choose(rows);
    // No word fits when the answer is not in the bank.
    if (guess === undefined) break;
    rows.push(rowOf(guess, answer));
  }
  return rows.map(({ guess }) => guess);
}

function summarise(games: readonly BenchGame[]): BenchResult {
  const scores = games.map((game) => (isLost(game) ? WORDLE.turns + 1 : game.guesses.length));
  const count = (score: number) => scores.filter((each) => each === score).length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  return {
    mean,
    standardError: Math.sqrt(squares / Math.max(1, scores.length - 1) / scores.length),
    losses: count(WORDLE.turns + 1),
    distribution: Array.from({ length: WORDLE.turns }, (_, index) => count(index + 1)),
    games,
  };
}
