import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { today } from '../game/calendar';
import type { Lexicon } from './lexicon';
import { priorFor, type UsedWord } from './prior';
import { Planner } from './search/planner';
import { best, bold, rater } from './strategies/best';
import { checkedStrategy, type CustomStrategy } from './strategies/custom';
import { entropy } from './strategies/entropy';
import { frequency } from './strategies/frequency';
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from './strategies/names';
import { random } from './strategies/random';
import {
  MOST_SUGGESTIONS,
  type Candidate,
  type Outlook,
  type Rating,
  type Strategy,
  type Suggestion,
} from './strategies/strategy';
import { candidatesAt, isNothingKnown, patternAt, turnAt, type Position } from './turn';

export type { Position };

const STRATEGIES: Record<StrategyName, Strategy> = { best, bold, entropy, frequency, random };

export interface SolverOptions {
  readonly lexicon: Lexicon;
  /** Past answers. Those on or after `date` do not count. */
  readonly history?: readonly UsedWord[] | undefined;
  /** The puzzle's date, as `YYYY-MM-DD`. Today by default. */
  readonly date?: string | undefined;
  readonly strategy?: StrategyName | CustomStrategy | undefined;
  readonly hard?: boolean | undefined;
  /** Suggests everyday words only, until none of them fits. */
  readonly common?: boolean | undefined;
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
  /** The best guesses, best first: ten, or `most` if fewer will do. Empty when no word fits. */
  suggest(position: Position, options?: { readonly most?: number }): Suggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: Position): string | undefined;
  /** The figures for any five letters as the next guess. Nothing when no word of the bank fits. */
  rate(position: Position, guess: string): Rating | undefined;
  /**
   * The guesses still to come on average, the next one included, when `guess` is played next and
   * the search plays the rest. Without a guess, it is the figure for `best`'s own choice, which a
   * guess that gives up the six-guess promise can beat. A lost game counts as ten guesses more than
   * were played. It is `NaN` when no word of the bank fits.
   */
  expectedTurns(position: Position, guess?: string): number;
}

export function createSolver(options: SolverOptions): Solver {
  const { lexicon, history = [], date = today(), hard = false, common = false } = options;
  const { opener, seed = String(Math.random()) } = options;
  const strategy = strategyFor(options.strategy ?? DEFAULT_STRATEGY);
  const context = { lexicon, weightOf: priorFor(lexicon, history, date), hard, common, seed };

  // Callers ask several things about one position in a row, so the work on the last one is kept.
  let last: { key: string; candidates: Candidate[]; rate?: (guess: string) => Outlook } | undefined;
  function workOn(position: Position): NonNullable<typeof last> {
    const { rows, earlierRows, facts, rejected } = position;
    const key = JSON.stringify([rows, earlierRows, facts, rejected]);
    if (last?.key !== key) last = { key, candidates: candidatesAt(position, context) };
    return last;
  }
  const turnOf = (position: Position) => turnAt(position, context, workOn(position).candidates);

  function suggest(position: Position, wanted: number): Suggestion[] {
    const turn = turnOf(position);
    if (!turn) return [];
    const usesOpener = opener && isNothingKnown(turn) && !position.rejected?.includes(opener);
    return (usesOpener ? [{ word: opener }] : strategy(turn, wanted))
      .slice(0, wanted)
      .map((guess) => ({ ...guess, probability: probabilityOf(guess.word, turn.candidates) }));
  }

  function rate(position: Position, word: string): Rating | undefined {
    const work = workOn(position);
    if (work.candidates.length === 0) return undefined;
    work.rate ??= rater(turnOf(position)!, { isBold: strategy === bold });
    return { word, ...work.rate(word), probability: probabilityOf(word, work.candidates) };
  }

  function expectedTurns(position: Position, guess?: string): number {
    const turn = turnOf(position);
    if (!turn) return NaN;
    if (guess === undefined) return best(turn, 1)[0]!.expectedTurns!;
    return new Planner(turn).expectedTurns(guess);
  }

  return {
    pattern: patternAt,
    candidates: (position) => [...workOn(position).candidates],
    suggest: (position, { most = MOST_SUGGESTIONS } = {}) => suggest(position, most),
    choose: (position) => suggest(position, 1)[0]?.word,
    rate,
    expectedTurns,
  };
}

/** The strategy of that name, or a user's own with its replies checked. */
export function strategyFor(choice: StrategyName | CustomStrategy): Strategy {
  if (typeof choice === 'function') return checkedStrategy(choice);
  if (STRATEGY_NAMES.includes(choice)) return STRATEGIES[choice];
  const names = STRATEGY_NAMES.join(', ');
  throw new InputError(
    `${quote(String(choice))} is not a strategy; choose from ${names}, or give a function.`,
  );
}

function probabilityOf(guess: string, candidates: readonly Candidate[]): number {
  return candidates.find(({ word }) => word === guess)?.probability ?? 0;
}
