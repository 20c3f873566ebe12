// How readily the editor picks a word for the first time, against the others of its kind.
import { isRareForm, type Lexicon } from './lexicon';

/** An appeal for the words up to each SCOWL level. Words that SCOWL lacks get the last. */
type ByLevel = readonly (readonly [level: number, appeal: number])[];

// prettier-ignore
const CLASSIC: ByLevel = [[20, 1], [35, 0.7], [50, 0.45], [Infinity, 0.25]];
// prettier-ignore
const OTHER: ByLevel = [[40, 1], [50, 0.7], [60, 0.15], [70, 0.02], [Infinity, 0.004]];

const ENDS_IN_ONE_S = /[^s]s$/;
/** This spares `creed`. */
const PAST_TENSE = /[^e]ed$/;

export function classicAppeal(word: string, lexicon: Lexicon): number {
  return atLevelOf(word, lexicon, CLASSIC) * (PAST_TENSE.test(word) ? 0.2 : 1);
}

export function otherAppeal(word: string, lexicon: Lexicon): number {
  const appeal = atLevelOf(word, lexicon, OTHER);
  if (isLikelyPlural(word, lexicon) || lexicon.offensive.has(word)) return appeal * 0.005;
  return appeal * (PAST_TENSE.test(word) || isRareForm(lexicon, word) ? 0.03 : 1);
}

/** Wider than the regular plurals that `bold` leaves out: it also takes in `taxis` and `menus`. */
function isLikelyPlural(word: string, { singulars }: Lexicon): boolean {
  return ENDS_IN_ONE_S.test(word) && !singulars?.has(word);
}

function atLevelOf(word: string, { commonness }: Lexicon, appeals: ByLevel): number {
  const level = commonness.get(word) ?? Infinity;
  return appeals.find((step) => level <= step[0])![1];
}
