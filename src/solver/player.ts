// The bot's way of choosing a word, and the loop that plays a game out with it away from a browser.
import { boardsOf, type Boards } from '../game/boards';
import type { Row } from '../game/colours';
import { findContradiction } from './contradiction';
import type { Lexicon } from './lexicon';
import { memoisedSolver, type GameSolver, type GameSolverOptions } from './solver';
import { StrategyError } from './strategies/custom';
import { rowsSeen, type BoardState, type GamePosition } from './turn';

/** A page that refuses this many words of the bank has a smaller dictionary than the live one. */
const SMALL_DICTIONARY = 3;

/** What the bot has seen of a day's puzzle. */
export interface Observations {
  readonly boards: Boards;
  readonly earlierAttempts?: readonly Boards[];
  readonly rejected?: readonly string[];
  /** How many words from outside the bank were refused in this run. By default, all in `rejected`. */
  readonly spellingsTried?: number;
  /** Whether the page is an unknown one, whose rule for repeated letters may differ. */
  readonly isUnknownPage?: boolean | undefined;
}

/** Plays the solver's guesses, unless the page has shown that it has other words or other colours. */
export class Player {
  private readonly bank: ReadonlySet<string>;

  constructor(
    private readonly options: GameSolverOptions,
    private readonly solver: GameSolver = memoisedSolver(options),
  ) {
    this.bank = new Set(options.lexicon.words);
  }

  boards(seen: Observations): BoardState[] {
    return this.solver.boards(positionOf(seen));
  }

  /** Returns undefined if nothing is left to try. */
  choose(seen: Observations): string | undefined {
    const position = positionOf(seen);
    return (
      (seen.isUnknownPage ? this.wordForLooseYellows(position) : undefined) ??
      this.wordForSmallDictionary(position) ??
      this.solver.choose(position)
    );
  }

  /** The guesses of one attempt, on a page that takes the bank, the opener and the answers. */
  playOut(answers: readonly string[]): string[] {
    const { game, opener } = this.options;
    const guesses: string[] = [];
    const rejected: string[] = [];
    try {
      while (guesses.length < game.turns && !answers.every((word) => guesses.includes(word))) {
        const guess = this.choose({ boards: boardsOf(guesses, answers), rejected });
        if (guess === undefined) break;
        const isTaken = this.bank.has(guess) || guess === opener || answers.includes(guess);
        (isTaken ? guesses : rejected).push(guess);
      }
    } catch (error) {
      throw error instanceof StrategyError ? error.withAnswers(answers) : error;
    }
    return guesses;
  }

  /** For a board that no word fits: one that would, if every misplaced copy of a letter is yellow. */
  private wordForLooseYellows(position: GamePosition): string | undefined {
    const { lexicon } = this.options;
    const { rejected = [] } = position;
    for (const [board, { solved, candidates }] of this.solver.boards(position).entries()) {
      if (solved || candidates.length > 0) continue;
      const rows = rowsSeen(position, board);
      const fitting = lexicon.words.filter(
        (word) => !rejected.includes(word) && rows.every((row) => fitsLoosely(word, row)),
      );
      if (fitting.length > 0) return firstInoffensive(fitting, lexicon);
    }
    return undefined;
  }

  /** Once the page has refused several words of the bank: a classic word, which any page knows. */
  private wordForSmallDictionary(position: GamePosition): string | undefined {
    const { lexicon } = this.options;
    const { rejected = [] } = position;
    if (rejected.filter((word) => this.bank.has(word)).length < SMALL_DICTIONARY) return undefined;
    const [fewest] = this.solver
      .boards(position)
      .filter(({ solved, candidates }) => !solved && candidates.length > 0)
      .map(({ candidates }) => candidates.map(({ word }) => word))
      .sort((first, second) => first.length - second.length);
    if (!fewest) return undefined;
    const suggested = this.solver.suggest(position).map(({ word }) => word);
    return suggested.find((word) => lexicon.classic.has(word)) ?? firstInoffensive(fewest, lexicon);
  }
}

/** Some pages pick new answers at each attempt. The earlier rows then contradict, and are dropped. */
function positionOf(seen: Observations): GamePosition {
  const { boards, earlierAttempts = [], rejected, spellingsTried } = seen;
  const position = { boards, rejected, spellingsTried };
  if (earlierAttempts.length === 0) return position;
  const earlierBoards = boards.map((_, board) =>
    earlierAttempts.flatMap((each) => each[board] ?? []),
  );
  const isSamePuzzle = boards.every(
    (rows, board) => !findContradiction([...earlierBoards[board]!, ...rows]),
  );
  return isSamePuzzle ? { ...position, earlierBoards } : position;
}

function fitsLoosely(word: string, { guess, colours }: Row): boolean {
  return [...guess].every(
    (letter, at) => colours[at] === (word[at] === letter ? 'g' : word.includes(letter) ? 'y' : 'b'),
  );
}

/** The first word that is not offensive, a classic one if possible. If all are, the first. */
function firstInoffensive(words: readonly string[], { classic, offensive }: Lexicon) {
  const inoffensive = words.filter((word) => !offensive.has(word));
  return inoffensive.find((word) => classic.has(word)) ?? inoffensive[0] ?? words[0];
}
