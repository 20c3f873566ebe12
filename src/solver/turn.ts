// From the rows of a game to what a strategy is told.
import { seededRandom } from '../common/random';
import type { Row } from '../game/colours';
import { WORDLE } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { familiarFirst, isEveryday, type Lexicon } from './lexicon';
import { patternFor, type Fact } from './pattern';
import type { Candidate, Turn } from './strategies/strategy';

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

/** What stays the same from turn to turn. */
export interface TurnContext {
  readonly lexicon: Lexicon;
  readonly weightOf: (word: string) => number;
  readonly hard: boolean;
  readonly common: boolean;
  readonly seed: string;
}

/**
 * How far a word is held back. A word at 0 can always be suggested. Any other word is suggested
 * only as a possible answer, and only when no word with a lower number fits.
 */
export type Reluctance = (word: string) => number;

export function reluctanceTo(lexicon: Lexicon, common: boolean): Reluctance {
  return (word) => {
    if (lexicon.offensive.has(word)) return 2;
    return common && !isEveryday(lexicon, word) ? 1 : 0;
  };
}

export function patternAt({ rows, earlierRows = [], facts }: Position): RegExp {
  return patternFor([...earlierRows, ...rows], facts);
}

export function candidatesAt(position: Position, { lexicon, weightOf }: TurnContext): Candidate[] {
  const fits = patternAt(position);
  const rejected = new Set(position.rejected);
  const words = familiarFirst(lexicon).filter((word) => fits.test(word) && !rejected.has(word));
  const weights = words.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return words
    .map((word, index) => ({ word, probability: weights[index]! / total }))
    .sort((first, second) => second.probability - first.probability);
}

/** Whether this is the first guess of a game, with no row and no fact to go by. */
export function isNothingKnown({ rows, facts }: Turn): boolean {
  return rows.length + facts.length === 0;
}

/** Nothing when no word fits. */
export function turnAt(
  position: Position,
  context: TurnContext,
  candidates: readonly Candidate[] = candidatesAt(position, context),
): Turn | undefined {
  const { rows, earlierRows = [], facts = [], rejected = [] } = position;
  const { lexicon, hard, common, seed } = context;
  if (candidates.length === 0) return undefined;

  const reluctance = reluctanceTo(lexicon, common);
  const words = candidates.map(({ word }) => word);
  let possibleAnswers: string[] = [];
  let level = -1;
  while (possibleAnswers.length === 0) {
    level++;
    possibleAnswers = words.filter((word) => reluctance(word) === level);
  }

  const seen = [...earlierRows, ...rows];
  // A word that won on an earlier board still fits, and has to be played again.
  const spent = new Set([...rejected, ...seen.map(({ guess }) => guess)]);
  spent.delete(possibleAnswers[0]!);
  const complaintAbout = hardModeRule(rows, facts);
  const probes = familiarFirst(lexicon).filter(
    (word) => reluctance(word) === 0 && !spent.has(word) && !(hard && complaintAbout(word)),
  );

  return {
    lexicon,
    candidates,
    possibleAnswers,
    guesses: level === 0 ? probes : [...probes, ...possibleAnswers],
    rows: seen,
    facts,
    // Whoever plays on past a full board has started another.
    turnsLeft: WORDLE.turns - (rows.length % WORDLE.turns),
    hard,
    common,
    random: seededRandom(`${seed} ${patternAt(position).source}`),
  };
}
