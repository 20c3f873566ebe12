import type { Row } from '../../game/colours';
import type { Fact } from '../../game/hard-mode';
import type { Lexicon } from '../lexicon';

export const MOST_SUGGESTIONS = 10;

/** A word that fits the colours, and its chance of being the answer. */
export interface Candidate {
  readonly word: string;
  readonly probability: number;
}

/** How a game goes when a guess is played next and the search plays the rest. */
export interface Outlook {
  /** The guesses still to come on average, this one included. A loss counts as ten more. */
  readonly expectedTurns: number;
  /** The same, but a loss counts only the guesses played. It cannot exceed the turns left. */
  readonly turnsToPlay: number;
  /** The chance of winning in the turns left. It is 1 only if no word that fits can be lost. */
  readonly winChance: number;
}

/** A guess with all that the search can say of it. */
export interface Rating extends Outlook {
  readonly word: string;
  /** The chance that the guess is the answer. */
  readonly probability: number;
}

/** A guess as a strategy ranks it. Only a strategy that looks ahead gives an outlook. */
export interface RankedGuess extends Partial<Outlook> {
  readonly word: string;
  /** What `frequency` ranks by: the share of English text, in percent, that its letters make up. */
  readonly score?: number;
}

/** A guess worth playing. */
export interface Suggestion extends RankedGuess {
  /** The chance that the guess is the answer. */
  readonly probability: number;
}

/** All that a strategy is told. Words that tie come with the more familiar first. */
export interface Turn {
  readonly lexicon: Lexicon;
  /** Every word that fits, likeliest first. Never empty. */
  readonly candidates: readonly Candidate[];
  /** The candidates that may be suggested, likeliest first. Never empty. */
  readonly possibleAnswers: readonly string[];
  /** Every word that may be suggested, whether it fits or not. */
  readonly guesses: readonly string[];
  /** Every row seen so far, those of earlier boards first. */
  readonly rows: readonly Row[];
  readonly facts: readonly Fact[];
  /** The guesses left on this board, the next one included. At least one. */
  readonly turnsLeft: number;
  readonly hard: boolean;
  /** Whether only everyday words are wanted. */
  readonly common: boolean;
  readonly random: () => number;
}

/** Ranks the guesses for a turn, best first. It may stop once it has as many as are wanted. */
export type Strategy = (turn: Turn, wanted: number) => RankedGuess[];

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
