import { WORDLE } from '../game/games';
import { decodeColours } from '../solver/colour-rows';
import type { Lexicon } from '../solver/lexicon';
import { hardGuesses, normalGuesses } from '../solver/search/legal-guesses';
import { Search, type Situation } from '../solver/search/search';
import { Table } from '../solver/search/table';

/** A guess, and what to play after each of its colours but five greens. */
export interface Tree {
  readonly guess: string;
  readonly next: Readonly<Record<string, Tree>>;
}

export interface TreeOptions {
  readonly lexicon: Lexicon;
  readonly opener: string;
  readonly hard?: boolean | undefined;
  /** How many guesses to try in each position. */
  readonly width?: number | undefined;
  /** Told how many of the answers have their part of the tree. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** At least twice what the good openers that were tried need to reach their least totals. */
export const TREE_WIDTH = { normal: 200, hard: 600 };

/**
 * The tree that finds the classic answers in the fewest guesses in total, each within six. Nothing
 * when the search finds no such tree.
 */
export function optimalTree(options: TreeOptions): { total: number; tree: Tree } | undefined {
  const { lexicon, opener, hard = false, onProgress } = options;
  const { width = TREE_WIDTH[hard ? 'hard' : 'normal'] } = options;
  const table = new Table(lexicon, [...lexicon.classic], new Set());
  const weights = new Float64Array(table.all.length).fill(1);
  const search = new Search(table, { weights, lossCost: Infinity, width });
  let total = 0;
  let done = 0;

  function grow({ answers, turns, legal }: Situation, guess: string): Tree | undefined {
    const groups = table.split(answers, table.guessOf(guess) ?? guess);
    total += answers.length;
    if (answers.some((answer) => table.answerWords[answer] === guess)) {
      onProgress?.(++done, table.all.length);
    }
    const next: Record<string, Tree> = {};
    // Small groups are quick to solve, and one that cannot be solved ends the search.
    for (const group of groups.sort((one, other) => one.answers.length - other.answers.length)) {
      const after = {
        answers: group.answers,
        turns: turns - 1,
        legal: legal.after(guess, group.code),
      };
      const best = search.bestGuess(after);
      if (best === undefined) return undefined;
      next[decodeColours(group.code)] = grow(after, table.wordOf(best))!;
    }
    return { guess, next };
  }

  const probes = table.probesAmong(lexicon.words);
  const legal = hard ? hardGuesses(table, probes) : normalGuesses(probes);
  const tree = grow({ answers: table.all, turns: WORDLE.turns, legal }, opener);
  return tree && { total, tree };
}
