// Proves that a set of answers can all be won in the turns left: a depth-first AND-OR search.
import { keyOf, type Answers, type ColourTable, type Guess, type Guesses } from './colour-table';
import { rankCosts } from './scorer';

/** These add up to the squares of the groups' sizes: it is the largest groups that lose games. */
const SQUARES = rankCosts((rank) => 2 * rank + 1);

const QUICK_PROBES = 512;
const QUICK_WIDTH = 4;

/**
 * How many guesses are looked at, and how many of those that break up the families are tried. A
 * family is a set of answers that differ in one position, such as `_ills`.
 * With two turns left only a guess that tells every answer apart will do, and it would rank first.
 * With five or six, as on a retry, trying many would take too long.
 */
function effortFor(turns: number): { lookedAt: number; tried: number } {
  if (turns === 2) return { lookedAt: 1, tried: 1 };
  if (turns === 3) return { lookedAt: 300, tried: 60 };
  return { lookedAt: 1000, tried: turns === 4 ? 60 : 3 };
}

export interface SafetyTests<Played> {
  /** A quick test that every safe guess passes, and most others fail. */
  readonly mayBeSafe: (guess: Played) => boolean;
  readonly isSafe: (guess: Played) => boolean;
}

/**
 * Shows that every answer of a set can be found in the turns left, in normal mode. It can miss a
 * way that exists, but never claims one that does not.
 *
 * Its verdict depends on the set and the turns alone: not on weights, on order, or on what it was
 * asked before. So whatever it relies on to call a guess safe, it shows again on the next turn.
 */
export class Prover {
  private readonly known = new Map<string, number | undefined>();
  private readonly equalWeights: Float64Array;
  private readonly families: Families;

  constructor(
    private readonly table: ColourTable,
    private readonly probes: Int32Array,
  ) {
    this.equalWeights = new Float64Array(table.all.length).fill(1);
    this.families = new Families(table.answerWords);
  }

  /** The table's work at which the prover gives up. Whatever is unproven then counts as unsafe. */
  workLimit = Infinity;

  /** Tests of whether every answer is shown to be found in time after a guess. */
  safetyTests(answers: Answers, turns: number): SafetyTests<Guess> {
    const parts = this.hardParts(answers, turns);
    const mayBeSafe = (guess: Guess) => parts.every((part) => this.isSafe(part, turns, guess));
    return { mayBeSafe, isSafe: (guess) => mayBeSafe(guess) && this.isSafe(answers, turns, guess) };
  }

  /** A guess that is shown to be safe, if one is found. */
  safeGuess(answers: Answers, turns: number): number | undefined {
    // With a turn for each answer, they can be guessed one by one.
    if (answers.length <= turns) return this.table.possibleAnswers(answers)[0];
    if (turns <= 1) return undefined;
    const key = keyOf(answers, turns);
    if (this.known.has(key) || this.hasGivenUp()) return this.known.get(key);
    const guess = this.findSafeGuess(answers, turns);
    // A search that was cut short is no verdict, and is not remembered.
    if (guess !== undefined || !this.hasGivenUp()) this.known.set(key, guess);
    return guess;
  }

  private hasGivenUp(): boolean {
    return this.table.work > this.workLimit;
  }

  private findSafeGuess(answers: Answers, turns: number): number | undefined {
    const parts = this.hardParts(answers, turns);
    if (parts.some((part) => this.safeGuess(part, turns) === undefined)) return undefined;
    const splitsParts = (guess: number) => parts.every((part) => this.isSafe(part, turns, guess));
    const shortlist = (probes: Guesses, width: number) =>
      this.table.shortlist(answers, this.equalWeights, probes, SQUARES, width);

    // Most sets are easy, and the best of a few probes wins them without a pass over the bank.
    const quick = shortlist(this.probes.subarray(0, QUICK_PROBES), QUICK_WIDTH).find(splitsParts);
    if (quick !== undefined && this.isSafe(answers, turns, quick)) return quick;

    const { lookedAt, tried } = effortFor(turns);
    let failures = 0;
    for (const guess of shortlist(this.probes, parts.length > 0 ? lookedAt : tried)) {
      if (this.hasGivenUp()) break;
      if (!splitsParts(guess)) continue;
      if (this.isSafe(answers, turns, guess)) return guess;
      if (++failures === tried) break;
    }
    return undefined;
  }

  /**
   * What fails for a part of a set fails for the set. Families are the parts that usually fail, and
   * the same few come up again and again, so their cached verdicts rule most bad guesses out.
   */
  private hardParts(answers: Answers, turns: number): Answers[] {
    return turns > 2 ? this.families.within(answers, turns + 1) : [];
  }

  private isSafe(answers: Answers, turns: number, guess: Guess): boolean {
    return this.table
      .split(answers, guess)
      .filter((group) => group.answers.length >= turns)
      .sort((first, second) => second.answers.length - first.answers.length)
      .every((group) => this.safeGuess(group.answers, turns - 1) !== undefined);
  }
}

/** Finds the answers that differ in one position only, as `_ills` do. It is for the bank's words. */
class Families {
  /** The numbers of each answer's five families. */
  private readonly ofAnswer: number[][];
  private readonly sizes: Uint8Array;

  constructor(words: readonly string[]) {
    const numbers = new Map<number, number>();
    this.ofAnswer = words.map((word) => {
      const positions = [...Array(word.length).keys()];
      let letters = 0;
      for (const position of positions)
        letters |= (word.charCodeAt(position) % 32) << (5 * position);
      // A family's key is its words' letters, five bits each, with the one that varies blanked.
      return positions.map((position) => {
        const name = letters & ~(31 << (5 * position));
        if (!numbers.has(name)) numbers.set(name, numbers.size);
        return numbers.get(name)!;
      });
    });
    this.sizes = new Uint8Array(numbers.size);
  }

  /** The families of at least a given size within a set, largest first. The set itself is not one. */
  within(answers: Answers, minSize: number): Answers[] {
    const { ofAnswer, sizes } = this;
    const large: number[] = [];
    sizes.fill(0);
    for (const answer of answers) {
      for (const family of ofAnswer[answer]!) {
        if (++sizes[family]! === minSize) large.push(family);
      }
    }
    return large
      .map((family) => answers.filter((answer) => ofAnswer[answer]!.includes(family)))
      .filter((family) => family.length < answers.length)
      .sort((first, second) => second.length - first.length);
  }
}
