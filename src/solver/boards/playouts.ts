import { ALL_GREEN_CODE } from '../colour-rows';
import type { AnswerSpace, Deal, Outcome, WordSet } from './answer-space';
import { promiseOf } from './promise';

/** How many words a playout compares for each of its guesses. */
const TRIED = 6;

/**
 * Judges a guess by playing games to their end with a quick rule: of a few words from the boards
 * with the fewest left, guess the most promising.
 *
 * A playout counts each guess's chance of missing, and not whether it did miss. The average is the
 * same, and far fewer games are needed to find it.
 */
export class Playouts {
  /** The sets of the game being played. A solved board's is empty. */
  private readonly sets: WordSet[];
  private readonly bySize: WordSet[];

  /** `spareTurns` is how many misses the game can take and still be won. */
  constructor(
    private readonly space: AnswerSpace,
    private readonly spareTurns: number,
    private readonly start = space.sets,
  ) {
    this.sets = start.map((set) => ({ ...set, words: set.words.slice() }));
    this.bySize = [...this.sets];
  }

  /** The outcomes of a guess, added up over the deals. */
  total(guess: string, deals: readonly Deal[]): Outcome {
    const first = this.space.codesOf(guess);
    let misses = 0;
    let lossChance = 0;
    for (const deal of deals) {
      let from = this.start;
      let codes: Uint8Array | undefined = first;
      for (let spare = this.spareTurns; codes && spare >= 0; codes = this.nextGuess()) {
        const { missChance, isMiss } = this.play(codes, deal, from);
        if (spare > 0) misses += missChance;
        else lossChance += missChance;
        if (isMiss) spare--;
        from = this.sets;
      }
    }
    return { misses, lossChance };
  }

  /** Narrows each set to the words that get the same colours as the deal's. */
  private play(codes: Uint8Array, deal: Deal, from: readonly Readonly<WordSet>[]) {
    const { weights } = this.space;
    let missChance = 1;
    let isMiss = true;
    for (let board = 0; board < from.length; board++) {
      const { words, size, weight } = from[board]!;
      if (size === 0) continue;
      const set = this.sets[board]!;
      const shown = codes[deal[board]!]!;
      let keptSize = 0;
      let keptWeight = 0;
      for (let at = 0; at < size; at++) {
        const word = words[at]!;
        const code = codes[word]!;
        if (code === ALL_GREEN_CODE) {
          missChance -= weights[word]! / weight;
        } else if (code === shown) {
          set.words[keptSize++] = word;
          keptWeight += weights[word]!;
        }
      }
      set.size = keptSize;
      set.weight = keptWeight;
      if (shown === ALL_GREEN_CODE) isMiss = false;
    }
    return { missChance: Math.max(0, missChance), isMiss };
  }

  /** The colour codes of the quick rule's guess, or nothing when every board is solved. */
  private nextGuess(): Uint8Array | undefined {
    const { space, sets } = this;
    const sure = sets.find(({ size }) => size === 1);
    if (sure) return space.codesOfWord(sure.words[0]!);

    let best: Uint8Array | undefined;
    let bestPromise = -Infinity;
    let tried = 0;
    for (const { words, size } of this.smallestFirst()) {
      for (let at = 0; at < size && tried < TRIED; at++, tried++) {
        const codes = space.codesOfWord(words[at]!);
        const promise = promiseOf(codes, sets, space.weights);
        if (promise <= bestPromise) continue;
        best = codes;
        bestPromise = promise;
      }
    }
    return best;
  }

  /** An insertion sort, which for a few boards is several times quicker than the built-in one. */
  private smallestFirst(): readonly WordSet[] {
    const { sets, bySize } = this;
    sets.forEach((set, board) => {
      let place = board;
      for (; place > 0 && bySize[place - 1]!.size > set.size; place--) {
        bySize[place] = bySize[place - 1]!;
      }
      bySize[place] = set;
    });
    return bySize;
  }
}

/** Of the games that playouts lose, the solver loses about this part for each further spare turn. */
const LOSSES_KEPT = 0.4;

/** Playouts never probe, and so lose games that the solver would win with one more miss. */
export function withProbing({ misses, lossChance }: Outcome, spareTurns: number): Outcome {
  let lost = Math.min(1, lossChance);
  for (let spare = 1; spare < spareTurns; spare++) lost *= LOSSES_KEPT;
  return { misses: Math.min(spareTurns, misses + lossChance - lost), lossChance: lost };
}
