// From the rows of several boards to what a strategy is told.
import { seededRandom } from '../../common/random';
import { guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { familiarFirst, type Lexicon } from '../lexicon';
import type { Candidate, Turn } from '../strategies/strategy';
import { patternAt, reluctanceTo, type Position } from '../turn';
import { weightedBank } from './prior';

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

/** An open board's position, and the words that fit it, be they of the bank or not. */
export interface Prospect {
  readonly position: Position;
  readonly candidates: readonly Candidate[];
  /** The candidates that are known to be words. */
  readonly realWords: readonly string[];
}

export function drawnCandidates(position: Position, lexicon: Lexicon): Candidate[] {
  const { words, weights } = weightedBank(lexicon);
  const pattern = patternAt(position);
  const rejected = new Set(position.rejected);
  const fitting: number[] = [];
  words.forEach((word, index) => pattern.test(word) && !rejected.has(word) && fitting.push(index));
  const total = fitting.reduce((sum, index) => sum + weights[index]!, 0);
  return fitting.map((index) => ({ word: words[index]!, probability: weights[index]! / total }));
}

/** Every prospect needs a candidate, and there has to be at least one. */
export function boardsTurn(prospects: readonly Prospect[], context: BoardsContext): BoardsTurn {
  const { game, lexicon, common, seed } = context;
  const reluctance = reluctanceTo(lexicon, common);
  const openBoards = prospects.map(({ position, candidates, realWords }) => {
    const least = realWords.reduce((level, word) => Math.min(level, reluctance(word)), Infinity);
    return {
      candidates,
      possibleAnswers: realWords.filter((word) => reluctance(word) === least),
      rows: [...(position.earlierRows ?? []), ...position.rows],
    };
  });
  const chanceOf = ({ candidates, possibleAnswers }: OpenBoard) =>
    candidates.find(({ word }) => word === possibleAnswers[0])?.probability ?? 0;
  const nearest = openBoards.reduce((best, each) =>
    chanceOf(each) > chanceOf(best) ? each : best,
  );

  const { rows, rejected = [] } = prospects[0]!.position;
  const spent = new Set([...rejected, ...guessesOf(openBoards.map((board) => board.rows))]);
  const probes = familiarFirst(lexicon).filter((word) => !reluctance(word) && !spent.has(word));
  const answers = openBoards.flatMap(({ possibleAnswers }) => possibleAnswers);
  const patterns = prospects.map(({ position }) => patternAt(position).source);
  return {
    ...nearest,
    openBoards,
    lexicon,
    guesses: [...new Set([...probes, ...answers])],
    // Whoever plays on past the last turn has started another attempt.
    turnsLeft: game.turns - (rows.length % game.turns),
    facts: [],
    hard: false,
    common,
    random: seededRandom(`${seed} ${patterns.join(' ')}`),
  };
}

/** The chance that a guess solves a board. No two boards have one answer, so their chances add up. */
export function solvingChance(guess: string, { openBoards }: BoardsTurn): number {
  const total = openBoards.reduce(
    (sum, { candidates }) =>
      sum + (candidates.find(({ word }) => word === guess)?.probability ?? 0),
    0,
  );
  return Math.min(1, total);
}
