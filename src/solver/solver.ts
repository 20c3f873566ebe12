import { today } from '../game/calendar';
import type { Lexicon } from './lexicon';
import { priorFor, type PastAnswer } from './prior';
import { Planner } from './search/planner';
import { best } from './strategies/best';
import { entropy } from './strategies/entropy';
import { frequency } from './strategies/frequency';
import { DEFAULT_STRATEGY, type StrategyName } from './strategies/names';
import { random } from './strategies/random';
import {
  MOST_SUGGESTIONS,
  type Candidate,
  type Strategy,
  type Suggestion,
} from './strategies/strategy';
import { candidatesAt, patternAt, turnAt, type Position } from './turn';

export type { Position };

const STRATEGIES: Record<StrategyName, Strategy> = { best, entropy, frequency, random };

export interface SolverOptions {
  readonly lexicon: Lexicon;
  /** Past answers. Only those before `date` count. */
  readonly history?: readonly PastAnswer[] | undefined;
  /** The puzzle's date, as `YYYY-MM-DD`. Today by default. */
  readonly date?: string | undefined;
  readonly strategy?: StrategyName | undefined;
  readonly hard?: boolean | undefined;
  /** The first guess, in place of the strategy's own. */
  readonly opener?: string | undefined;
  /** Makes the `random` strategy repeatable. */
  readonly seed?: string | undefined;
}

export interface Solver {
  /** The regular expression that the answer has to match. */
  pattern(position: Position): RegExp;
  /** Every word of the bank that matches the pattern, likeliest first. */
  candidates(position: Position): Candidate[];
  /** The best guesses, best first. Empty when no word of the bank fits. */
  suggest(position: Position): Suggestion[];
  /**
   * The guesses still to come on average, the next one included, when `guess` is played next and
   * the search plays the rest. Without a guess, it is the figure for `best`'s own choice, which a
   * guess that gives up the six-guess promise can beat. A lost game counts as ten guesses more than
   * were played. It is `NaN` when no word of the bank fits.
   */
  expectedTurns(position: Position, guess?: string): number;
}

export function createSolver(options: SolverOptions): Solver {
  const { lexicon, history = [], date = today(), hard = false, opener } = options;
  const { strategy = DEFAULT_STRATEGY, seed = String(Math.random()) } = options;
  const game = { lexicon, weightOf: priorFor(lexicon, history, date), hard, seed };

  function suggest(position: Position): Suggestion[] {
    const { rows, earlierRows = [], facts = [], rejected = [] } = position;
    const isFirstGuess = rows.length + earlierRows.length + facts.length === 0;
    if (opener && isFirstGuess && !rejected.includes(opener)) return [{ word: opener }];
    const turn = turnAt(position, game);
    return turn ? STRATEGIES[strategy](turn).slice(0, MOST_SUGGESTIONS) : [];
  }

  function expectedTurns(position: Position, guess?: string): number {
    const turn = turnAt(position, game);
    if (!turn) return NaN;
    if (guess === undefined) return best(turn)[0]!.expectedTurns!;
    return new Planner(turn).expectedTurns(guess);
  }

  return {
    pattern: patternAt,
    candidates: (position) => candidatesAt(position, game),
    suggest,
    expectedTurns,
  };
}
