import { rankedBy, type RankedGuess } from '../strategies/strategy';
import type { AnswerSpace } from './answer-space';
import type { BoardsTurn } from './boards-turn';
import { answersIn, plausibleSpace, sureAnswers } from './plausible';
import { promiseOf } from './promise';

/** The most colours that one ranking looks up. With long lists, the rarest guesses are left out. */
const BUDGET = 8e6;

/** A sure answer if there is one, and otherwise the guess that promises most. It does not search. */
export function entropy(turn: BoardsTurn): RankedGuess[] {
  const space = plausibleSpace(turn);
  const sure = sureAnswers(space, turn);
  if (sure.length > 0) return sure.map((word) => ({ word }));
  const hasSpareTurn = turn.turnsLeft !== turn.openBoards.length;
  const guesses = new Set([...answersIn(space, turn), ...(hasSpareTurn ? turn.guesses : [])]);
  return byPromise([...guesses], space);
}

export function byPromise(
  guesses: readonly string[],
  space: AnswerSpace,
  budget = BUDGET,
): RankedGuess[] {
  return rankedBy(guesses.slice(0, Math.ceil(budget / space.size)), (guess) =>
    promiseOf(space.codesOf(guess), space.sets, space.weights),
  );
}
