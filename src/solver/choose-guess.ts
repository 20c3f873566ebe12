import { coloursOf, type Row } from '../game/colours';
import { WORDLE } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { findContradiction } from './contradiction';
import { createSolver, type SolverOptions } from './solver';
import { spellingsFor } from './spelling';
import type { Candidate } from './strategies/strategy';

/** A page that refuses this many words of the bank has a smaller dictionary than the live one. */
const SMALL_DICTIONARY = 3;
/** Spellings are tried once this few of them hold nearly all the chance. */
const FEW_SPELLINGS = 8;
const NEARLY_ALL = 0.9;
/** The most spellings that a page gets to refuse in one run. */
export const MOST_SPELLINGS = 60;

export interface Situation {
  readonly rows: readonly Row[];
  readonly earlierRows: readonly Row[];
  readonly rejected: readonly string[];
  /** How many spellings from outside the bank the page has refused in this run. */
  readonly spellingsTried: number;
  /** Whether the page is an unknown one, whose rule for repeated letters may differ. */
  readonly isStrangePage?: boolean;
}

export interface Choice {
  /** Missing when nothing is left to try. */
  readonly word: string | undefined;
  readonly pattern: RegExp;
  /** How many words of the bank match the pattern. */
  readonly wordsLeft: number;
}

/** The solver's guess, or, when no word of the bank fits, a step towards spelling the answer. */
export function chooseGuess(options: SolverOptions, situation: Situation): Choice {
  const { lexicon } = options;
  const { rows, rejected } = situation;
  // Some pages deal a new word with each board, and then the old rows are about another answer.
  const isSameAnswer = !findContradiction([...situation.earlierRows, ...rows]);
  const position = { ...situation, earlierRows: isSameAnswer ? situation.earlierRows : [] };

  const solver = createSolver(options);
  const candidates = solver.candidates(position).map(({ word }) => word);
  const facts = { pattern: solver.pattern(position), wordsLeft: candidates.length };
  if (candidates.length === 0) {
    return { word: looseFit(options, position) ?? spell(options, position), ...facts };
  }

  const words = solver.suggest(position).map(({ word }) => word);
  const refusals = rejected.filter((word) => lexicon.words.includes(word)).length;
  const everyday = words.find((word) => lexicon.classic.has(word)) ?? candidates[0];
  return { word: refusals < SMALL_DICTIONARY ? words[0] : everyday, ...facts };
}

/** A word that fits if every misplaced copy of a letter is yellow, as many clones have it. */
function looseFit({ lexicon }: SolverOptions, situation: Situation): string | undefined {
  const { rows, earlierRows, rejected, isStrangePage } = situation;
  if (!isStrangePage) return undefined;
  const gives = (word: string, { guess, colours }: Row) =>
    [...guess].every(
      (letter, at) =>
        colours[at] === (word[at] === letter ? 'g' : word.includes(letter) ? 'y' : 'b'),
    );
  const seen = [...earlierRows, ...rows];
  const fits = lexicon.words.filter(
    (word) => !rejected.includes(word) && seen.every((row) => gives(word, row)),
  );
  const polite = fits.filter((word) => !lexicon.offensive.has(word));
  return polite.find((word) => lexicon.classic.has(word)) ?? polite[0] ?? fits[0];
}

/** A probe costs a turn and a refused spelling costs none, so probes stop as soon as they can. */
function spell({ lexicon, hard }: SolverOptions, situation: Situation): string | undefined {
  const { rows, earlierRows, rejected, spellingsTried } = situation;
  const spellings = spellingsFor(lexicon, [...earlierRows, ...rows], rejected);
  if (spellings.length === 0 || spellingsTried >= MOST_SPELLINGS) return undefined;

  const likeliest = spellings[0]!.word;
  const isPinnedDown = chanceOf(spellings.slice(0, FEW_SPELLINGS)) >= NEARLY_ALL;
  const isLastRow = rows.length === WORDLE.turns - 1;
  if (isPinnedDown || (isLastRow && spellingsTried < MOST_SPELLINGS / 2)) return likeliest;

  const complaintAbout = hardModeRule(hard ? rows : []);
  const probes = lexicon.words.filter(
    (word) => !complaintAbout(word) && !rejected.includes(word) && !lexicon.offensive.has(word),
  );
  return sharpestProbe(probes, spellings.slice(0, 100)) ?? likeliest;
}

/** The probe that leaves the least chance in one group, if any splits the spellings at all. */
function sharpestProbe(probes: string[], spellings: Candidate[]): string | undefined {
  let best: { probe?: string; overlap: number } = {
    overlap: NEARLY_ALL * chanceOf(spellings) ** 2,
  };
  for (const probe of probes) {
    const groups = new Map<string, number>();
    for (const { word, probability } of spellings) {
      const colours = coloursOf(probe, word);
      groups.set(colours, (groups.get(colours) ?? 0) + probability);
    }
    const overlap = [...groups.values()].reduce((sum, chance) => sum + chance ** 2, 0);
    if (overlap < best.overlap) best = { probe, overlap };
  }
  return best.probe;
}

function chanceOf(spellings: readonly Candidate[]): number {
  return spellings.reduce((sum, { probability }) => sum + probability, 0);
}
