// What `suggest` prints when it is given the whole position at once.
import { FEW_SUGGESTIONS, type Adviser } from '../../analysis/adviser';
import { bestGuesses } from '../../analysis/best-guesses';
import type { Clues } from '../../analysis/clues';
import { hintsFor } from '../../analysis/hints';
import { judgeIdea, type Idea } from '../../analysis/idea';
import { describeDeadEnds, isDeadEnd, wordsLeft, type WordsLeft } from '../../analysis/words-left';
import { MOST_SUGGESTIONS } from '../../solver/strategies/strategy';
import { wrapped } from '../shared/layout';
import { noResult, printResult, type OutputOptions } from '../shared/output';
import { adviceLines, clueLines } from './advice-lines';

interface Questions extends OutputOptions {
  /** The player's own ideas. */
  readonly try?: readonly string[];
  /** How many letters the hints give. */
  readonly letters?: number;
}

export function printAdvice(adviser: Adviser, clues: Clues, questions: Questions): void {
  const left = wordsLeft(adviser, clues);
  const guesses = bestGuesses(adviser, clues, questions.json ? MOST_SUGGESTIONS : FEW_SUGGESTIONS);
  const ideas = questions.try?.map((word) => judgeIdea(adviser, clues, word));
  const data = questions.json ? { ...boardData(adviser, left), ...guesses, ideas } : {};
  printResult(questions, data, () => [
    ...adviceLines(adviser, clues, { left, guesses }),
    ...ideaLines(ideas),
  ]);
  const hasWord = guesses.suggestions.some(({ source }) => source === 'dictionary');
  if (left.some(isDeadEnd) && !hasWord)
    noResult('No known word fits; check the colours, or try a larger dictionary with --words.');
}

/** Neither the text nor the JSON holds any word but the player's own. */
export function printHints(adviser: Adviser, clues: Clues, questions: Questions): void {
  const left = wordsLeft(adviser, clues);
  const { letters = 0 } = questions;
  const all = hintsFor(adviser, clues);
  const hints = all.slice(0, 1 + letters);
  const ideas = questions.try?.map((word) => judgeIdea(adviser, clues, word));
  const boards = left.map(({ solved, candidates, likelyCount }) => ({
    solved,
    wordsLeft: candidates.length,
    likely: likelyCount,
  }));
  printResult(questions, { boards, hints, ideas }, () => [
    ...clueLines(clues),
    ...hints.flatMap((hint) => wrapped(hint)),
    ...(all.length > hints.length ? [`For a letter, add --letters ${letters + 1}.`] : []),
    ...ideaLines(ideas),
  ]);
  describeDeadEnds(adviser, clues).forEach(noResult);
}

/** A game of one board also has that board's pattern and candidates at the top. */
function boardData(adviser: Adviser, left: readonly WordsLeft[]): object {
  const boards = left.map(({ pattern, solved, candidates, likelyCount }) => ({
    pattern,
    solved,
    likely: likelyCount,
    candidates: candidates.map((candidate) => {
      const use = adviser.pastUseOf(candidate.word);
      return use.isOldAnswer ? { ...candidate, ...use } : candidate;
    }),
  }));
  const { pattern, candidates } = boards[0]!;
  return boards.length === 1 ? { pattern, candidates, boards } : { boards };
}

function ideaLines(ideas: readonly Idea[] = []): string[] {
  return ideas.flatMap(({ sentences }) => ['', ...sentences.flatMap((each) => wrapped(each))]);
}
