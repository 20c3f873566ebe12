import { ColourRows } from '../colour-rows';
import type { Lexicon } from '../lexicon';

/** A lexicon's words as the columns of a table of colours. The search knows a guess by its column. */
export interface Columns {
  /** Familiar words first, so that they win ties. */
  readonly words: readonly string[];
  readonly numberOf: ReadonlyMap<string, number>;
  readonly rows: ColourRows;
}

const UNLISTED_LEVEL = 100;
const known = new WeakMap<Lexicon, Columns>();

export function columnsOf(lexicon: Lexicon): Columns {
  let columns = known.get(lexicon);
  if (!columns) {
    const words = lexicon.words
      .map((word) => ({ word, rarity: rarityOf(word, lexicon) }))
      .sort((first, second) => first.rarity - second.rarity)
      .map(({ word }) => word);
    const numberOf = new Map(words.map((word, column) => [word, column]));
    known.set(lexicon, (columns = { words, numberOf, rows: new ColourRows(words, 'guesses') }));
  }
  return columns;
}

/** Offensive words come last, which leaves the probes side by side for the kernel. */
function rarityOf(word: string, { classic, commonness, offensive }: Lexicon): number {
  if (offensive.has(word)) return UNLISTED_LEVEL + 1;
  return classic.has(word) ? 0 : (commonness.get(word) ?? UNLISTED_LEVEL);
}
