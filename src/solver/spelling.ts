import { ALPHABET, WORD_LENGTH, type Row } from '../game/colours';
import type { Lexicon } from './lexicon';
import { knowledgeFrom, patternFor, type Fact, type Knowledge } from './pattern';
import type { Candidate } from './strategies/strategy';

/** How many beginnings are kept after each letter. */
const BEAM_WIDTH = 2000;

/** What a letter's chance is judged by, from the least telling context to the most. */
const CONTEXTS: readonly ((start: string) => string)[] = [
  (start) => `${start.length}`,
  (start) => `${start.slice(-1)}_`,
  (start) => `${start.length}${start.slice(-1)}`,
  (start) => `${start.slice(-2)}__`,
];

/** How many sightings a context needs before it counts as much as the one before it. */
const TRUST = 20;

type LetterModel = (start: string, letter: string) => number;

const models = new WeakMap<Lexicon, LetterModel>();

/**
 * For an answer that the bank lacks: the strings that fit the rows, the most like English first.
 * Words of the bank and those in `excluded` are left out.
 */
export function spellingsFor(
  lexicon: Lexicon,
  rows: readonly Row[],
  facts: readonly Fact[] = [],
  excluded: readonly string[] = [],
): Candidate[] {
  const knowledge = knowledgeFrom(rows, facts);
  let chanceOf = models.get(lexicon);
  if (!chanceOf) models.set(lexicon, (chanceOf = learnLetters(lexicon.words)));
  let beam: Candidate[] = [{ word: '', probability: 1 }];
  for (const letters of knowledge.allowed) {
    beam = beam
      .flatMap(({ word, probability }) =>
        [...letters].map((letter) => ({
          word: word + letter,
          probability: probability * chanceOf(word, letter),
        })),
      )
      .filter(({ word }) => canBeFinished(word, knowledge))
      .sort((first, second) => second.probability - first.probability)
      .slice(0, BEAM_WIDTH);
  }

  const pattern = patternFor(rows, facts);
  const known = new Set([...lexicon.words, ...excluded]);
  const spellings = beam.filter(({ word }) => pattern.test(word) && !known.has(word));
  const total = spellings.reduce((sum, { probability }) => sum + probability, 0);
  return spellings.map(({ word, probability }) => ({ word, probability: probability / total }));
}

function canBeFinished(start: string, { fewest }: Knowledge): boolean {
  let missing = 0;
  for (const [letter, copies] of fewest) {
    missing += Math.max(0, copies - (start.split(letter).length - 1));
  }
  return missing <= WORD_LENGTH - start.length;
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
      return (countOf(`${context}:${letter}`) + TRUST * chance) / (countOf(context) + TRUST);
    }, 1 / ALPHABET.length);
}
