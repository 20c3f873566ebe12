import { counted } from '../common/wording';
import { guessesOf, isSolved, isWon } from '../game/boards';
import type { GameSuggestion } from '../solver/solver';
import type { Forecast, Suggestion } from '../solver/strategies/strategy';
import { FEW_SUGGESTIONS, type Adviser, type PastUse } from './adviser';
import type { Clues } from './clues';
import { describeGap } from './grades';
import { describeDeadEnds } from './words-left';

/** A suggestion with its figures. It could be an answer when its `probability` is above zero. */
export type AdvisedGuess = GameSuggestion & PastUse;

export interface BestGuesses {
  /** Best first. Empty when the game is won, or when no five letters are left to try. */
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
      ? `: ${describeGap(everyday, first, first.word.toUpperCase())}`
      : '';
  const note = `The best everyday word is ${everyday.word.toUpperCase()}${cost}.`;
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
