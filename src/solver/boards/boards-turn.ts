// From the rows of several boards to what a strategy is told.
import { seededRandom } from '../../common/random';
import { guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { familiarFirst, type Lexicon } from '../lexicon';
import type { Turn } from '../strategies/strategy';
import { patternAt, reluctanceTo } from '../turn';
import type { Prospect } from './prospects';

/** A board that is not solved yet. */
export type OpenBoard = Pick<Turn, 'candidates' | 'possibleAnswers' | 'rows'>;

/**
 * A turn of a game with several boards. Its own `candidates`, `possibleAnswers` and `rows` are those
 * of the board that is likeliest to be solved next, so a strategy for one board can play it too.
 */
export interface BoardsTurn extends Turn {
  readonly openBoards: readonly OpenBoard[];
}

export interface BoardsContext {
  readonly game: Game;
  readonly lexicon: Lexicon;
  readonly common: boolean;
  readonly seed: string;
}

/** Makes turns from prospects. There has to be at least one. */
export function turnMaker(context: BoardsContext): (prospects: readonly Prospect[]) => BoardsTurn {
  const { game, lexicon, common, seed } = context;
  const reluctance = reluctanceTo(lexicon, common);
  let probes: ReadonlySet<string> | undefined;

  function openBoardOf({ position, candidates, realWords }: Prospect): OpenBoard {
    const least = realWords.reduce((level, word) => Math.min(level, reluctance(word)), Infinity);
    return {
      candidates,
      possibleAnswers: realWords.filter((word) => reluctance(word) === least),
      rows: [...(position.earlierRows ?? []), ...position.rows],
    };
  }

  function guessesFor(openBoards: readonly OpenBoard[], rejected: readonly string[]): string[] {
    const usual = (probes ??= new Set(familiarFirst(lexicon).filter((word) => !reluctance(word))));
    const spent = [...rejected, ...guessesOf(openBoards.map(({ rows }) => rows))];
    // A word that won in an earlier attempt is spent, but has to be played again.
    const unusual = openBoards
      .flatMap(({ possibleAnswers }) => possibleAnswers)
      .filter((word) => !usual.has(word) || spent.includes(word));
    return [...usual].filter((word) => !spent.includes(word)).concat([...new Set(unusual)]);
  }

  return (prospects) => {
    const openBoards = prospects.map(openBoardOf);
    const nearest = openBoards.reduce((best, board) =>
      chanceOfBestAnswer(board) > chanceOfBestAnswer(best) ? board : best,
    );
    const { rows, rejected = [] } = prospects[0]!.position;
    const patterns = prospects.map(({ position }) => patternAt(position).source);
    return {
      ...nearest,
      openBoards,
      lexicon,
      guesses: guessesFor(openBoards, rejected),
      // Whoever plays on past the last turn has started another attempt.
      turnsLeft: game.turns - (rows.length % game.turns),
      facts: [],
      hard: false,
      common,
      random: seededRandom(`${seed} ${patterns.join(' ')}`),
    };
  };
}

/** The chance of the likeliest word that may be suggested for a board. Zero if none may. */
export function chanceOfBestAnswer({ candidates, possibleAnswers }: OpenBoard): number {
  return candidates.find(({ word }) => word === possibleAnswers[0])?.probability ?? 0;
}

/** The chance that a guess solves a board. Boards that it fits have the same words, one for each. */
export function solvingChance(guess: string, { openBoards }: BoardsTurn): number {
  const fitting = openBoards.filter(({ candidates }) =>
    candidates.some(({ word }) => word === guess),
  );
  if (fitting.length === 0) return 0;
  // `ways[n]` adds up the weights of all the choices of n words other than the guess.
  const ways = [1, ...fitting.map(() => 0)];
  let own = 0;
  for (const { word, probability } of fitting[0]!.candidates) {
    if (word === guess) own = probability;
    else for (let n = fitting.length; n > 0; n--) ways[n]! += ways[n - 1]! * probability;
  }
  const withGuess = own * ways.at(-2)!;
  const without = ways.at(-1)!;
  return without === 0 ? 1 : withGuess / (withGuess + without);
}
