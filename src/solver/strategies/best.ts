import { Planner } from '../search/planner';
import { Prover } from '../search/prover';
import { MOST_SUGGESTIONS, type Strategy, type Suggestion, type Turn } from './strategy';

/** How many guesses get their expected turns worked out, besides the words that fit. */
const COMPARED = 16;
/** How far down the promising guesses to look for ones that keep the promise. */
const LOOKED_AT = 400;
// Budgets are in the table's steps and not in time, so that every machine plays the same game.
const PROOF_BUDGET = 60e6;
const SEARCH_BUDGET = 200e6;

/** The fewest guesses on average, among those shown to win every word in six where that can be. */
export const best: Strategy = (turn) => {
  const { lexicon, candidates, guesses, rows, hard } = turn;
  const { bank, openers } = lexicon.book;
  const hasBook = !hard && lexicon.words === bank;
  const firstRow = rows[0];
  const secondGuesses = hasBook && firstRow ? openers.get(firstRow.guess) : undefined;
  const planner = new Planner(turn, { rowForEveryCandidate: secondGuesses !== undefined });

  let safe: number[] = [];
  if (hasBook && !firstRow && candidates.length === guesses.length) {
    safe = planner.promisingAmong([...openers.keys()], COMPARED);
  } else if (secondGuesses) {
    const booked = rows.length === 1 ? secondGuesses.get(firstRow!.colours) : undefined;
    safe = safeGuesses(planner, turn, booked ?? []);
  }
  return ranked(planner, safe.length > 0 ? safe : planner.promising(COMPARED));
};

/** The most promising guesses of those shown to keep the promise. None if it has been given up. */
function safeGuesses(planner: Planner, { turnsLeft }: Turn, booked: readonly string[]): number[] {
  const { table } = planner;
  const prover = new Prover(table, planner.probes);
  const isSafe = prover.safetyTest(table.all, turnsLeft);
  const safe = new Set(planner.promisingAmong(booked, COMPARED));
  let found = 0;
  for (const guess of planner.promising(LOOKED_AT)) {
    if (table.work > PROOF_BUDGET || found === COMPARED) break;
    if (!safe.has(guess) && !isSafe(guess)) continue;
    safe.add(guess);
    found++;
  }
  if (safe.size > 0) return [...safe];
  // The last guess was called safe because of this proof, so it has no budget to run out of.
  const proven = prover.safeGuess(table.all, turnsLeft);
  return proven === undefined ? [] : [proven];
}

function ranked(planner: Planner, guesses: readonly number[]): Suggestion[] {
  const { table } = planner;
  const lastWork = table.work + SEARCH_BUDGET;
  const ranking: Required<Suggestion>[] = [];
  for (const word of guesses.map((guess) => table.wordOf(guess))) {
    const toBeat = ranking[MOST_SUGGESTIONS - 1]?.expectedTurns ?? Infinity;
    const expectedTurns = planner.expectedTurns(word, toBeat);
    if (expectedTurns < toBeat) ranking.push({ word, expectedTurns });
    ranking.sort((first, second) => first.expectedTurns - second.expectedTurns);
    if (table.work > lastWork) break;
  }
  return ranking;
}
