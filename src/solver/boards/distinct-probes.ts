import type { AnswerSpace } from './answer-space';

/** One guess for each way of splitting the boards' words, those that make most groups first. */
export function distinctProbes(
  space: AnswerSpace,
  guesses: readonly string[],
): Map<string, Uint8Array> {
  const probes = new Map<string, { guess: string; groups: number }>();
  for (const guess of guesses) {
    if (space.words.includes(guess)) continue;
    const codes = space.codesOf(guess);
    let split = '';
    let groups = 0;
    for (const { words, size } of space.sets) {
      for (let at = 0; at < size; at++) {
        let firstAlike = 0;
        while (codes[words[firstAlike]!] !== codes[words[at]!]) firstAlike++;
        split += String.fromCharCode(firstAlike);
        groups += Number(firstAlike === at);
      }
    }
    if (!probes.has(split)) probes.set(split, { guess, groups });
  }
  const sorted = [...probes.values()].sort((one, other) => other.groups - one.groups);
  return new Map(sorted.map(({ guess }) => [guess, space.codesOf(guess).slice()]));
}
