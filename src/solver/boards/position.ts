import { InputError } from '../../common/errors';
import { counted } from '../../common/wording';
import type { Boards } from '../../game/boards';
import type { Game } from '../../game/games';
import type { Fact } from '../pattern';
import type { Candidate } from '../strategies/strategy';
import type { Position } from '../turn';

/** The whole state of a game of any number of boards. */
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
}

/** What is known about one board's answer. */
export interface BoardState {
  /** The regular expression that the answer has to match. */
  readonly pattern: RegExp;
  /** The words of the bank that match it, likeliest first. */
  readonly candidates: readonly Candidate[];
  readonly solved: boolean;
}

/** Each board as a game of its own. Throws an `InputError` if the position is not of this game. */
export function positionsOf(game: Game, position: GamePosition): Position[] {
  const { boards, earlierBoards, facts, rejected } = position;
  if (boards.length !== game.boards) {
    const given = counted(boards.length, 'board');
    throw new InputError(`The position has ${given}, but ${game.name} has ${game.boards}.`);
  }
  if (game.boards > 1 && facts?.length) {
    throw new InputError(`${game.name} has several boards, so give whole rows, not single facts.`);
  }
  return boards.map((rows, board) => ({
    rows,
    earlierRows: earlierBoards?.[board],
    facts,
    rejected,
  }));
}
