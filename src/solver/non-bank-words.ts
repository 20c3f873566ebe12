// For an answer that the bank lacks: dictionary words first, and then spellings.
import { memoised } from '../common/memoised';
import type { Fact, Row } from '../game/colours';
import type { Game } from '../game/games';
import { A_TO_Z } from '../game/letters';
import { ColourRows } from './colour-rows';
import type { Lexicon } from './lexicon';
import { knowledgeFrom, patternFor, type Knowledge } from './pattern';
import type { Candidate } from './prior';

/** The most words from outside the bank that a page gets to refuse in one run. */
export const MAX_SPELLINGS = 60;
/** The chance that the answer is one of the dictionary words that fit, if there are any. */
const DICTIONARY_SHARE = 0.8;
/** Only this many of the likeliest spellings are weighed against each other. */
export const WEIGHED_SPELLINGS = 100;
/** Spellings are tried once this few of them hold nearly all the chance. */
const MAX_LIKELY_SPELLINGS = 8;
const MIN_SPELLINGS_SHARE = 0.9;

export interface NonBankWord extends Candidate {
  readonly source: 'dictionary' | 'spelling';
}

/** What is known of one board. */
interface BoardClues {
  readonly rows: readonly Row[];
  readonly facts: readonly Fact[];
  readonly rejected: readonly string[];
}

/** The words from outside the bank that fit. Offensive spellings come only if nothing else fits. */
export function nonBankWordsFor(game: Game, lexicon: Lexicon, clues: BoardClues): NonBankWord[] {
  const { rows, facts, rejected } = clues;
  const pattern = patternFor(game, rows, facts);
  const dictionary = lexicon.isForeign ? [] : (lexicon.outsideBank ?? []);
  const words = dictionary.filter((word) => pattern.test(word) && !rejected.includes(word));
  const known = new Set([...lexicon.words, ...rejected, ...words]);
  const all = likelySpellings(lexicon, knowledgeFrom(game, rows, facts)).filter(
    ({ word }) => pattern.test(word) && !known.has(word),
  );
  const inoffensive = all.filter(({ word }) => !lexicon.offensive.has(word));
  const spellings = inoffensive.length + words.length > 0 ? inoffensive : all;

  const ranked = words.map((word, rank) => ({ word, probability: 1 / (rank + 1) }));
  const share = words.length === 0 ? 0 : spellings.length === 0 ? 1 : DICTIONARY_SHARE;
  return [...scaledTo(share, ranked, 'dictionary'), ...scaledTo(1 - share, spellings, 'spelling')];
}

function scaledTo(share: number, words: Candidate[], source: NonBankWord['source']): NonBankWord[] {
  const total = chanceOf(words);
  return words.map(({ word, probability }) => ({
    word,
    probability: (share * probability) / total,
    source,
  }));
}

/** The part of a `Turn` that is needed here. */
interface TurnBeyondBank {
  readonly openBoards: readonly {
    readonly nonBankWords: readonly NonBankWord[];
    readonly possibleAnswers: readonly string[];
  }[];
  readonly guesses: readonly string[];
  readonly turnsLeft: number;
}

/**
 * The guesses for a turn on which only words from outside the bank fit. While the spellings are too
 * many to try, a word of the bank that narrows them comes first. Such a probe costs a turn, and a
 * refused spelling costs none, so the probes stop as soon as they can.
 */
export function rankNonBankWords(
  turn: TurnBeyondBank,
  spellingsTried: number,
): readonly { word: string }[] {
  const { openBoards, turnsLeft, guesses } = turn;
  const { nonBankWords } =
    openBoards.find(({ possibleAnswers }) => possibleAnswers.length > 0) ?? openBoards[0]!;
  // With one turn a board left, a probe loses the game. So it waits until half of the allowed
  // spellings have been refused.
  const mayProbe = turnsLeft !== openBoards.length || spellingsTried >= MAX_SPELLINGS / 2;
  const isNarrowedDown =
    nonBankWords[0]!.source === 'dictionary' ||
    chanceOf(nonBankWords.slice(0, MAX_LIKELY_SPELLINGS)) >= MIN_SPELLINGS_SHARE;
  const probe = mayProbe && !isNarrowedDown && bestProbe(guesses, nonBankWords);
  return probe ? [{ word: probe }, ...nonBankWords] : nonBankWords;
}

/** The probe least likely to give two spellings the same colours. Undefined if none splits them. */
function bestProbe(probes: readonly string[], nonBankWords: readonly NonBankWord[]) {
  const spellings = nonBankWords.slice(0, WEIGHED_SPELLINGS);
  let best: { probe?: string; overlap: number } = {
    overlap: MIN_SPELLINGS_SHARE * chanceOf(spellings) ** 2,
  };
  const rows = new ColourRows(spellings.map(({ word }) => word));
  const codes = rows.newRows();
  const groups = new Float64Array(rows.allGreen + 1);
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

/** How many prefixes the beam search keeps after each letter. */
const BEAM_WIDTH = 2000;

/** What a letter's chance is judged by, from the least telling context to the most. */
const CONTEXTS: readonly ((start: string) => string)[] = [
  (start) => `${start.length}`,
  (start) => `${start.slice(-1)}_`,
  (start) => `${start.length}${start.slice(-1)}`,
  (start) => `${start.slice(-2)}__`,
];

/** The smoothing: how many sightings a context needs to count as much as the one before it. */
const PSEUDO_COUNT = 20;

type LetterModel = (start: string, letter: string) => number;

const modelOf = memoised(({ words }: Lexicon) => learnLetters(words));

/** A beam search for the strings that are most like English, under an n-gram model of the bank. */
function likelySpellings(lexicon: Lexicon, knowledge: Knowledge): Candidate[] {
  const model = modelOf(lexicon);
  let beam: Candidate[] = [{ word: '', probability: 1 }];
  for (const letters of knowledge.allowed) {
    beam = beam
      .flatMap(({ word, probability }) =>
        [...letters].map((letter) => ({
          word: word + letter,
          probability: probability * model(word, letter),
        })),
      )
      .filter(({ word }) => canBeFinished(word, knowledge))
      .sort((first, second) => second.probability - first.probability)
      .slice(0, BEAM_WIDTH);
  }
  return beam;
}

function canBeFinished(start: string, { allowed, min }: Knowledge): boolean {
  let missing = 0;
  for (const [letter, copies] of min) {
    missing += Math.max(0, copies - (start.split(letter).length - 1));
  }
  return missing <= allowed.length - start.length;
}

function learnLetters(words: readonly string[]): LetterModel {
  const counts = new Map<string, number>();
  const countOf = (key: string) => counts.get(key) ?? 0;
  // No answer has been a plural, and plurals would teach it to end every word in S.
  for (const word of words.filter((each) => !/[^s]s$/.test(each))) {
    [...word].forEach((letter, position) => {
      for (const contextOf of CONTEXTS) {
        const context = contextOf(word.slice(0, position));
        for (const key of [context, `${context}:${letter}`]) counts.set(key, countOf(key) + 1);
      }
    });
  }
  return (start, letter) =>
    CONTEXTS.reduce((chance, contextOf) => {
      const context = contextOf(start);
      return (
        (countOf(`${context}:${letter}`) + PSEUDO_COUNT * chance) /
        (countOf(context) + PSEUDO_COUNT)
      );
    }, 1 / A_TO_Z.length);
}
