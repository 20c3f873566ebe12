import { percentage } from '../common/wording';
import { guessesOf, isWon } from '../game/boards';
import { hardModeRule } from '../game/hard-mode';
import type { Rating } from '../solver/strategies/strategy';
import { describePastUse, type Adviser } from './adviser';
import { turnsLeft } from './best-guesses';
import type { Clues } from './clues';
import { describeSkill } from './grades';
import { ignoredClue } from './ignored-clue';
import { isDeadEnd, wordsLeft } from './words-left';

/** A player's own guess. It has no figures when the game is over, or when no known word fits. */
export interface Idea extends Partial<Rating> {
  readonly word: string;
  /** They name no other word, so they give nothing away to a player who wants only hints. */
  readonly sentences: readonly string[];
}

/** How good a guess would be if it were played next. */
export function judgeIdea(adviser: Adviser, clues: Clues, word: string): Idea {
  const name = word.toUpperCase();
  const unrated = (reason: string) => ({ word, sentences: [`${name} ${reason}.`] });
  if (isWon(clues.boards) || turnsLeft(adviser, clues) === 0) {
    return unrated('cannot be played, because the game is over');
  }
  if (guessesOf(clues.boards).includes(word)) return unrated('has been played already');
  const complaint = adviser.options.hard && hardModeRule(clues.boards[0]!, clues.facts)(word);
  if (complaint) return unrated(`is not allowed in hard mode: ${complaint}`);
  if (!adviser.canSearch) return unrated('cannot be rated among so many words');
  const left = wordsLeft(adviser, clues);
  if (left.some(isDeadEnd)) return unrated('cannot be rated, because no word of the bank fits');

  const judge = adviser.judge();
  const rating = judge.solver.rate(clues, word)!;
  const best = judge.solver.rate(clues, judge.solver.choose(clues)!)!;
  const clue = ignoredClue(clues, left, word);
  const answer = clues.boards.length > 1 ? 'an answer' : 'the answer';
  const sentences = [
    `${name}: ${describeSkill(rating, best, 'the best guess').replace(/^(\w+):/, (_, grade: string) => `${grade.toLowerCase()},`)}.`,
    `The game would take ${rating.turnsToPlay.toFixed(2)} more turns on average, and the chance of winning is ${percentage(rating.winChance)}.`,
    clue && `It cannot be ${answer}: ${clue}.`,
    rating.probability > 0 && `It could be ${answer} (${percentage(rating.probability)}).`,
    describePastUse(adviser.pastUseOf(word), 'It'),
  ];
  return { ...rating, sentences: sentences.filter((each) => typeof each === 'string') };
}
