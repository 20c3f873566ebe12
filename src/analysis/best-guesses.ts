import { counted, percentage } from '../common/wording';
import { guessesOf, isSolved, isWon } from '../game/boards';
import { hardModeRule } from '../game/hard-mode';
import { capitals } from '../game/letters';
import type { GameSuggestion } from '../solver/solver';
import type { Forecast, Rating, Suggestion } from '../solver/strategies/strategy';
import { describePastUse, FEW_SUGGESTIONS, type Adviser, type PastUse } from './adviser';
import type { Clues } from './clues';
import { describeGap, describeSkill } from './grades';
import { ratingsOf, rivalOf } from './review-turn';
import { describeDeadEnds, ignoredClue, isDeadEnd, wordsLeft } from './words-left';

/** A suggestion with its figures. It could be an answer when its `probability` is above zero. */
export type AdvisedGuess = GameSuggestion & PastUse;

export interface BestGuesses {
  /** Best first. Empty when the game is won, or when no letters are left to try. */
  readonly suggestions: readonly AdvisedGuess[];
  /** The best everyday word, when the first suggestion is obscure. */
  readonly everyday?: AdvisedGuess;
  /** Sentences to show below them: what the everyday word costs, or why no word fits. */
  readonly notes: readonly string[];
}

/** The guesses to play next, at most `most` of them. */
export function bestGuesses(adviser: Adviser, clues: Clues, most = FEW_SUGGESTIONS): BestGuesses {
  if (isWon(clues.boards)) return { suggestions: [], notes: [] };
  const advise = (guess: GameSuggestion): AdvisedGuess => ({
    ...guess,
    ...forecastOf(adviser, clues, guess),
    ...adviser.pastUseOf(guess.word),
  });
  const suggestions = adviser.solver.suggest(clues, { most }).map(advise);
  const notes = [...describeDeadEnds(adviser, clues), ...describeTurnsLeft(adviser, clues)];
  const first = suggestions[0];
  const instead = first && !first.source && adviser.everydayInstead(clues, most);
  if (!instead) return { suggestions, notes };

  const everyday = advise(instead);
  const cost =
    hasForecast(first) && hasForecast(everyday) && turnsLeft(adviser, clues) > 0
      ? `: ${describeGap(everyday, first, capitals(first.word, adviser.options.game))}`
      : '';
  const note = `The best everyday word is ${capitals(everyday.word, adviser.options.game)}${cost}.`;
  return { suggestions, everyday, notes: [note, ...notes] };
}

export function turnsLeft({ options }: Adviser, { boards }: Clues): number {
  return Math.max(0, options.game.turns - guessesOf(boards).length);
}

/** The figures that the strategy did not give, or that a full board makes untrue. */
function forecastOf(adviser: Adviser, clues: Clues, guess: Suggestion): Partial<Forecast> {
  if (turnsLeft(adviser, clues) === 0) return { turnsToPlay: 0, winChance: 0 };
  if (hasForecast(guess) || !adviser.canSearch) return {};
  return adviser.solver.rate(clues, guess.word) ?? {};
}

function hasForecast<Guess extends Suggestion>(guess: Guess): guess is Guess & Forecast {
  return guess.winChance !== undefined;
}

function describeTurnsLeft(adviser: Adviser, clues: Clues): string[] {
  const turns = turnsLeft(adviser, clues);
  const open = clues.boards.filter((rows) => !isSolved(rows)).length;
  if (turns === 0) return ['No turns are left; these guesses are for another try.'];
  if (turns >= open) return [];
  return [`${open} boards cannot all be solved in ${counted(turns, 'turn')}.`];
}

/** A player's own guess. It has no figures when the game is over, or when no known word fits. */
export interface Idea extends Partial<Rating> {
  readonly word: string;
  /** They name no other word, so they give nothing away to a player who wants only hints. */
  readonly sentences: readonly string[];
}

/** How good a guess would be if it were played next. */
export function judgeIdea(adviser: Adviser, clues: Clues, word: string): Idea {
  const name = capitals(word, adviser.options.game);
  const unrated = (reason: string) => ({ word, sentences: [`${name} ${reason}.`] });
  if (isWon(clues.boards) || turnsLeft(adviser, clues) === 0) {
    return unrated('cannot be played, because the game is over');
  }
  if (guessesOf(clues.boards).includes(word)) return unrated('has been played already');
  const complaint =
    adviser.options.hard && hardModeRule(clues.boards[0]!, clues.facts, adviser.options.game)(word);
  if (complaint) return unrated(`is not allowed in hard mode: ${complaint}`);
  if (!adviser.canSearch) return unrated('cannot be rated among so many words');
  const left = wordsLeft(adviser, clues);
  if (left.some(isDeadEnd)) return unrated('cannot be rated, because no word of the bank fits');

  const ratings = ratingsOf(adviser.judge(), clues, word)!;
  // The rival is a review's, but every figure is the one that the advice beside it gives. Advice
  // that keeps to everyday words has figures of its own, by which its first word may be better.
  const { suggestions } = bestGuesses(adviser, clues);
  const figuresOf = (guess: string) => ({
    ...adviser.solver.rate(clues, guess)!,
    ...suggestions.find((each) => each.word === guess),
  });
  const [rival] = [rivalOf(ratings), ...(adviser.options.common ? suggestions.slice(0, 1) : [])]
    .map((each) => figuresOf(each.word))
    .sort((one, other) => one.expectedTurns - other.expectedTurns);
  const isBest = [word, rival!.word].includes(ratings.best.word);
  const rivalName = isBest && !adviser.options.common ? 'the best guess' : 'the best everyday word';
  const { expectedTurns, turnsToPlay, winChance } = figuresOf(word);
  const rating = { ...ratings.played, expectedTurns, turnsToPlay, winChance };
  const clue = ignoredClue(adviser.options.game, clues, left, word);
  const answer = clues.boards.length > 1 ? 'an answer' : 'the answer';
  const sentences = [
    `${name}: ${describeSkill(rating, rival!, rivalName).replace(/^(\w+):/, (_, grade: string) => `${grade.toLowerCase()},`)}.`,
    `The game would take ${turnsToPlay.toFixed(2)} more turns on average, and the chance of winning is ${percentage(winChance)}.`,
    clue && `It cannot be ${answer}: ${clue}.`,
    rating.probability > 0 && `It could be ${answer} (${percentage(rating.probability)}).`,
    describePastUse(adviser.pastUseOf(word), 'It'),
  ];
  return { ...rating, sentences: sentences.filter((each) => typeof each === 'string') };
}
