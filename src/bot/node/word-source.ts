import { guessesOf } from '../../game/boards';
import { chooseGuess, type Choice, type Situation } from '../../solver/choose-guess';
import type { GameSolverOptions } from '../../solver/game-solver';

/** Where the next word comes from. It gives no word when it has none left. */
export type WordSource = (situation: Situation, hard: boolean) => Choice;

/** Words in a fixed order: a picture to paint, or a win to replay. */
export function scriptSource(words: readonly string[]): WordSource {
  return ({ boards }) => ({ word: words[guessesOf(boards).length], boards: [] });
}

const choices = new Map<string, Choice>();

/** Its choices are remembered, so that the first can be worked out while the browser starts. */
export function solverSource(options: GameSolverOptions): WordSource {
  return (situation, hard) => {
    const { strategy } = options;
    const key = JSON.stringify([{ ...options, lexicon: null }, String(strategy), situation, hard]);
    if (!choices.has(key)) choices.set(key, chooseGuess({ ...options, hard }, situation));
    return choices.get(key)!;
  };
}
