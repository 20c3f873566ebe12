import { today } from '../game/calendar';
import { isEveryday } from '../solver/lexicon';
import {
  canSearch,
  memoisedSolver,
  type GameSolver,
  type GameSolverOptions,
  type GameSuggestion,
} from '../solver/solver';
import { DEFAULT_STRATEGY } from '../solver/strategies/strategy';
import type { Clues } from './clues';

/** Enough suggestions to show, and as a rule to hold an everyday word. More take longer to find. */
export const FEW_SUGGESTIONS = 5;

/** Whether a word has been an answer before, and its latest date where that is known. */
export interface PastUse {
  readonly isOldAnswer: boolean;
  readonly lastUsed?: string;
}

/** A solver, and what else advice draws on. It remembers its searches, so asking again is free. */
export interface Adviser {
  readonly options: GameSolverOptions;
  readonly solver: GameSolver;
  /** False for a dictionary too large to search. No guess can be rated then. */
  readonly canSearch: boolean;
  /** The best everyday word, if the first suggestion is obscure. It looks among `most` first. */
  everydayInstead(clues: Clues, most?: number): GameSuggestion | undefined;
  pastUseOf(word: string): PastUse;
  /** The adviser that guesses are graded against: the default strategy, with all words. */
  judge(): Adviser;
  /** The same for a player who remembers no past answer. Undefined if there are none to forget. */
  forgetfulJudge(): Adviser | undefined;
}

export function createAdviser(options: GameSolverOptions): Adviser {
  const { lexicon, strategy = DEFAULT_STRATEGY } = options;
  const solver = memoisedSolver(options);
  const pastUses = pastUsesOf(options);
  let everydaySolver: GameSolver | undefined;
  let judge: Adviser | undefined;
  let forgetful: Adviser | undefined;

  function everydayInstead(clues: Clues, most = FEW_SUGGESTIONS): GameSuggestion | undefined {
    const isEverydayWord = ({ word }: GameSuggestion) => isEveryday(lexicon, word);
    const suggestions = solver.suggest(clues, { most });
    const first = suggestions[0];
    if (!first || isEverydayWord(first) || options.common || options.opener?.includes(first.word))
      return;
    if (suggestions.some(isEverydayWord)) return suggestions.find(isEverydayWord);
    everydaySolver ??= memoisedSolver({ ...options, common: true });
    const [found] = everydaySolver.suggest(clues, { most: 1 }).filter(isEverydayWord);
    // Its figures are left behind: they are for a game played with everyday words to its end.
    return found && { word: found.word, probability: found.probability };
  }

  const isJudge = strategy === DEFAULT_STRATEGY && !options.common && !options.opener;
  const judging = { ...options, strategy: DEFAULT_STRATEGY, common: false, opener: undefined };
  const adviser: Adviser = {
    options,
    solver,
    canSearch: canSearch(options),
    everydayInstead,
    pastUseOf: (word) => pastUses.get(word) ?? { isOldAnswer: false },
    judge: () => (isJudge ? adviser : (judge ??= createAdviser(judging))),
    forgetfulJudge: () =>
      pastUses.size > 0 ? (forgetful ??= createAdviser({ ...judging, history: [] })) : undefined,
  };
  return adviser;
}

function pastUsesOf({
  game,
  history = [],
  date = today(),
}: GameSolverOptions): Map<string, PastUse> {
  const uses = new Map<string, PastUse>();
  for (const past of game.usesPastAnswers ? history : []) {
    if (past.date && past.date >= date) continue;
    if ((past.date ?? '') < (uses.get(past.word)?.lastUsed ?? '')) continue;
    uses.set(past.word, { isOldAnswer: true, ...(past.date && { lastUsed: past.date }) });
  }
  return uses;
}

/** As in `CRANE was the answer on 2024-06-01.` Undefined for a word that has not been one. */
export function describePastUse(use: PastUse, subject: string): string | undefined {
  if (!use.isOldAnswer) return undefined;
  return `${subject} was the answer ${use.lastUsed ? `on ${use.lastUsed}` : 'of an earlier puzzle'}.`;
}
