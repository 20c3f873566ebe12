// The solver's front: a position of any game in, guesses out.
import { InputError } from '../common/errors';
import { LruCache } from '../common/lru-cache';
import { guessesOf, type Boards } from '../game/boards';
import { today } from '../game/calendar';
import { WORDLE, type Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { formatRow } from '../game/parse';
import type { Lexicon } from './lexicon';
import { rankNonBankWords, type NonBankWord } from './non-bank-words';
import { priorFor, type UsedWord } from './prior';
import { checkedStrategy, type CustomStrategy } from './strategies/custom';
import { entropy, frequency, random } from './strategies/simple';
import {
  DEFAULT_STRATEGY,
  MAX_SUGGESTIONS,
  type Forecaster,
  type RankedGuess,
  type Rating,
  type Strategy,
  type StrategyName,
  type Suggestion,
} from './strategies/strategy';
import {
  isNothingKnown,
  solvingChance,
  spellingsTriedAt,
  TurnBuilder,
  type BoardState,
  type GamePosition,
  type Turn,
  type TurnSettings,
} from './turn';
import * as severalBoards from './boards/best';
import * as heuristic from './boards/heuristic';
import * as oneBoard from './strategies/best';

export interface SolverOptions {
  /** The word bank, from `loadLexicon()`. */
  readonly lexicon: Lexicon;
  /**
   * Past answers. Those on or after `date` do not count.
   * @default []
   */
  readonly history?: readonly UsedWord[] | undefined;
  /**
   * The puzzle's date, as `YYYY-MM-DD`.
   * @default today
   */
  readonly date?: string | undefined;
  /**
   * @default 'best'
   * @example (turn) => turn.turnsLeft > 3 ? turn.possibleAnswers[0] : turn.best()
   */
  readonly strategy?: StrategyName | CustomStrategy | undefined;
  /**
   * Obeys hard mode.
   * @default false
   */
  readonly hard?: boolean | undefined;
  /**
   * Suggests everyday words only, until none of them fits.
   * @default false
   */
  readonly common?: boolean | undefined;
  /**
   * The first guess, in place of the strategy's own, or the first few with commas between them.
   * @example 'crane,moist'
   */
  readonly opener?: string | undefined;
  /** Makes the `random` strategy repeatable. */
  readonly seed?: string | undefined;
}

export interface GameSolverOptions extends SolverOptions {
  readonly game: Game;
}

export interface GameSuggestion extends Suggestion {
  /** Where a word that is not in the bank comes from. */
  readonly source?: NonBankWord['source'];
}

/** The solver for any game. With several boards, `probability` is the chance of solving one. */
export interface GameSolver {
  boards(position: GamePosition): BoardState[];
  /** The best guesses, best first: ten, or `most`. Empty when the game is won or nothing fits. */
  suggest(position: GamePosition, options?: { readonly most?: number }): GameSuggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: GamePosition): string | undefined;
  /** The figures for any word as the next guess. Undefined when `suggest` is empty. */
  rate(position: GamePosition, guess: string): Rating | undefined;
}

/** `frequency` and `random` need no form for several boards: they play one board at a time. */
const STRATEGIES: Record<StrategyName, { oneBoard: Strategy; severalBoards: Strategy }> = {
  best: { oneBoard: oneBoard.best, severalBoards: severalBoards.best },
  bold: { oneBoard: oneBoard.bold, severalBoards: severalBoards.best },
  entropy: { oneBoard: entropy, severalBoards: heuristic.greedy },
  frequency: { oneBoard: frequency, severalBoards: frequency },
  random: { oneBoard: random, severalBoards: random },
};

export function createGameSolver(options: GameSolverOptions): GameSolver {
  const { game, lexicon, history = [], date = today(), hard = false, common = false } = options;
  const { opener, seed = String(Math.random()) } = options;
  const choice = affordableStrategy(options);
  if (hard && !game.hasHardMode) throw new InputError(`${game.name} has no hard mode.`);
  const named = (name: StrategyName) =>
    STRATEGIES[name][game.boards === 1 ? 'oneBoard' : 'severalBoards'];
  const strategy =
    typeof choice === 'function' ? checkedStrategy(choice, named('best')) : named(choice);
  const prior = priorFor(game, lexicon, history, date);
  const settings = { game, lexicon, prior, hard, common, seed };
  const builder = new TurnBuilder(settings);
  let ownOpeners: readonly RankedGuess[] | undefined;

  // Callers rate several words at one position in a row, so the last position's search is kept.
  const forecasters = new LruCache<Forecaster>(1);

  function rank(position: GamePosition, turn: Turn, most: number): readonly RankedGuess[] {
    if (isBeyondBank(turn)) return rankNonBankWords(turn, spellingsTriedAt(position, lexicon));
    const due = openerDue(opener, position, turn);
    if (due) return [{ word: due }];
    const isSearched =
      game.words && isNothingKnown(turn) && (choice === 'best' || choice === 'bold');
    const openers = isSearched ? (ownOpeners ??= searchOpeners(settings)) : [];
    const playable = openers.filter(({ word }) => turn.guesses.includes(word));
    return playable.length > 0 ? playable : strategy(turn, most);
  }

  function suggest(position: GamePosition, { most = MAX_SUGGESTIONS } = {}): GameSuggestion[] {
    const turn = builder.turnAt(position);
    if (!turn) return [];
    const nonBankWords = turn.openBoards.flatMap((board) => board.nonBankWords);
    return rank(position, turn, most)
      .slice(0, most)
      .map((guess) => {
        const source = nonBankWords.find(({ word }) => word === guess.word)?.source;
        return {
          ...guess,
          probability: solvingChance(guess.word, turn),
          ...(source && { source }),
        };
      });
  }

  function rate(position: GamePosition, word: string): Rating | undefined {
    const turn = builder.turnAt(position);
    if (!turn) return undefined;
    // The search for one board knows only the words of the bank.
    const forecast = forecasters.get(keyOf(position), () =>
      game.boards === 1 && !isBeyondBank(turn)
        ? oneBoard.forecaster(turn, { isBold: choice === 'bold' })
        : (guess) => severalBoards.forecastOf(turn, guess),
    );
    return { word, ...forecast(word), probability: solvingChance(word, turn) };
  }

  return {
    boards: (position) => builder.boardsAt(position),
    suggest,
    choose: (position) => suggest(position, { most: 1 })[0]?.word,
    rate,
  };
}

/** The next of the player's openers, while the game has followed them and the rules allow that. */
function openerDue(
  opener: string | undefined,
  position: GamePosition,
  turn: Turn,
): string | undefined {
  const played = guessesOf(position.boards);
  const words = opener?.split(',').filter((word) => !position.rejected?.includes(word)) ?? [];
  const next = words[played.length];
  const isOnCourse =
    played.every((word, at) => word === words[at]) && turn.rows.length === played.length;
  if (!next || !isOnCourse || turn.facts.length > 0 || played.includes(next)) return undefined;
  const isAffordable = played.length === 0 || turn.turnsLeft > turn.openBoards.length;
  return isAffordable && !(turn.hard && hardModeRule(turn.rows)(next)) ? next : undefined;
}

/** The best openers of a game's own words. Several boards take those of one, without their figures. */
function searchOpeners(settings: TurnSettings): readonly RankedGuess[] {
  const { game, lexicon, hard } = settings;
  const turns = game.boards === 1 ? game.turns : WORDLE.turns;
  const builder = new TurnBuilder({ ...settings, game: { ...game, boards: 1, turns } });
  const search = () => oneBoard.best(builder.turnAt({ boards: [[]] })!, MAX_SUGGESTIONS);
  const openers = lexicon.remember?.(`${turns} ${hard}`, search) ?? search();
  return game.boards === 1 ? openers : openers.map(({ word }) => ({ word }));
}

/** The search weighs each word against every other. A dictionary in place of the bank gets less time. */
const MAX_SEARCHED = { ownWords: 32_000, dictionary: 20_000 };

type Workload = Pick<GameSolverOptions, 'game' | 'lexicon' | 'strategy'>;

export function canSearch({ game, lexicon }: Workload): boolean {
  return lexicon.words.length <= MAX_SEARCHED[game.words ? 'ownWords' : 'dictionary'];
}

/** The wanted strategy, or else one that can cope with so many words. */
function affordableStrategy(options: Workload): StrategyName | CustomStrategy {
  const { game, strategy = DEFAULT_STRATEGY } = options;
  const isCheap =
    strategy === 'random' || strategy === 'frequency' || typeof strategy === 'function';
  if (isCheap || canSearch(options)) return strategy;
  return game.words ? 'entropy' : 'frequency';
}

/** A sentence that says so, if another strategy than the wanted one has to choose. */
export function fallbackNotes(options: Workload): string[] {
  const [wanted = DEFAULT_STRATEGY, used] = [options.strategy, affordableStrategy(options)];
  return used === wanted
    ? []
    : [`Note: these are too many words for "${wanted}", so "${used}" chooses.`];
}

/** Enough for every position that a bench of the whole bank meets more than once. */
const REMEMBERED_POSITIONS = 20_000;

/** A solver that remembers its suggestions, so that asking about a position again is free. */
export function memoisedSolver(options: GameSolverOptions): GameSolver {
  const solver = createGameSolver(options);
  const searches = new LruCache<{ most: number; found: GameSuggestion[] }>(REMEMBERED_POSITIONS);

  function suggest(position: GamePosition, { most = MAX_SUGGESTIONS } = {}): GameSuggestion[] {
    const search = searches.get(keyOf(position), () => ({ most: 0, found: [] }));
    if (search.most < most)
      Object.assign(search, { most, found: solver.suggest(position, { most }) });
    return search.found.slice(0, most);
  }

  return { ...solver, suggest, choose: (position) => suggest(position, { most: 1 })[0]?.word };
}

function keyOf(position: GamePosition): string {
  const { boards, earlierBoards = [], facts = [], rejected = [], spellingsTried } = position;
  const rowsOf = (all: Boards) => all.map((rows) => rows.map(formatRow).join());
  return JSON.stringify([
    rowsOf(boards),
    rowsOf(earlierBoards),
    facts,
    rejected,
    String(spellingsTried),
    position.hasLooseRepeats ?? false,
  ]);
}

/** Whether no word of the bank fits any open board. */
function isBeyondBank({ openBoards }: Turn): boolean {
  return openBoards.every(({ nonBankWords }) => nonBankWords.length > 0);
}
