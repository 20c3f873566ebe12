// From a position to the turn that a strategy is given.
import { InputError } from '../common/errors';
import { LruCache } from '../common/lru-cache';
import { seededRandom } from '../common/random';
import { counted } from '../common/wording';
import { guessesOf, isSolved, type Boards } from '../game/boards';
import type { Fact, Row } from '../game/colours';
import type { Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { avoidanceTiers, familiarFirst, type AvoidanceTier, type Lexicon } from './lexicon';
import { hasNoRepeats, looseFacts } from './loose-repeats';
import {
  MAX_SPELLINGS,
  nonBankWordsFor,
  WEIGHED_SPELLINGS,
  type NonBankWord,
} from './non-bank-words';
import { patternFor } from './pattern';
import type { Candidate, Prior } from './prior';

/** The whole state of a game. The solver keeps none, so retrying, resuming and undo are all alike. */
export interface GamePosition {
  readonly boards: Boards;
  /** Each board's rows from earlier attempts at the same puzzle. They use up no turn in this one. */
  readonly earlierBoards?: Boards | undefined;
  /** Only for a game with one board. */
  readonly facts?: readonly Fact[] | undefined;
  /** Words that the page would not take. */
  readonly rejected?: readonly string[] | undefined;
  /** How many words from outside the bank were refused in this run. By default, all in `rejected`. */
  readonly spellingsTried?: number | undefined;
  /** Whether the rows come from a page that may colour repeated letters wrongly. */
  readonly hasLooseRepeats?: boolean | undefined;
}

/** What is known about one board's answer. */
export interface BoardState {
  /** The regular expression that the answer has to match. */
  readonly pattern: RegExp;
  /** The words of the bank that match it, likeliest first. */
  readonly candidates: readonly Candidate[];
  readonly solved: boolean;
}

/** A board that is not solved yet, and that some word fits. */
export interface OpenBoard {
  /** Every word that fits, likeliest first. Never empty. */
  readonly candidates: readonly Candidate[];
  /** The candidates that may be suggested, likeliest first. Made-up spellings are not among them. */
  readonly possibleAnswers: readonly string[];
  /** Every row seen so far, those of earlier attempts first. */
  readonly rows: readonly Row[];
  /** Empty while a word of the bank fits. Otherwise, the candidates are the first of these. */
  readonly nonBankWords: readonly NonBankWord[];
}

/**
 * All that a strategy is told. Words that tie come with the more familiar first. The turn's own
 * `candidates`, `possibleAnswers` and `rows` are those of the board that is likeliest to be solved
 * next, so a strategy for one board can play any game.
 */
export interface Turn extends OpenBoard {
  readonly game: Game;
  readonly lexicon: Lexicon;
  /** The rows of this attempt on every board, solved or not. */
  readonly boards: Boards;
  /** Never empty. */
  readonly openBoards: readonly OpenBoard[];
  /** Every word that may be suggested, whether it fits or not. */
  readonly guesses: readonly string[];
  readonly facts: readonly Fact[];
  /** The guesses left in this attempt, the next one included. At least one. */
  readonly turnsLeft: number;
  readonly hard: boolean;
  readonly hasLooseRepeats: boolean;
  /** Whether only everyday words are wanted. */
  readonly common: boolean;
  /** A number from 0 up to 1, which the solver's seed makes repeatable. */
  readonly random: () => number;
}

/** What stays the same from turn to turn. */
export interface TurnSettings extends Pick<Turn, 'game' | 'lexicon' | 'hard' | 'common'> {
  readonly prior: Prior;
  readonly seed: string;
}

/** Works out the boards and the turn of any position of one game. */
export class TurnBuilder {
  /** By pattern and rejected words. From one position to the next, most boards are often the same. */
  private readonly recentCandidates: LruCache<readonly Candidate[]>;
  private readonly tierOf: AvoidanceTier;
  private usualProbes: readonly string[] | undefined;

  constructor(private readonly settings: TurnSettings) {
    this.recentCandidates = new LruCache(2 * settings.game.boards);
    this.tierOf = avoidanceTiers(settings.lexicon, settings.common);
  }

  /** Throws an `InputError` if the position is not of this game. */
  boardsAt(position: GamePosition): BoardState[] {
    const { game } = this.settings;
    const { boards, facts, rejected = [] } = position;
    if (boards.length !== game.boards) {
      const given = counted(boards.length, 'board');
      throw new InputError(`The position has ${given}, but ${game.name} has ${game.boards}.`);
    }
    if (game.boards > 1 && facts?.length) {
      throw new InputError(
        `${game.name} has several boards, so give whole rows, not single facts.`,
      );
    }
    return boards.map((rows, board) => {
      const clues = cluesAt(position, board);
      const pattern = patternFor(game, clues.rows, clues.facts);
      const candidates = this.recentCandidates.get(`${pattern.source} ${rejected.join()}`, () =>
        this.candidatesFor(pattern, rejected),
      );
      return { pattern, candidates, solved: isSolved(rows) };
    });
  }

  /** Returns undefined if the game is won, or if nothing fits any board that is still open. */
  turnAt(position: GamePosition): Turn | undefined {
    const { game, lexicon, hard, common, seed } = this.settings;
    const open = this.boardsAt(position).flatMap((state, index) => {
      const board = state.solved ? undefined : this.openBoard(position, index, state);
      return board ? [{ board, pattern: state.pattern.source }] : [];
    });
    if (open.length === 0) return undefined;

    const openBoards = open.map(({ board }) => board);
    const likeliestSolved = openBoards.reduce((best, board) =>
      chanceOfBestAnswer(board) > chanceOfBestAnswer(best) ? board : best,
    );
    return {
      ...likeliestSolved,
      game,
      lexicon,
      boards: position.boards,
      openBoards,
      guesses: this.guessesAt(position, openBoards),
      facts: position.facts ?? [],
      // Whoever plays on past the last turn has started another attempt.
      turnsLeft: game.turns - (guessesOf(position.boards).length % game.turns),
      hard,
      hasLooseRepeats: position.hasLooseRepeats ?? false,
      common,
      random: seededRandom([seed, ...open.map(({ pattern }) => pattern)].join(' ')),
    };
  }

  private candidatesFor(pattern: RegExp, rejected: readonly string[]): Candidate[] {
    const { lexicon, prior } = this.settings;
    const refused = new Set(rejected);
    const weighted = familiarFirst(lexicon)
      .filter((word) => pattern.test(word) && !refused.has(word))
      .map((word) => ({ word, probability: prior(word) }))
      .sort((first, second) => second.probability - first.probability);
    const total = weighted.reduce((sum, { probability }) => sum + probability, 0);
    for (const candidate of weighted) candidate.probability /= total;
    return weighted;
  }

  private openBoard(
    position: GamePosition,
    index: number,
    { candidates: inBank }: BoardState,
  ): OpenBoard | undefined {
    const { game, lexicon } = this.settings;
    const { rejected = [] } = position;
    const rows = rowsSeen(position, index);
    if (inBank.length > 0) {
      return {
        candidates: inBank,
        possibleAnswers: this.leastAvoided(inBank),
        rows,
        nonBankWords: [],
      };
    }

    if (game.words || spellingsTriedAt(position, lexicon) >= MAX_SPELLINGS) return undefined;
    const nonBankWords = nonBankWordsFor(game, lexicon, { ...cluesAt(position, index), rejected });
    if (nonBankWords.length === 0) return undefined;
    return {
      candidates: nonBankWords.slice(0, WEIGHED_SPELLINGS),
      possibleAnswers: this.leastAvoided(
        nonBankWords.filter(({ source }) => source === 'dictionary'),
      ),
      rows,
      nonBankWords,
    };
  }

  private leastAvoided(candidates: readonly Candidate[]): string[] {
    const tiers: string[][] = [];
    for (const { word } of candidates) (tiers[this.tierOf(word)] ??= []).push(word);
    return tiers.find(Boolean) ?? [];
  }

  /** The probes that may be played, and then any possible answers that are not among them. */
  private guessesAt(position: GamePosition, openBoards: readonly OpenBoard[]): string[] {
    const { lexicon, hard } = this.settings;
    const played = guessesOf(openBoards.map(({ rows }) => rows));
    const spent = new Set([...(position.rejected ?? []), ...played]);
    const violationOf = hardModeRule(position.boards[0]!, position.facts);
    this.usualProbes ??= familiarFirst(lexicon).filter((word) => this.tierOf(word) === 0);
    // The search expects the true colours, which a loose page gives only to words without repeats.
    const isProbe = (word: string) =>
      !spent.has(word) &&
      !(hard && violationOf(word)) &&
      (!position.hasLooseRepeats || hasNoRepeats(word));
    const probes = this.usualProbes.filter(isProbe);
    // A word that won in an earlier attempt is spent, but has to be played again.
    const others = openBoards.flatMap(({ possibleAnswers, nonBankWords }) =>
      possibleAnswers.filter(
        (word) => nonBankWords.length > 0 || this.tierOf(word) > 0 || !isProbe(word),
      ),
    );
    return probes.concat([...new Set(others)]);
  }
}

/** A board's rows, those of earlier attempts first. */
function rowsSeen({ boards, earlierBoards }: GamePosition, board: number): Row[] {
  return [...(earlierBoards?.[board] ?? []), ...boards[board]!];
}

/** What a board's answer has to fit. */
export function cluesAt(position: GamePosition, board: number): { rows: Row[]; facts: Fact[] } {
  const { facts = [], hasLooseRepeats } = position;
  const rows = rowsSeen(position, board);
  return hasLooseRepeats
    ? { rows: [], facts: [...facts, ...looseFacts(rows)] }
    : { rows, facts: [...facts] };
}

export function spellingsTriedAt(position: GamePosition, lexicon: Lexicon): number {
  const { rejected = [], spellingsTried } = position;
  return spellingsTried ?? rejected.filter((word) => !lexicon.words.includes(word)).length;
}

/** Whether this is the first guess of a game, with no row and no fact to go by. */
export function isNothingKnown({ rows, facts }: Turn): boolean {
  return rows.length + facts.length === 0;
}

/** The chance of the likeliest word that may be suggested for a board. Zero if none may. */
export function chanceOfBestAnswer({ candidates, possibleAnswers }: OpenBoard): number {
  return candidates.find(({ word }) => word === possibleAnswers[0])?.probability ?? 0;
}

/** The chance that a guess solves a board. */
export function solvingChance(guess: string, { openBoards }: Turn): number {
  const isGuess = ({ word }: Candidate) => word === guess;
  // All the boards that a guess fits have shown the same colours, so they have the same candidates.
  const fitting = openBoards.filter(({ candidates }) => candidates.some(isGuess));
  const candidates = fitting[0]?.candidates ?? [];
  const own = candidates.find(isGuess)?.probability ?? 0;
  if (fitting.length <= 1) return own;

  // Their answers differ. `ways[n]` adds up the weights of all choices of n other words.
  const ways = [1, ...fitting.map(() => 0)];
  for (const { word, probability } of candidates) {
    if (word === guess) continue;
    for (let n = fitting.length; n > 0; n--) ways[n]! += ways[n - 1]! * probability;
  }
  const withGuess = own * ways.at(-2)!;
  return withGuess / (withGuess + ways.at(-1)!);
}
