import { today } from '../game/calendar';
import {
  createGameSolver,
  type GameSolver,
  type GameSolverOptions,
  type GameSuggestion,
} from '../solver/game-solver';
import { isEveryday } from '../solver/lexicon';
import { DEFAULT_STRATEGY, type StrategyName } from '../solver/strategies/names';
import type { Clues } from './clues';

/** The search weighs each word against every other, which is too slow beyond this many. */
const MOST_WORDS_TO_SEARCH = 20_000;
/** Enough suggestions to show, and as a rule to hold an everyday word. More take longer to find. */
export const FEW_SUGGESTIONS = 5;
/** How many positions' suggestions are kept. */
const REMEMBERED = 200;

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
  /** The solver's first `most` suggestions, or more if it has found them before. */
  suggest(clues: Clues, most?: number): readonly GameSuggestion[];
  /** The first of them, found sooner. */
  choose(clues: Clues): string | undefined;
  /** The best everyday word, if the first suggestion is an obscure one. */
  everydayInstead(clues: Clues): GameSuggestion | undefined;
  pastUseOf(word: string): PastUse;
  /** The adviser that guesses are graded against: the default strategy, with all words. */
  judge(): Adviser;
}

export function createAdviser(options: GameSolverOptions): Adviser {
  const { lexicon, strategy = DEFAULT_STRATEGY } = options;
  const solver = createGameSolver(options);
  const searches = new Map<string, { most: number; found: readonly GameSuggestion[] }>();
  const pastUses = pastUsesOf(options);
  let everydayAdviser: Adviser | undefined;
  let judge: Adviser | undefined;

  const keyOf = ({ boards, facts = [] }: Clues) => JSON.stringify([boards, facts]);
  function suggest(clues: Clues, most = FEW_SUGGESTIONS): readonly GameSuggestion[] {
    if (searches.size > REMEMBERED) searches.clear();
    let search = searches.get(keyOf(clues));
    if (!search || search.most < most) {
      search = { most, found: solver.suggest(clues, { most }) };
      searches.set(keyOf(clues), search);
    }
    return search.found;
  }

  function everydayInstead(clues: Clues): GameSuggestion | undefined {
    const isPlain = ({ word }: GameSuggestion) => isEveryday(lexicon, word);
    const suggestions = suggest(clues);
    const first = suggestions[0];
    if (!first || isPlain(first) || options.common || first.word === options.opener) return;
    if (suggestions.some(isPlain)) return suggestions.find(isPlain);
    everydayAdviser ??= createAdviser({ ...options, common: true });
    const [found] = everydayAdviser.suggest(clues, 1).filter(isPlain);
    // Its figures are left behind: they are for a game played with everyday words to its end.
    return found && { word: found.word, probability: found.probability };
  }

  const isJudge = strategy === DEFAULT_STRATEGY && !options.common && !options.opener;
  const judging = { ...options, strategy: DEFAULT_STRATEGY, common: false, opener: undefined };
  const adviser: Adviser = {
    options,
    solver,
    canSearch: lexicon.words.length <= MOST_WORDS_TO_SEARCH,
    suggest,
    choose: (clues) => searches.get(keyOf(clues))?.found[0]?.word ?? solver.choose(clues),
    everydayInstead,
    pastUseOf: (word) => pastUses.get(word) ?? { isOldAnswer: false },
    judge: () => (isJudge ? adviser : (judge ??= createAdviser(judging))),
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

/** The wanted strategy, or else one that can cope with so many words. */
export function affordableStrategy(wanted: StrategyName, wordCount: number): StrategyName {
  return wordCount > MOST_WORDS_TO_SEARCH && wanted !== 'random' ? 'frequency' : wanted;
}

/** As in `CRANE was the answer on 2024-06-01.` Nothing for a word that has not been one. */
export function describePastUse(use: PastUse, subject: string): string | undefined {
  if (!use.isOldAnswer) return undefined;
  return `${subject} was the answer ${use.lastUsed ? `on ${use.lastUsed}` : 'of an earlier puzzle'}.`;
}
