import { WORDLE, type Game } from '../game/games';
import { decodeColours } from '../solver/colour-rows';
import type { Lexicon } from '../solver/lexicon';
import { ColourTable, type Group } from '../solver/search/colour-table';
import { hardGuesses, normalGuesses } from '../solver/search/legal-guesses';
import { Columns, columnsOf } from '../solver/search/scorer';
import { Search, type SearchState } from '../solver/search/search';

/** A guess, and what to play after each of its colours but five greens. */
export interface Tree {
  readonly guess: string;
  readonly next: Readonly<Record<string, Tree>>;
}

export interface TreeOptions {
  /** A game with one board. */
  readonly game: Game;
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
 * The tree that finds the classic answers in the fewest guesses in total, each within the game's
 * turns. Returns undefined if the search finds no such tree.
 */
export function optimalTree(options: TreeOptions): { total: number; tree: Tree } | undefined {
  const { game, lexicon, opener, hard = false, onProgress } = options;
  const { width = TREE_WIDTH[hard ? 'hard' : 'normal'] } = options;
  const classic = [...lexicon.classic];
  const columns = columnsOf(lexicon);
  const probes = columns.numbersOf(columns.words);
  const legal = hard ? hardGuesses(columns, probes) : normalGuesses(probes);
  let total = classic.length;
  let done = Number(lexicon.classic.has(opener));

  /** Each of the opener's groups gets a table of its own, which is small enough to stay in cache. */
  function treeFor({ code, answers }: Group): Tree | undefined {
    const table = new ColourTable(
      columns,
      answers.map((answer) => classic[answer]!),
    );
    const weights = new Float64Array(answers.length).fill(1);
    const search = new Search(table, { weights, lossCost: Infinity, width });

    function grow(state: SearchState): Tree | undefined {
      const best = search.bestGuess(state);
      if (best === undefined) return undefined;
      const guess = table.wordOf(best);
      const next: Record<string, Tree> = {};
      total += state.answers.length;
      for (const group of table.split(state.answers, best)) {
        next[decodeColours(group.code, WORDLE.length)] = grow({
          answers: group.answers,
          turns: state.turns - 1,
          legal: state.legal.after(guess, group.code),
        })!;
      }
      return { guess, next };
    }

    return grow({ answers: table.all, turns: game.turns - 1, legal: legal.after(opener, code) });
  }

  const next: Record<string, Tree> = {};
  const groups = groupsAfter(opener, classic);
  // Small groups are quick to solve, and one that cannot be solved ends the search.
  for (const group of groups.sort((one, other) => one.answers.length - other.answers.length)) {
    const tree = treeFor(group);
    if (!tree) return undefined;
    next[decodeColours(group.code, WORDLE.length)] = tree;
    onProgress?.((done += group.answers.length), classic.length);
  }
  return { total, tree: { guess: opener, next } };
}

function groupsAfter(guess: string, answers: readonly string[]): Group[] {
  const table = new ColourTable(new Columns([guess]), answers);
  return table.split(table.all, 0);
}
