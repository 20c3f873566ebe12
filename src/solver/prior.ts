import { puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { classicAppeal, otherAppeal } from './appeal';
import type { Lexicon } from './lexicon';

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
const LEAST_UNDATED_DAYS = 1000;
const UNKNOWN_DAY = -Infinity;
/** A day's say in the shares falls by a factor of e over this many days. */
const MEMORY_DAYS = 60;
/** The default shares have as much say as this many days. */
const DEFAULT_DAYS = 10;
const DEFAULT_REPEATS: Record<Repeat, number> = { early: 0.06, later: 0.02, recent: 0.001 };
/** By default, other words come as often as classic ones when this few of those are unused. */
const BALANCING_STOCK = 150;
/** The share of days that have used up a classic word. */
const CLASSIC_USE = 0.95;

/**
 * How likely each word is to be the answer on a date, judged from earlier days only. Each kind of
 * word gets its share of recent days, and its words divide that share by their appeal. The weights
 * are above zero, and need not add up to one.
 */
export function priorFor(
  lexicon: Lexicon,
  history: readonly UsedWord[],
  date: string,
): (word: string) => number {
  if (lexicon.isForeign) return () => 1;
  const today = puzzleNumber(WORDLE, date);
  const days = history
    .filter((used): used is PastAnswer => used.date !== undefined && used.date < date)
    .map((past) => ({ number: puzzleNumber(WORDLE, past.date), word: past.word }))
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
  const stock = Math.max(0, unseen - CLASSIC_USE * Math.max(0, today - known.size - undated.size));
  const defaults = defaultShares(today, known, undated.size, stock);

  function appealOf(word: string, kind: Kind): number {
    if (kind === 'other') return otherAppeal(word, lexicon);
    // The most appealing words are also the likeliest to have gone on an unknown day.
    return kind === 'classic' ? classicAppeal(word, lexicon) ** (stock / unseen) : 1;
  }

  // With a short dictionary of the user's, its few words of a kind do not get the kind's share.
  const { words, book, commonness } = lexicon;
  const allWords = words === book.bank ? words : [...new Set([...words, ...commonness.keys()])];
  const totalAppeal = noneOfEach();
  lastUse.forEach((used) => totalAppeal[kindOfRepeat(used, today)]++);
  allWords.forEach((word) => {
    if (lastUse.has(word)) return;
    const kind = kindOf(word, today);
    totalAppeal[kind] += appealOf(word, kind);
  });

  return (word) => {
    const kind = kindOf(word, today);
    const share = recentDays[kind] + DEFAULT_DAYS * defaults[kind];
    return (share * appealOf(word, kind)) / totalAppeal[kind];
  };
}

/** The shares to assume while there are few recent days to learn from. */
function defaultShares(
  today: number,
  known: ReadonlySet<number>,
  undatedCount: number,
  stock: number,
): Record<Kind, number> {
  const { early, later, recent } = DEFAULT_REPEATS;
  const firstUses = 1 - early - later - recent;
  const classic = firstUses * Math.max(1 / 3, stock / (stock + BALANCING_STOCK));
  const shares = { ...noneOfEach(), classic, other: firstUses - classic };

  // A repeat of a day that the history lacks looks like the first use of a classic word.
  const dayCounts = noneOfEach();
  const knownCounts = noneOfEach();
  for (let day = 0; day < today; day++) dayCounts[kindOfRepeat(day, today)]++;
  for (const day of known) knownCounts[kindOfRepeat(day, today)]++;
  for (const kind of ['early', 'later', 'recent'] as const) {
    const dated = knownCounts[kind] / Math.max(dayCounts[kind], 1);
    const undated = kind === 'later' ? undatedCount / Math.max(today, LEAST_UNDATED_DAYS) : 0;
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
