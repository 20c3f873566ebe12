/** Second guesses that keep a promise, by opener and then by the opener's colours. */
export type Openings = ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;

/** Guesses that are known to be safe. Proving that for the first two turns is too slow for a game. */
export interface Book {
  /** The words that it holds for. It says nothing about any other list. */
  readonly bank: readonly string[];
  /** After these, every word can be won in six. */
  readonly openers: Openings;
  /** After these, every word but the regular plurals can. Only the hard colours are listed. */
  readonly boldOpeners?: Openings;
}

/** Each line is an opener, its colours, and the second guesses: `prate bbbbb sling slink`. */
export function parseOpenings(lines: readonly string[]): Openings {
  const openings = new Map<string, Map<string, string[]>>();
  for (const line of lines) {
    const parts = line.split(' ');
    const opener = parts[0]!;
    if (!openings.has(opener)) openings.set(opener, new Map());
    openings.get(opener)!.set(parts[1]!, parts.slice(2));
  }
  return openings;
}
