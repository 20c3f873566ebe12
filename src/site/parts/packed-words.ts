// Sorted words of one length, each without the letters at its start that the one before it has too.
// That halves their download.

export function packWords(words: Iterable<string>): string {
  const endings = [...words].sort().map((word, at, sorted) => {
    const firstNew = [...word].findIndex(
      (letter, position) => letter !== sorted[at - 1]?.[position],
    );
    return word.slice(firstNew);
  });
  return endings.join(' ');
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return packed.split(' ').map((ending) => (word = word.slice(0, -ending.length) + ending));
}
