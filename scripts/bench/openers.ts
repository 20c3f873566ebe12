import type { Game } from '../../src/game/games';
import { AnswerSpace } from '../../src/solver/boards/answer-space';
import { openingOutcome } from '../../src/solver/boards/opening';
import { promiseOf } from '../../src/solver/boards/promise';
import type { Lexicon } from '../../src/solver/lexicon';

const COMPARED = 24;

/**
 * The most promising openers for a game with several boards, best first. The solver itself would
 * take hours to tell them apart, so each mean is that of a quicker and slightly weaker player.
 */
export function measureOpeners(game: Game, lexicon: Lexicon): { word: string; mean: number }[] {
  const classic = [...lexicon.classic].map((word) => ({ word, probability: 1 }));
  const space = new AnswerSpace(Array.from({ length: game.boards }, () => classic));
  const oneBoard = space.sets.slice(0, 1);
  // Every classic word comes up twice on each board.
  const games = { spareTurns: Infinity, dealCount: 2 * classic.length };
  return lexicon.words
    .map((word) => ({ word, promise: promiseOf(space.codesOf(word), oneBoard, space.weights) }))
    .sort((one, other) => other.promise - one.promise)
    .slice(0, COMPARED)
    .map(({ word }) => ({ word, mean: game.boards + openingOutcome(word, space, games).misses }))
    .sort((one, other) => one.mean - other.mean);
}
