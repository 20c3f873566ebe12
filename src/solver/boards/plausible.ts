import { AnswerSpace } from './answer-space';
import { chanceOfBestAnswer, type BoardsTurn, type OpenBoard } from './boards-turn';

/** A word is plausible if it has at least this part of the chance of its board's best answer. */
const PLAUSIBLE = 0.05;

/** The open boards without their long tails of rare words: as a rule, with only the classic ones. */
export function plausibleSpace({ openBoards }: BoardsTurn): AnswerSpace {
  return new AnswerSpace(
    openBoards.map((board) => {
      // Boards with the same words need a different one each, so they reach further down the list.
      const alike = openBoards.filter((other) => likeliestOf(other) === likeliestOf(board)).length;
      const lastNeeded = board.candidates[alike - 1]?.probability ?? 0;
      const least = PLAUSIBLE * Math.min(chanceOfBestAnswer(board), lastNeeded);
      return board.candidates.filter(({ probability }) => probability >= least);
    }),
  );
}

const likeliestOf = ({ candidates }: OpenBoard) => candidates[0]!.word;

/** The words that are the only ones of their boards in the space, the likeliest first. */
export function sureAnswers(space: AnswerSpace, { guesses }: BoardsTurn): string[] {
  const sure = space.sets.filter(({ size }) => size === 1).map(({ words }) => words[0]!);
  return [...new Set(sure)]
    .sort((one, other) => space.weights[other]! - space.weights[one]!)
    .map((word) => space.words[word]!)
    .filter((word) => guesses.includes(word));
}

/** The words of the space that may be suggested. */
export function answersIn(space: AnswerSpace, { openBoards }: BoardsTurn): string[] {
  const allowed = new Set(openBoards.flatMap(({ possibleAnswers }) => possibleAnswers));
  return space.words.filter((word) => allowed.has(word));
}
