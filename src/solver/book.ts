/**
 * The openers from which every word can be won in six. For each of an opener's colours, it lists
 * second guesses that are shown to keep that so. Finding those takes too long to do in a game.
 */
export interface Book {
  /** The words that it holds for. It says nothing about any other list. */
  readonly bank: readonly string[];
  /** The second guesses, by opener and then by colours. */
  readonly openers: ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;
}

/** Each line is an opener, its colours, and the second guesses: `prate bbbbb sling slink`. */
export function parseBook(lines: readonly string[], bank: readonly string[]): Book {
  const openers = new Map<string, Map<string, string[]>>();
  for (const line of lines) {
    const [opener, colours, ...guesses] = line.split(' ') as [string, string, ...string[]];
    if (!openers.has(opener)) openers.set(opener, new Map());
    openers.get(opener)!.set(colours, guesses);
  }
  return { bank, openers };
}
