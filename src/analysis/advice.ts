import type { Row } from '../game/colours';
import { InputError } from '../common/errors';
import { findContradiction, findFactContradiction } from '../solver/contradiction';
import type { Fact } from '../solver/pattern';
import type { Solver } from '../solver/solver';
import type { StrategyName } from '../solver/strategies/names';
import type { Candidate, Suggestion } from '../solver/strategies/strategy';

/** `best` and `entropy` weigh each word against every other, which is too slow beyond this many. */
const MOST_WORDS_TO_COMPARE = 20_000;

/** What a player has entered so far. */
export interface Hints {
  readonly rows: readonly Row[];
  readonly facts: readonly Fact[];
}

/** All that the solver has to say about a position. */
export interface Advice {
  /** The source of the regular expression that the answer matches. */
  readonly pattern: string;
  readonly candidates: readonly Candidate[];
  readonly suggestions: readonly Suggestion[];
}

/** Throws an `InputError` if the hints contradict each other. */
export function checkHints({ rows, facts }: Hints): void {
  const contradiction = findContradiction(rows)?.message ?? findFactContradiction(rows, facts);
  if (contradiction) throw new InputError(contradiction);
}

/** The wanted strategy, or else one that can cope with so many words. */
export function affordableStrategy(wanted: StrategyName, wordCount: number): StrategyName {
  return wordCount > MOST_WORDS_TO_COMPARE && wanted !== 'random' ? 'frequency' : wanted;
}

export function adviceFor(solver: Solver, hints: Hints): Advice {
  return {
    pattern: solver.pattern(hints).source,
    candidates: solver.candidates(hints),
    suggestions: solver.suggest(hints),
  };
}
