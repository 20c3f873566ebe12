import { isWin, rowOf, type Row } from './colours';
import { WORDLE } from './games';
import { InputError } from '../common/errors';
import { hardModeRule } from './hard-mode';

/** The rows of a game with these guesses. Throws an `InputError` if the rules allow no such game. */
export function replay(guesses: readonly string[], answer: string, hard: boolean): Row[] {
  if (guesses.length > WORDLE.turns) {
    throw new InputError(`A game has at most six guesses, not ${guesses.length}.`);
  }
  const rows: Row[] = [];
  for (const guess of guesses) {
    const name = `Guess ${rows.length + 1}, ${guess.toUpperCase()},`;
    if (isWin(rows.at(-1))) throw new InputError(`${name} comes after the win; leave it out.`);
    const complaint = hard && hardModeRule(rows)(guess);
    if (complaint) throw new InputError(`${name} is not allowed in hard mode: ${complaint}.`);
    rows.push(rowOf(guess, answer));
  }
  return rows;
}
