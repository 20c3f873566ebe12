// The bot's way of choosing a word, and the loop that plays a game out with it away from a browser.
import { boardsOf, type Boards } from '../game/boards';
import { isPossible } from './contradiction';
import { frequencyRank, type Lexicon } from './lexicon';
import { showsEveryCopyYellow } from './loose-repeats';
import { memoisedSolver, type GameSolver, type GameSolverOptions } from './solver';
import { StrategyError } from './strategies/custom';
import { cluesAt, type BoardState, type GamePosition } from './turn';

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
    return this.solver.boards(this.positionOf(seen));
  }

  /** Returns undefined if nothing is left to try. */
  choose(seen: Observations): string | undefined {
    const position = this.positionOf(seen);
    return this.wordForSmallDictionary(position) ?? this.solver.choose(position);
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
        const isTaken =
          this.bank.has(guess) || opener?.split(',').includes(guess) || answers.includes(guess);
        (isTaken ? guesses : rejected).push(guess);
      }
    } catch (error) {
      throw error instanceof StrategyError ? error.withAnswers(answers, game) : error;
    }
    return guesses;
  }

  private positionOf(seen: Observations): GamePosition {
    const strict = this.positionWith(seen, { hasLooseRepeats: false });
    if (!seen.isUnknownPage) return strict;
    const loose = this.positionWith(seen, { hasLooseRepeats: true });
    const { boards, earlierAttempts = [] } = seen;
    if (showsEveryCopyYellow([...earlierAttempts, boards].flat(2))) return loose;
    // A strict reading that leaves no word is doubted before the bank is.
    const fitsOnlyLoosely = ({ solved, candidates }: BoardState, board: number) =>
      !solved &&
      candidates.length === 0 &&
      (this.solver.boards(loose)[board]!.candidates.length > 0 || !this.canHold(strict, board));
    return this.solver.boards(strict).some(fitsOnlyLoosely) ? loose : strict;
  }

  /** Some pages pick new answers at each attempt. The earlier rows then contradict, and are dropped. */
  private positionWith(seen: Observations, rule: { hasLooseRepeats: boolean }): GamePosition {
    const { boards, earlierAttempts = [], rejected, spellingsTried } = seen;
    const position = { boards, rejected, spellingsTried, ...rule };
    if (earlierAttempts.length === 0) return position;
    const earlierBoards = boards.map((_, board) =>
      earlierAttempts.flatMap((each) => each[board] ?? []),
    );
    const joined = { ...position, earlierBoards };
    // A game with its own words has no spellings to fall back on, so a word has to fit.
    const holds = this.options.game.words
      ? this.solver.boards(joined).every(({ candidates }) => candidates.length > 0)
      : boards.every((_, board) => this.canHold(joined, board));
    return holds ? joined : position;
  }

  /** Whether any letters fit a board, be they a word or not. */
  private canHold(position: GamePosition, board: number): boolean {
    const { rows, facts } = cluesAt(position, board);
    return isPossible(this.options.game, rows, facts);
  }

  /** Once the page has refused several words of the bank: the commonest word that fits. */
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
    if (!lexicon.isForeign) return firstInoffensive(commonestFirst(fewest, lexicon), lexicon);
    // Of a game's own words, it is only known which can be the answer.
    const suggested = this.solver.suggest(position).map(({ word }) => word);
    return suggested.find((word) => lexicon.classic.has(word)) ?? firstInoffensive(fewest, lexicon);
  }
}

function commonestFirst(words: readonly string[], lexicon: Lexicon): string[] {
  return words.toSorted(
    (one, other) => frequencyRank(lexicon, one) - frequencyRank(lexicon, other),
  );
}

/** The first word that is not offensive, a classic one if possible. If all are, the first. */
function firstInoffensive(words: readonly string[], { classic, offensive }: Lexicon) {
  const inoffensive = words.filter((word) => !offensive.has(word));
  return inoffensive.find((word) => classic.has(word)) ?? inoffensive[0] ?? words[0];
}
