import { today } from '../game/calendar';
import { MAX_TURNS, type Row } from '../game/colours';
import { hardModeRule } from '../game/hard-mode';
import { seededRandom } from '../game/random';
import type { Lexicon } from './lexicon';
import { patternFor, type Fact } from './pattern';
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
  type Turn,
} from './strategies/strategy';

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

/** The whole state of a game. The solver keeps none, so retrying, resuming and undo are all alike. */
export interface Position {
  /** The rows on the board. */
  readonly rows: readonly Row[];
  /** Rows seen on earlier boards of the same puzzle. They use up no turn on this one. */
  readonly earlierRows?: readonly Row[] | undefined;
  readonly facts?: readonly Fact[] | undefined;
  /** Words that the page would not take. */
  readonly rejected?: readonly string[] | undefined;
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
  const weightOf = priorFor(lexicon, history, date);

  function pattern({ rows, earlierRows = [], facts }: Position): RegExp {
    return patternFor([...earlierRows, ...rows], facts);
  }

  function candidates(position: Position): Candidate[] {
    const fits = pattern(position);
    const words = lexicon.words.filter(
      (word) => fits.test(word) && !position.rejected?.includes(word),
    );
    const total = words.reduce((sum, word) => sum + weightOf(word), 0);
    return words
      .map((word) => ({ word, probability: weightOf(word) / total }))
      .sort((first, second) => second.probability - first.probability);
  }

  /** What a strategy is told about a position, or nothing when no word fits. */
  function turnAt(position: Position): Turn | undefined {
    const { rows, earlierRows = [], rejected = [] } = position;
    const fitting = candidates(position);
    if (fitting.length === 0) return undefined;
    const complaintAbout = hardModeRule(hard ? rows : []);
    return {
      lexicon,
      candidates: fitting,
      guesses: lexicon.words.filter((word) => !complaintAbout(word) && !rejected.includes(word)),
      rows: [...earlierRows, ...rows],
      // Whoever plays on past a full board has started another.
      turnsLeft: MAX_TURNS - (rows.length % MAX_TURNS),
      hard,
      random: seededRandom(`${seed} ${pattern(position).source}`),
    };
  }

  function suggest(position: Position): Suggestion[] {
    const { rows, earlierRows = [], facts = [], rejected = [] } = position;
    const isFirstGuess = rows.length + earlierRows.length + facts.length === 0;
    if (opener && isFirstGuess && !rejected.includes(opener)) return [{ word: opener }];
    const turn = turnAt(position);
    return turn ? STRATEGIES[strategy](turn).slice(0, MOST_SUGGESTIONS) : [];
  }

  function expectedTurns(position: Position, guess?: string): number {
    const turn = turnAt(position);
    if (!turn) return NaN;
    if (guess === undefined) return best(turn)[0]!.expectedTurns!;
    return new Planner(turn).expectedTurns(guess);
  }

  return { pattern, candidates, suggest, expectedTurns };
}
