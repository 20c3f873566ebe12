import { Planner } from '../search/planner';
import { MOST_SUGGESTIONS, type Strategy, type Suggestion, type Turn } from './strategy';

/** How many promising guesses get their expected turns worked out. */
const COMPARED = 24;
/** How far down the promising guesses to look for ones that keep the promise. */
const LOOKED_AT = 400;
// Budgets are in work and not in time, so that every machine plays the same game.
const PROOF_BUDGET = 120e6;
const SEARCH_BUDGET = 200e6;

/** The fewest guesses on average, among those shown to win every word in six where that can be. */
export const best: Strategy = (turn) => {
  const { lexicon, candidates, guesses, rows, hard } = turn;
  const { bank, openers } = lexicon.book;
  const hasBook = !hard && lexicon.words === bank;
  const isNothingKnown = rows.length === 0 && candidates.length === guesses.length;
  const secondGuesses = hasBook && rows[0] ? openers.get(rows[0].guess) : undefined;
  const planner = new Planner(turn, { rowForEveryCandidate: secondGuesses !== undefined });

  let safe: string[] = [];
  if (hasBook && isNothingKnown) {
    safe = planner.inOrderOfPromise([...openers.keys()]);
  } else if (secondGuesses) {
    const booked = rows.length === 1 ? secondGuesses.get(rows[0]!.colours) : undefined;
    safe = safeGuesses(planner, booked ?? []);
  }
  return ranked(safe.length > 0 ? safe : planner.promising(COMPARED), planner, turn);
};

/** Promising guesses that are shown to keep the promise. None if it has been given up. */
function safeGuesses(planner: Planner, booked: readonly string[]): string[] {
  const { isSafe, safeGuess } = planner.prover();
  const proven: string[] = [];
  for (const word of planner.promising(LOOKED_AT)) {
    if (planner.work > PROOF_BUDGET || proven.length === COMPARED) break;
    if (!booked.includes(word) && isSafe(word)) proven.push(word);
  }
  const safe = planner.inOrderOfPromise([...proven, ...booked]);
  if (safe.length > 0) return safe;
  // The last guess was called safe on the strength of this proof, so no budget may cut it short.
  const lastResort = safeGuess();
  return lastResort ? [lastResort] : [];
}

/** The best of the words, as far as the budget goes. Of equals, one that can win comes first. */
function ranked(words: readonly string[], planner: Planner, { candidates }: Turn): Suggestion[] {
  const chances = new Map(candidates.map(({ word, probability }) => [word, probability]));
  const chanceOf = ({ word }: Suggestion) => chances.get(word) ?? 0;
  const mostWork = planner.work + SEARCH_BUDGET;
  const ranking: Required<Suggestion>[] = [];
  for (const word of words) {
    const toBeat = ranking[MOST_SUGGESTIONS - 1]?.expectedTurns ?? Infinity;
    const expectedTurns = planner.expectedTurns(word, toBeat);
    if (expectedTurns <= toBeat) ranking.push({ word, expectedTurns });
    ranking.sort(
      (one, other) => one.expectedTurns - other.expectedTurns || chanceOf(other) - chanceOf(one),
    );
    if (planner.work > mostWork) break;
  }
  return ranking;
}
