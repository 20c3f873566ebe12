// Monte Carlo rollouts: a guess is judged by playing sampled games to their end with a quick policy.
import { seededRandom } from '../../common/random';
import type { Codes } from '../colour-rows';
import { LOSS_PENALTY } from '../strategies/strategy';
import {
  LOSS_AS_MISSES,
  sampleAssignments,
  type AnswerAssignment,
  type AnswerSpace,
  type Outcome,
  type WordSet,
} from './answer-space';
import { heuristicScore } from './heuristic';

/** How many words a rollout compares for each of its guesses. */
const TRIED = 6;

/**
 * The rollout policy compares a few words from the boards with the fewest left, and guesses the one
 * with the best heuristic score.
 *
 * A rollout counts each guess's chance of missing, and not whether it did miss. The average is the
 * same, and far fewer games are needed to find it.
 */
class Rollouts {
  /** The sets of the game being played. A solved board's is empty. */
  private readonly sets: WordSet[];
  private readonly bySize: WordSet[];

  /** `spareTurns` is how many misses the game can take and still be won. */
  constructor(
    private readonly space: AnswerSpace,
    private readonly spareTurns: number,
    private readonly start = space.sets,
  ) {
    this.sets = start.map((set) => ({ ...set, words: set.words.slice() }));
    this.bySize = [...this.sets];
  }

  /** The outcomes of a guess, added up over the assignments. */
  total(guess: string, assignments: readonly AnswerAssignment[]): Outcome {
    const first = this.space.codesOf(guess);
    let misses = 0;
    let lossChance = 0;
    for (const assignment of assignments) {
      let from = this.start;
      let codes: Codes | undefined = first;
      for (let spare = this.spareTurns; codes && spare >= 0; codes = this.nextGuess()) {
        const { missChance, isMiss } = this.play(codes, assignment, from);
        if (spare > 0) misses += missChance;
        else lossChance += missChance;
        if (isMiss) spare--;
        from = this.sets;
      }
    }
    return { misses, lossChance };
  }

  /** Narrows each set to the words that get the same colours as the assignment's. */
  private play(codes: Codes, assignment: AnswerAssignment, from: readonly Readonly<WordSet>[]) {
    const { weights, allGreen } = this.space;
    let missChance = 1;
    let isMiss = true;
    for (let board = 0; board < from.length; board++) {
      const { words, size, weight } = from[board]!;
      if (size === 0) continue;
      const set = this.sets[board]!;
      const shown = codes[assignment[board]!]!;
      let keptSize = 0;
      let keptWeight = 0;
      for (let at = 0; at < size; at++) {
        const word = words[at]!;
        const code = codes[word]!;
        if (code === allGreen) {
          missChance -= weights[word]! / weight;
        } else if (code === shown) {
          set.words[keptSize++] = word;
          keptWeight += weights[word]!;
        }
      }
      set.size = keptSize;
      set.weight = keptWeight;
      if (shown === allGreen) isMiss = false;
    }
    return { missChance: Math.max(0, missChance), isMiss };
  }

  /** The colour codes of the policy's guess, or undefined when every board is solved. */
  private nextGuess(): Codes | undefined {
    const { space, sets } = this;
    const sure = sets.find(({ size }) => size === 1);
    if (sure) return space.codesOfWord(sure.words[0]!);

    let best: Codes | undefined;
    let bestScore = -Infinity;
    let tried = 0;
    for (const { words, size } of this.smallestFirst()) {
      for (let at = 0; at < size && tried < TRIED; at++, tried++) {
        const codes = space.codesOfWord(words[at]!);
        const score = heuristicScore(codes, sets, space);
        if (score <= bestScore) continue;
        best = codes;
        bestScore = score;
      }
    }
    return best;
  }

  /** An insertion sort, which for a few boards is several times quicker than the built-in one. */
  private smallestFirst(): readonly WordSet[] {
    const { sets, bySize } = this;
    sets.forEach((set, board) => {
      let place = board;
      for (; place > 0 && bySize[place - 1]!.size > set.size; place--) {
        bySize[place] = bySize[place - 1]!;
      }
      bySize[place] = set;
    });
    return bySize;
  }
}

/** Of the games that rollouts lose, the solver loses about this part for each further spare turn. */
const LOSSES_KEPT = 0.4;

/** Rollouts never probe, and so lose games that the solver would win with one more miss. */
export function withProbing({ misses, lossChance }: Outcome, spareTurns: number): Outcome {
  let lost = Math.min(1, lossChance);
  for (let spare = 1; spare < spareTurns; spare++) lost *= LOSSES_KEPT;
  return { misses: Math.min(spareTurns, misses + lossChance - lost), lossChance: lost };
}

/** The most guesses that successive halving starts with. */
export const MAX_COMPARED = 150;
/** How many guesses take part in each round, and how many more assignments they are played on. */
const ROUNDS = [
  { guesses: MAX_COMPARED, assignments: 40 },
  { guesses: 50, assignments: 110 },
  { guesses: 18, assignments: 350 },
  { guesses: 6, assignments: 1000 },
];
/** A space with more words than this makes slower rollouts, and so gets fewer. */
const USUAL_SIZE = 600;
/** How many misses a loss counts as with no spare turn, and with one. Then winning comes first. */
const SHORT_LOSS_COSTS = [LOSS_AS_MISSES, LOSS_AS_MISSES / 10];

export interface GuessOutcome extends Outcome {
  readonly word: string;
}

/**
 * Plays the guesses out on the same random assignments (common random numbers), and drops the
 * worse ones after each round.
 * Returns those of the last round, best first. The assignments depend on nothing but the space.
 */
export function successiveHalving(
  words: readonly string[],
  space: AnswerSpace,
  spareTurns: number,
): GuessOutcome[] {
  const rollouts = new Rollouts(space, spareTurns);
  const random = seededRandom('deals');
  const lossCost = SHORT_LOSS_COSTS[spareTurns] ?? LOSS_PENALTY;
  const costOf = ({ misses, lossChance }: Outcome) => misses + lossCost * lossChance;

  const contenders = words.map((word) => ({ word, misses: 0, lossChance: 0 }));
  let played = 0;
  const resultOf = ({ word, misses, lossChance }: GuessOutcome): GuessOutcome => ({
    word,
    ...withProbing({ misses: misses / played, lossChance: lossChance / played }, spareTurns),
  });
  for (const round of ROUNDS) {
    const count = Math.ceil(round.assignments * Math.min(1, USUAL_SIZE / space.size));
    const assignments = sampleAssignments(space, count, random);
    played += count;
    contenders.splice(round.guesses);
    for (const contender of contenders) {
      const { misses, lossChance } = rollouts.total(contender.word, assignments);
      contender.misses += misses;
      contender.lossChance += lossChance;
    }
    contenders.sort((one, other) => costOf(resultOf(one)) - costOf(resultOf(other)));
  }
  return contenders.map(resultOf);
}

const SECOND_PROBES = 60;
const SECOND_ANSWERS = 20;
/** The probes are the words that do best on this many of the boards that the opener can leave. */
const SAMPLED_BOARDS = 16;
const ROLLOUTS_PER_SAMPLE = 6;

/**
 * What follows an opener on average. Every board has to have the same words.
 *
 * Rollouts guess only possible answers, which is a poor policy while the boards still have hundreds.
 * So the second guess here is the best-scoring of some probes and possible answers.
 */
export function openingOutcome(
  opener: string,
  space: AnswerSpace,
  { spareTurns, sampleCount }: { spareTurns: number; sampleCount: number },
): Outcome {
  const random = seededRandom('opening');
  const assignments = sampleAssignments(space, sampleCount, random);
  const setOf = setsAfter(opener, space);
  const byHeuristic = (words: Iterable<number>, sets: readonly WordSet[]) =>
    Array.from(words, (word) => ({
      word,
      score: heuristicScore(space.codesOfWord(word), sets, space),
    }))
      .sort((one, other) => other.score - one.score)
      .map(({ word }) => word);
  const sampled = assignments.slice(0, SAMPLED_BOARDS).map((assignment) => setOf(assignment[0]!));
  const probes = byHeuristic(space.words.keys(), sampled).slice(0, SECOND_PROBES);

  function outcomeOf(assignment: AnswerAssignment): Outcome {
    const sets = assignment.filter((word) => space.words[word] !== opener).map(setOf);
    const miss = Number(sets.length === assignment.length);
    const fewest = sets.reduce((least, set) => (set.size < least.size ? set : least));
    const answers = [...fewest.words.slice(0, SECOND_ANSWERS)];
    const second = byHeuristic(fewest.size === 1 ? answers : [...answers, ...probes], sets)[0]!;
    const { misses, lossChance } = new Rollouts(space, spareTurns - miss, sets).total(
      space.words[second]!,
      sampleAssignments({ sets, weights: space.weights }, ROLLOUTS_PER_SAMPLE, random),
    );
    return {
      misses: miss + misses / ROLLOUTS_PER_SAMPLE,
      lossChance: lossChance / ROLLOUTS_PER_SAMPLE,
    };
  }

  const outcomes = assignments.map(outcomeOf);
  const mean = (key: keyof Outcome) =>
    outcomes.reduce((sum, each) => sum + each[key], 0) / sampleCount;
  return { misses: mean('misses'), lossChance: mean('lossChance') };
}

/** For each answer, the words that the opener leaves on its board. */
function setsAfter(opener: string, space: AnswerSpace): (answer: number) => WordSet {
  const codes = space.codesOf(opener).slice();
  const sets = new Map(
    [...new Set<number>(codes)].map((code) => {
      const words = space.sets[0]!.words.filter((word) => codes[word] === code);
      const weight = words.reduce((sum, word) => sum + space.weights[word]!, 0);
      return [code, { words, size: words.length, weight }];
    }),
  );
  return (answer) => sets.get(codes[answer]!)!;
}
