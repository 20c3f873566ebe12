import type { Game } from '../../src/game/games';
import { AnswerSpace } from '../../src/solver/boards/answer-space';
import { byHeuristic } from '../../src/solver/boards/heuristic';
import { openingOutcome } from '../../src/solver/boards/rollouts';
import type { Lexicon } from '../../src/solver/lexicon';

/** How many openers are tried on a few deals, and how many of those go on to many more. */
const TRIED = 80;
const COMPARED = 10;

/**
 * The most promising openers for a game with several boards, best first. The solver itself would
 * take hours to tell them apart, so each mean is that of a quicker and slightly weaker player.
 */
export function measureOpeners(game: Game, lexicon: Lexicon): { word: string; mean: number }[] {
  const classic = [...lexicon.classic].map((word) => ({ word, probability: 1 }));
  const space = new AnswerSpace(Array.from({ length: game.boards }, () => classic));
  const ranked = (words: readonly string[], sampleCount: number) =>
    words
      .map((word) => {
        const { misses } = openingOutcome(word, space, { spareTurns: Infinity, sampleCount });
        return { word, mean: game.boards + misses };
      })
      .sort((one, other) => one.mean - other.mean);

  const promising = byHeuristic(lexicon.words, new AnswerSpace([classic]), Infinity).slice(
    0,
    TRIED,
  );
  const finalists = ranked(wordsOf(promising), 500).slice(0, COMPARED);
  // Every classic word comes up twice on each board.
  return ranked(wordsOf(finalists), 2 * classic.length);
}

const wordsOf = (list: readonly { word: string }[]) => list.map(({ word }) => word);
