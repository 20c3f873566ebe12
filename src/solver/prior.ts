// The prior: how likely each word is to be the answer before any colour is seen.
import { puzzleNumber } from '../game/calendar';
import type { Game } from '../game/games';
import { isRareForm, type Lexicon } from './lexicon';

/** A word that fits the colours, and its chance of being the answer. */
export interface Candidate {
  readonly word: string;
  readonly probability: number;
}

/** Up to `max` candidates at even steps through the list, which share all the chance. */
export function evenSample(candidates: readonly Candidate[], max: number): readonly Candidate[] {
  const step = Math.ceil(candidates.length / max);
  if (step <= 1) return candidates;
  const sample = candidates.filter((_, at) => at % step === 0);
  const total = sample.reduce((sum, { probability }) => sum + probability, 0);
  return sample.map(({ word, probability }) => ({ word, probability: probability / total }));
}

/** The answer of an earlier puzzle. */
export interface PastAnswer {
  readonly date: string;
  readonly word: string;
}

/** A word that has been an answer. Without a date, it was one on some earlier day. */
export interface UsedWord {
  readonly word: string;
  readonly date?: string | undefined;
}

/** A repeat is of one of the first puzzles, of a later one, or of one from the last year. */
type Repeat = 'early' | 'later' | 'recent';
/** A word that the history lacks is a classic answer or some other word. */
type Kind = 'classic' | 'other' | Repeat;

const EARLY_PUZZLES = 300;
const RECENT_DAYS = 365;
/** Words without dates are taken to be spread over at least this many days. */
const MIN_UNDATED_DAYS = 1000;
const UNKNOWN_DAY = -Infinity;
/** A day's weight in the shares decays by a factor of e over this many days. */
const MEMORY_DAYS = 60;
/** The default shares are a pseudo-count of this many days. */
const DEFAULT_DAYS = 10;
const DEFAULT_REPEATS: Record<Repeat, number> = { early: 0.06, later: 0.02, recent: 0.001 };
/** By default, other words come as often as classic ones when this few of those are unused. */
const BALANCING_UNUSED = 150;
/** The share of days that have used up a classic word. */
const CLASSIC_USE = 0.95;

/** In a game whose answers are drawn at random, the chance that one is not a classic word. */
const OTHER_SHARE = 0.01;

/** Returns a word's weight. Weights are above zero, and need not add up to one. */
export type Prior = (word: string) => number;

/** The prior for a game's puzzle of this date. Only earlier days of the history count. */
export function priorFor(
  game: Game,
  lexicon: Lexicon,
  history: readonly UsedWord[],
  date: string,
): Prior {
  if (game.words) return ownWordsPrior(lexicon);
  if (lexicon.isForeign) return (word) => lexicon.weights?.get(word) ?? 1;
  return game.usesPastAnswers
    ? editorPrior(game, lexicon, history, date)
    : randomDrawPrior(lexicon);
}

/** A game's own answers share their chance by their weights, and so do its other words. */
function ownWordsPrior({ words, classic, weights }: Lexicon): Prior {
  const weightOf = (word: string) => weights?.get(word) ?? 1;
  const totals = { answers: 0, others: 0 };
  for (const word of words) totals[classic.has(word) ? 'answers' : 'others'] += weightOf(word);
  return (word) =>
    classic.has(word)
      ? ((1 - OTHER_SHARE) * weightOf(word)) / totals.answers
      : (OTHER_SHARE * weightOf(word)) / totals.others;
}

/**
 * For answers that are drawn at random: every classic word is equally likely. One Octordle answer in
 * ten repeats that of 17 days before, but that looks like a quirk of its generator and is not used.
 */
function randomDrawPrior(lexicon: Lexicon): Prior {
  const { classic, commonness } = lexicon;
  // The share is spread over all known words, so that a short dictionary's few do not get it all.
  let totalWeight = 0;
  for (const word of new Set([...lexicon.words, ...commonness.keys()])) {
    if (!classic.has(word)) totalWeight += otherWordWeight(word, lexicon);
  }
  return (word) =>
    classic.has(word)
      ? (1 - OTHER_SHARE) / classic.size
      : (OTHER_SHARE * otherWordWeight(word, lexicon)) / totalWeight;
}

/**
 * For answers that an editor picks. It is a mixture: each kind of word gets its share of recent
 * days, and the words of a kind divide that share by their weights.
 */
function editorPrior(
  game: Game,
  lexicon: Lexicon,
  history: readonly UsedWord[],
  date: string,
): Prior {
  const today = puzzleNumber(game, date);
  const days = history
    .filter((used): used is PastAnswer => used.date !== undefined && used.date < date)
    .map((past) => ({ number: puzzleNumber(game, past.date), word: past.word }))
    .sort((first, second) => first.number - second.number);

  const lastUse = new Map<string, number>();
  function kindOf(word: string, day: number): Kind {
    const used = lastUse.get(word);
    if (used !== undefined) return kindOfRepeat(used, day);
    return lexicon.classic.has(word) ? 'classic' : 'other';
  }

  const recentDays = noneOfEach();
  for (const { number, word } of days) {
    recentDays[kindOf(word, number)] += Math.exp((number - today) / MEMORY_DAYS);
    lastUse.set(word, number);
  }

  // Nothing says that a word without a date is an early or a recent one, so it counts as later.
  const undated = new Set(
    history.filter((used) => !used.date && !lastUse.has(used.word)).map(({ word }) => word),
  );
  for (const word of undated) lastUse.set(word, UNKNOWN_DAY);

  // The days that the history lacks have used up some of the classic words that look unused.
  const known = new Set(days.map(({ number }) => number));
  const unseen = [...lexicon.classic].filter((word) => !lastUse.has(word)).length;
  const unused = Math.max(0, unseen - CLASSIC_USE * Math.max(0, today - known.size - undated.size));
  const defaults = defaultShares(today, known, undated.size, unused);

  function wordWeight(word: string, kind: Kind): number {
    if (kind === 'other') return otherWordWeight(word, lexicon);
    // The heaviest words are also the likeliest to have gone on an unknown day.
    return kind === 'classic' ? classicWordWeight(word, lexicon) ** (unused / unseen) : 1;
  }

  // With a short dictionary of the user's, its few words of a kind do not get the kind's share.
  const { words, book, commonness } = lexicon;
  const allWords = words === book.bank ? words : [...new Set([...words, ...commonness.keys()])];
  const totalWeight = noneOfEach();
  lastUse.forEach((used) => totalWeight[kindOfRepeat(used, today)]++);
  allWords.forEach((word) => {
    if (lastUse.has(word)) return;
    const kind = lexicon.classic.has(word) ? 'classic' : 'other';
    totalWeight[kind] += wordWeight(word, kind);
  });

  return (word) => {
    const kind = kindOf(word, today);
    const share = recentDays[kind] + DEFAULT_DAYS * defaults[kind];
    return (share * wordWeight(word, kind)) / totalWeight[kind];
  };
}

/** The shares to assume while there are few recent days to learn from. */
function defaultShares(
  today: number,
  known: ReadonlySet<number>,
  undatedCount: number,
  unused: number,
): Record<Kind, number> {
  const { early, later, recent } = DEFAULT_REPEATS;
  const firstUses = 1 - early - later - recent;
  const classic = firstUses * Math.max(1 / 3, unused / (unused + BALANCING_UNUSED));
  const shares = { ...noneOfEach(), classic, other: firstUses - classic };

  // A repeat of a day that the history lacks looks like the first use of a classic word.
  const dayCounts = noneOfEach();
  const knownCounts = noneOfEach();
  for (let day = 0; day < today; day++) dayCounts[kindOfRepeat(day, today)]++;
  for (const day of known) knownCounts[kindOfRepeat(day, today)]++;
  for (const kind of ['early', 'later', 'recent'] as const) {
    const dated = knownCounts[kind] / Math.max(dayCounts[kind], 1);
    const undated = kind === 'later' ? undatedCount / Math.max(today, MIN_UNDATED_DAYS) : 0;
    const coverage = Math.min(1, dated + undated);
    shares[kind] = DEFAULT_REPEATS[kind] * coverage;
    shares.classic += DEFAULT_REPEATS[kind] * (1 - coverage);
  }
  return shares;
}

function kindOfRepeat(used: number, day: number): Repeat {
  if (used === UNKNOWN_DAY) return 'later';
  if (day - used < RECENT_DAYS) return 'recent';
  return used < EARLY_PUZZLES ? 'early' : 'later';
}

function noneOfEach(): Record<Kind, number> {
  return { classic: 0, other: 0, early: 0, later: 0, recent: 0 };
}

/** A weight for the words up to each SCOWL level. Words that SCOWL lacks get the last. */
type ByLevel = readonly (readonly [level: number, weight: number])[];

// prettier-ignore
const CLASSIC: ByLevel = [[20, 1], [35, 0.7], [50, 0.45], [Infinity, 0.25]];
// prettier-ignore
const OTHER: ByLevel = [[40, 1], [50, 0.7], [60, 0.15], [70, 0.02], [Infinity, 0.004]];

const ENDS_IN_ONE_S = /[^s]s$/;
/** It does not match `creed`. */
const PAST_TENSE = /[^e]ed$/;

/** How readily the editor picks an unused classic word, relative to the others. */
function classicWordWeight(word: string, lexicon: Lexicon): number {
  return atLevelOf(word, lexicon, CLASSIC) * (PAST_TENSE.test(word) ? 0.2 : 1);
}

/** The same for a word that is not classic. */
function otherWordWeight(word: string, lexicon: Lexicon): number {
  const weight = atLevelOf(word, lexicon, OTHER);
  if (isLikelyPlural(word, lexicon) || lexicon.offensive.has(word)) return weight * 0.005;
  return weight * (PAST_TENSE.test(word) || isRareForm(lexicon, word) ? 0.03 : 1);
}

/** Wider than the regular plurals that `bold` leaves out: it also takes in `taxis` and `menus`. */
function isLikelyPlural(word: string, { singulars }: Lexicon): boolean {
  return ENDS_IN_ONE_S.test(word) && !singulars?.has(word);
}

function atLevelOf(word: string, { commonness }: Lexicon, weights: ByLevel): number {
  const level = commonness.get(word) ?? Infinity;
  let step = 0;
  while (level > weights[step]![0]) step++;
  return weights[step]![1];
}
