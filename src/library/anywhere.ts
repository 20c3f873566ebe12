// The part of the library that reads no files, and so runs in Node and in a browser alike.
export type { BenchGame, BenchResult, Puzzle } from '../analysis/bench';
export type { PaintedRow } from '../analysis/draw';
export type { Review } from '../analysis/review';
export { InputError } from '../common/errors';
export type { Boards } from '../game/boards';
export type { Colour, Fact, Row } from '../game/colours';
export type { GameDescription } from '../game/define-game';
export { DORDLE, GAMES, OCTORDLE, QUORDLE, WORDLE, type Game } from '../game/games';
export type { Contradiction } from '../solver/contradiction';
export type { Lexicon } from '../solver/lexicon';
export type { Candidate, PastAnswer, UsedWord } from '../solver/prior';
export type { GameSolver, GameSuggestion, SolverOptions } from '../solver/solver';
export type { CustomStrategy, CustomTurn as Turn } from '../solver/strategies/custom';
export type { Rating, StrategyName, Suggestion } from '../solver/strategies/strategy';
export type { BoardState, GamePosition } from '../solver/turn';
export {
  bench,
  draw,
  find,
  review,
  type BenchOptions,
  type DrawOptions,
  type ReviewOptions,
} from './analyses';
export type { GameChoice } from './schemas';
export * from './rules';
export {
  createGameSolver,
  createSolver,
  type GameSolverOptions,
  type Position,
  type Solver,
} from './solvers';
