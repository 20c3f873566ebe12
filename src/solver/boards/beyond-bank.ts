// For an answer that the bank lacks: dictionary words first, and then spellings.
import { hardModeRule } from '../../game/hard-mode';
import { CODE_COUNT, ColourRows } from '../colour-rows';
import type { Lexicon } from '../lexicon';
import { spellingsFor } from '../spelling';
import type { Candidate } from '../strategies/strategy';
import { patternAt, type Position } from '../turn';

/** The most words from outside the bank that a page gets to refuse in one run. */
export const MOST_SPELLINGS = 60;
/** The chance that the answer is one of the dictionary words that fit, if there are any. */
const DICTIONARY_SHARE = 0.8;
/** Only this many of the likeliest spellings are weighed against each other. */
export const WEIGHED_SPELLINGS = 100;
/** Spellings are tried once this few of them hold nearly all the chance. */
const FEW_SPELLINGS = 8;
const NEARLY_ALL = 0.9;

export interface Outsider extends Candidate {
  readonly source: 'dictionary' | 'spelling';
}

/** What fits a position from outside the bank. An offensive spelling waits until it is the last. */
export function outsidersAt(position: Position, lexicon: Lexicon): Outsider[] {
  const { rows, earlierRows = [], facts, rejected = [] } = position;
  const pattern = patternAt(position);
  const dictionary = lexicon.isForeign ? [] : (lexicon.outsideBank ?? []);
  const words = dictionary.filter((word) => pattern.test(word) && !rejected.includes(word));
  const all = spellingsFor(lexicon, [...earlierRows, ...rows], facts, [...rejected, ...words]);
  const polite = all.filter(({ word }) => !lexicon.offensive.has(word));
  const spellings = polite.length + words.length > 0 ? polite : all;

  const ranked = words.map((word, rank) => ({ word, probability: 1 / (rank + 1) }));
  const share = words.length === 0 ? 0 : spellings.length === 0 ? 1 : DICTIONARY_SHARE;
  return [...sharing(share, ranked, 'dictionary'), ...sharing(1 - share, spellings, 'spelling')];
}

function sharing(share: number, words: Candidate[], source: Outsider['source']): Outsider[] {
  const total = chanceOf(words);
  return words.map(({ word, probability }) => ({
    word,
    probability: (share * probability) / total,
    source,
  }));
}

/**
 * The guesses for a board that only outsiders fit. While the spellings are too many to try, a word
 * of the bank that narrows them comes first. It costs a turn, and a refused spelling costs none, so
 * such probes stop as soon as they can.
 */
export function guessesBeyondBank(
  { position, outsiders }: { position: Position; outsiders: readonly Outsider[] },
  { guesses, hard, mayProbe }: { guesses: readonly string[]; hard: boolean; mayProbe: boolean },
): { word: string }[] {
  const isPinnedDown = chanceOf(outsiders.slice(0, FEW_SPELLINGS)) >= NEARLY_ALL;
  if (isPinnedDown || !mayProbe || outsiders[0]!.source === 'dictionary') return [...outsiders];
  const complaintAbout = hardModeRule(position.rows, position.facts);
  const probe = sharpestProbe(
    hard ? guesses.filter((word) => !complaintAbout(word)) : guesses,
    outsiders,
  );
  return probe ? [{ word: probe }, ...outsiders] : [...outsiders];
}

/** The probe that leaves the least chance in one group, if any splits the spellings at all. */
function sharpestProbe(probes: readonly string[], outsiders: readonly Outsider[]) {
  const spellings = outsiders.slice(0, WEIGHED_SPELLINGS);
  let best: { probe?: string; overlap: number } = {
    overlap: NEARLY_ALL * chanceOf(spellings) ** 2,
  };
  const rows = new ColourRows(spellings.map(({ word }) => word));
  const codes = new Uint8Array(rows.rowLength);
  const groups = new Float64Array(CODE_COUNT);
  for (const probe of probes) {
    rows.fill(codes, probe);
    groups.fill(0);
    spellings.forEach(({ probability }, index) => (groups[codes[index]!]! += probability));
    const overlap = groups.reduce((sum, chance) => sum + chance * chance, 0);
    if (overlap < best.overlap) best = { probe, overlap };
  }
  return best.probe;
}

function chanceOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { probability }) => sum + probability, 0);
}
