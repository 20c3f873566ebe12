import { InputError } from '../../common/errors';
import { listed, quote } from '../../common/wording';
import type { Turn } from '../turn';

export const MAX_SUGGESTIONS = 10;

export const STRATEGY_NAMES = ['best', 'bold', 'entropy', 'frequency', 'random'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];
export const DEFAULT_STRATEGY: StrategyName = 'best';

/** In `expectedTurns`, a lost game counts as this many guesses more than were played. */
export const LOSS_PENALTY = 10;

/** How a game goes when a guess is played next and the search plays the rest. */
export interface Forecast {
  /** The guesses still to come on average, this one included. A loss counts as ten more. */
  readonly expectedTurns: number;
  /** The same, but a loss counts only the guesses played. It cannot exceed the turns left. */
  readonly turnsToPlay: number;
  /** The chance of winning in the turns left. It is 1 only if no word that fits can be lost. */
  readonly winChance: number;
}

export type Forecaster = (guess: string) => Forecast;

/** A guess with all that the search can say of it. */
export interface Rating extends Forecast {
  readonly word: string;
  /** The chance that the guess is the answer. */
  readonly probability: number;
}

/** A guess as a strategy ranks it. Only a strategy that looks ahead gives a forecast. */
export interface RankedGuess extends Partial<Forecast> {
  readonly word: string;
  /** What `frequency` ranks by: the share of English text, in percent, that its letters make up. */
  readonly score?: number;
}

/** A guess worth playing. */
export interface Suggestion extends RankedGuess {
  /** The chance that the guess is the answer. */
  readonly probability: number;
}

/** Ranks the guesses for a turn, best first. It may stop once it has as many as are wanted. */
export type Strategy = (turn: Turn, wanted: number) => RankedGuess[];

/** A strategy's name, in either case. `alternative` is what else the caller takes, for the message. */
export function parseStrategyName(text: string, alternative?: string): StrategyName {
  const name = STRATEGY_NAMES.find((each) => each === text.toLowerCase());
  if (name) return name;
  const choices = listed([...STRATEGY_NAMES, ...(alternative ? [alternative] : [])], 'or');
  throw new InputError(`${quote(text)} is not a strategy; choose ${choices}.`);
}

/** The words with their scores, highest first. Equal words keep their order. */
export function byScore(
  words: readonly string[],
  scoreOf: (word: string) => number,
): { word: string; score: number }[] {
  return words
    .map((word) => ({ word, score: scoreOf(word) }))
    .sort((first, second) => second.score - first.score);
}

/** The same order, for a strategy whose scores would mean nothing to a player. */
export function rankedBy(
  words: readonly string[],
  scoreOf: (word: string) => number,
): RankedGuess[] {
  return byScore(words, scoreOf).map(({ word }) => ({ word }));
}
