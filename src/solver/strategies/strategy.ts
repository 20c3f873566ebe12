import type { Row } from '../../game/colours';
import type { Lexicon } from '../lexicon';

export const MOST_SUGGESTIONS = 10;

/** A word that fits the colours, and its chance of being the answer. */
export interface Candidate {
  readonly word: string;
  readonly probability: number;
}

/** A guess worth playing. */
export interface Suggestion {
  readonly word: string;
  /** The guesses still to come on average, this one included, from a strategy that looks ahead. */
  readonly expectedTurns?: number;
}

/** All that a strategy is told. */
export interface Turn {
  readonly lexicon: Lexicon;
  /** The words that fit, likeliest first. Never empty. */
  readonly candidates: readonly Candidate[];
  /** The words that the page would take now: hard mode and rejections are already applied. */
  readonly guesses: readonly string[];
  /** Every row seen so far, those of earlier boards first. */
  readonly rows: readonly Row[];
  /** The guesses left on this board, the next one included. At least one. */
  readonly turnsLeft: number;
  readonly hard: boolean;
  readonly random: () => number;
}

/** Ranks the guesses for a turn, best first. */
export type Strategy = (turn: Turn) => Suggestion[];

/** The candidates, without the offensive ones unless nothing else is left. */
export function politeCandidates({ candidates, lexicon }: Turn): string[] {
  const words = candidates.map(({ word }) => word);
  const polite = words.filter((word) => !lexicon.offensive.has(word));
  return polite.length > 0 ? polite : words;
}

/** Suggestions from words, highest score first. Equal words keep their order. */
export function rankedBy(words: readonly string[], score: (word: string) => number): Suggestion[] {
  return words
    .map((word) => ({ word, score: score(word) }))
    .sort((first, second) => second.score - first.score)
    .map(({ word }) => ({ word }));
}
