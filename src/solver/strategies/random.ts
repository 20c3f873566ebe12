import { shuffled } from '../../common/random';
import { rankedBy, type Strategy } from './strategy';

/** Any word that fits, those with the most distinct letters first. */
export const random: Strategy = (turn) =>
  rankedBy(shuffled(turn.possibleAnswers, turn.random), (word) => new Set(word).size);
