import { bench } from '../../src/analysis/bench';
import { coloursOf, rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { hardModeRule } from '../../src/game/hard-mode';

/** The answers that a guess does not win, as pairs of colours and the words that give them. */
export function groupsAfter(guess, answers) {
  const groups = new Map();
  for (const answer of answers) {
    const colours = coloursOf(guess, answer);
    if (!groups.has(colours)) groups.set(colours, []);
    groups.get(colours).push(answer);
  }
  groups.delete(coloursOf(guess, guess));
  return [...groups];
}

/** Whether hard mode allows each guess of a game. */
export function obeysHardMode({ answer, guesses }) {
  const rows = guesses.map((guess) => rowOf(guess, answer));
  return guesses.every((guess, turn) => !hardModeRule(rows.slice(0, turn))(guess));
}

/** Plays one day's Wordle once for each answer, by default for every word of the bank. */
export function benchWords(options, answers = options.lexicon.words) {
  const puzzles = answers.map((answer) => ({ answers: [answer] }));
  return bench({ ...options, game: WORDLE }, puzzles);
}
