// The answers that the search for several boards considers, and the ways to assign them to the boards.
import { shuffled } from '../../common/random';
import { ColourRows, type Codes } from '../colour-rows';
import { evenSample, type Candidate } from '../prior';
import { chanceOfBestAnswer, type OpenBoard, type Turn } from '../turn';

/** The words that a board can still have, as their numbers in an `AnswerSpace`. */
export interface WordSet {
  readonly words: Int32Array;
  /** How many of `words` count. A rollout narrows a set in place. */
  size: number;
  weight: number;
}

/** An answer for each open board, as its number in an `AnswerSpace`. The answers of a day differ. */
export type AnswerAssignment = readonly number[];

/** What is expected to follow a guess. A miss is a guess that solves no board. */
export interface Outcome {
  /** The misses on average, as far as there are turns for them. */
  readonly misses: number;
  readonly lossChance: number;
}

/** Where winning comes first, a loss counts as this many misses. */
export const LOSS_AS_MISSES = 1000;

/** The answers that a search considers for the open boards, numbered, and their colours. */
export class AnswerSpace {
  readonly words: readonly string[];
  readonly weights: Float64Array;
  readonly sets: readonly Readonly<WordSet>[];
  /** The sizes of the sets, added up. */
  readonly size: number;
  readonly allGreen: number;
  private readonly rows: ColourRows;
  private readonly scratch: Codes;
  private readonly codesOfWords: (Codes | undefined)[];

  /** Boards that got the same guesses have the same words or none in common, so one weight serves. */
  constructor(boards: readonly (readonly Candidate[])[]) {
    const chances = new Map(boards.flat().map(({ word, probability }) => [word, probability]));
    this.words = [...chances.keys()];
    this.weights = Float64Array.from(chances.values());
    const numbers = new Map(this.words.map((word, number) => [word, number]));
    this.sets = boards.map((candidates) => {
      const words = Int32Array.from(candidates, ({ word }) => numbers.get(word)!);
      const weight = words.reduce((sum, word) => sum + this.weights[word]!, 0);
      return { words, size: words.length, weight };
    });
    this.size = boards.reduce((sum, candidates) => sum + candidates.length, 0);
    this.rows = new ColourRows(this.words);
    this.allGreen = this.rows.allGreen;
    this.scratch = this.rows.newRows();
    this.codesOfWords = this.words.map(() => undefined);
  }

  /** A guess's colour code against each word. The next call overwrites them. */
  codesOf(guess: string): Codes {
    this.rows.fill(this.scratch, guess);
    return this.scratch;
  }

  /** The same for one of the space's own words. These are kept. */
  codesOfWord(word: number): Codes {
    let codes = this.codesOfWords[word];
    if (!codes) {
      codes = this.codesOfWords[word] = this.rows.newRows();
      this.rows.fill(codes, this.words[word]!);
    }
    return codes;
  }
}

/** A word is plausible if it has at least this part of the chance of its board's best answer. */
const PLAUSIBLE = 0.05;
/** A game's own list can be far longer than the classic one, so its boards share a sample of this size. */
const MAX_OWN_WORDS = 2400;

/** The open boards without their long tails of rare words: as a rule, with only the classic ones. */
export function plausibleSpace({ openBoards, game }: Turn): AnswerSpace {
  return new AnswerSpace(
    openBoards.map((board) => {
      // Boards with the same words need a different one each, so they reach further down the list.
      const alike = openBoards.filter((other) => likeliestOf(other) === likeliestOf(board)).length;
      const lastNeeded = board.candidates[alike - 1]?.probability ?? 0;
      const min = PLAUSIBLE * Math.min(chanceOfBestAnswer(board), lastNeeded);
      const plausible = board.candidates.filter(({ probability }) => probability >= min);
      return game.words ? evenSample(plausible, MAX_OWN_WORDS / openBoards.length) : plausible;
    }),
  );
}

const likeliestOf = ({ candidates }: OpenBoard) => candidates[0]!.word;

/** The words that are the only ones of their boards in the space, the likeliest first. */
export function sureAnswers(space: AnswerSpace, { guesses }: Turn): string[] {
  const sure = space.sets.filter(({ size }) => size === 1).map(({ words }) => words[0]!);
  return [...new Set(sure)]
    .sort((one, other) => space.weights[other]! - space.weights[one]!)
    .map((word) => space.words[word]!)
    .filter((word) => guesses.includes(word));
}

/** The words of the space that may be suggested. */
export function answersIn(space: AnswerSpace, { openBoards }: Turn): string[] {
  const allowed = new Set(openBoards.flatMap(({ possibleAnswers }) => possibleAnswers));
  return space.words.filter((word) => allowed.has(word));
}

/** A board that finds no word of its own in this many draws shares one with another. */
const MAX_DRAWS = 20;

/** Every assignment. Returns undefined if there could be more than `max`. */
export function allAssignments({ sets }: AnswerSpace, max: number): AnswerAssignment[] | undefined {
  if (sets.reduce((product, { size }) => product * size, 1) > max) return undefined;
  return sets.reduce<AnswerAssignment[]>(
    (assignments, { words }) =>
      assignments.flatMap((assignment) =>
        [...words]
          .filter((word) => !assignment.includes(word))
          .map((word) => [...assignment, word]),
      ),
    [[]],
  );
}

/** Random assignments, by systematic sampling: each word comes up as often as its weight says. */
export function sampleAssignments(
  space: Pick<AnswerSpace, 'sets' | 'weights'>,
  count: number,
  random: () => number,
): AnswerAssignment[] {
  const assignments = Array.from({ length: count }, (): number[] => []);
  for (const set of space.sets) {
    const draws = shuffled(evenDraws(set, space.weights, count, random()), random);
    assignments.forEach((assignment, index) => {
      let word = draws[index]!;
      for (let tries = 0; tries < MAX_DRAWS && assignment.includes(word); tries++) {
        word = draws[Math.floor(random() * count)]!;
      }
      assignment.push(word);
    });
  }
  return assignments;
}

/** The words found at even steps through the set's weight. */
function evenDraws(set: WordSet, weights: Float64Array, count: number, offset: number): number[] {
  let at = 0;
  let passed = weights[set.words[0]!]!;
  return Array.from({ length: count }, (_, index) => {
    const target = ((index + offset) / count) * set.weight;
    while (passed < target && at < set.size - 1) passed += weights[set.words[++at]!]!;
    return set.words[at]!;
  });
}
