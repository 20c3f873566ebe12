import { WORD_LENGTH } from '../../game/colours';
import { letterAt } from '../colour-rows';
import type { Answers } from './table';

const POSITIONS = [...Array(WORD_LENGTH).keys()];

/** Finds the answers that differ in one position only, as `_ills` do. */
export class Families {
  /** The numbers of each answer's five families. */
  private readonly ofAnswer: number[][];
  private readonly sizes: Uint8Array;

  constructor(words: readonly string[]) {
    const numbers = new Map<number, number>();
    this.ofAnswer = words.map((word) => {
      let letters = 0;
      for (const position of POSITIONS) letters |= (letterAt(word, position) + 1) << (5 * position);
      // A family's name is its words' letters, five bits each, with the one that varies blanked.
      return POSITIONS.map((position) => {
        const name = letters & ~(31 << (5 * position));
        if (!numbers.has(name)) numbers.set(name, numbers.size);
        return numbers.get(name)!;
      });
    });
    this.sizes = new Uint8Array(numbers.size);
  }

  /** The families of at least a given size within a set, largest first. The set itself is not one. */
  within(answers: Answers, leastSize: number): Answers[] {
    const { ofAnswer, sizes } = this;
    const large: number[] = [];
    sizes.fill(0);
    for (const answer of answers) {
      for (const family of ofAnswer[answer]!) {
        if (++sizes[family]! === leastSize) large.push(family);
      }
    }
    return large
      .map((family) => answers.filter((answer) => ofAnswer[answer]!.includes(family)))
      .filter((family) => family.length < answers.length)
      .sort((first, second) => second.length - first.length);
  }
}
