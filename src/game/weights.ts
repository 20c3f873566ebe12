// How much likelier a common word is to be the answer than a rare one.

/** Words, each with its count if it has one. */
export type Counts = ReadonlyMap<string, number | undefined>;

/**
 * Editors choose words that people know, but not in proportion to their use. These two fit English
 * answers of five and six letters against the counts of film subtitles.
 */
const FLATTENING = 0.15;
/** The weight of a word that was never counted, beside 1 for the rarest that was. */
const UNCOUNTED = 0.1;

/** Each word's weight. Returns undefined if the counts do not tell any two words apart. */
export function weightsOf(counts: Counts): Map<string, number> | undefined {
  if (new Set(counts.values()).size < 2) return undefined;
  const given = [...counts.values()].map((count) => count ?? 0);
  // Lists often give 1 to the words that were never seen.
  const unseen = given.every(Number.isInteger) && given.some((count) => count > 1) ? 1 : 0;
  const min = given.reduce((low, count) => (count > unseen && count < low ? count : low), Infinity);
  const weightOf = (count = 0) =>
    count > unseen ? Number(((count / min) ** FLATTENING).toFixed(2)) : UNCOUNTED;
  return new Map([...counts].map(([word, count]) => [word, weightOf(count)]));
}
