// How one forecast compares with another, in numbers and in words.
import { percentage } from '../common/wording';
import type { Forecast } from '../solver/strategies/strategy';

/** Each scale's words, with the size from which they apply. */
type Scale = readonly [from: number, words: string][];

const SKILL: Scale = [
  [0.6, 'Costly'],
  [0.3, 'Loose'],
  [0.15, 'Fair'],
  [0.05, 'Good'],
  [0, 'Excellent'],
];
const LUCK: Scale = [
  [0.6, 'Very '],
  [0.15, ''],
  [0, 'A little '],
];

/** Below this chance of winning, a loss is near enough to speak of. */
const SAFE = 0.99;

/** The expected guesses that `one` takes more than `other`, with the penalty for a loss. */
export function gapBetween(one: Forecast, other: Forecast): number {
  // The order of a sum can move its last bits across a rounding boundary, so those go first.
  return Math.round(Number((100 * (one.expectedTurns - other.expectedTurns)).toFixed(6))) / 100 + 0;
}

/** What a guess gives up against a rival, as in `0.08 guesses behind PRATE`. */
export function describeGap(guess: Forecast, rival: Forecast, rivalName: string): string {
  const gap = gapBetween(guess, rival);
  if (gap <= 0) return `as good as ${rivalName}${riskOf(guess)}`;
  if (!isAboutChances(guess, rival))
    return `${guessesBetween(guess, rival)} behind ${rivalName}${riskOf(guess)}`;
  return `${chanceOf(guess)} of winning, against ${percentage(rival.winChance)} with ${rivalName}`;
}

/** The same with a grade before it, as in `Good: 0.08 guesses behind PRATE`. */
export function describeSkill(guess: Forecast, rival: Forecast, rivalName: string): string {
  const gap = gapBetween(guess, rival);
  return `${gap <= 0 ? 'Perfect' : wordsFor(SKILL, gap)}: ${describeGap(guess, rival, rivalName)}`;
}

/** What the colours did, as in `Lucky: the colours saved 0.40 guesses`. */
export function describeLuck(expected: Forecast, actual: Forecast): string {
  const luck = gapBetween(expected, actual);
  if (luck === 0) return 'Even: the colours were as good as expected';
  const words = `${wordsFor(LUCK, Math.abs(luck))}${luck > 0 ? 'lucky' : 'unlucky'}`;
  const grade = words[0]!.toUpperCase() + words.slice(1);
  if (!isAboutChances(expected, actual)) {
    return `${grade}: the colours ${luck > 0 ? 'saved' : 'cost'} ${guessesBetween(expected, actual)}`;
  }
  const [before, after] = [expected, actual].map(({ winChance }) => percentage(winChance));
  return `${grade}: the chance of winning went from ${before} to ${after}`;
}

/** Returns undefined for a safe guess, and otherwise `, with a 50.0% chance of winning`. */
export function riskOf(guess: Forecast): string {
  return guess.winChance < SAFE ? `, with ${chanceOf(guess)} of winning` : '';
}

/** Whether the chance of winning makes up most of the gap, through the penalty for a loss. */
function isAboutChances(one: Forecast, other: Forecast): boolean {
  const turns = one.turnsToPlay - other.turnsToPlay;
  return turns / (one.expectedTurns - other.expectedTurns) < 0.5;
}

function chanceOf({ winChance }: Forecast): string {
  if (winChance === 0) return 'no chance';
  const chance = percentage(winChance);
  return `${/^(8|1[18]\.)/.test(chance) ? 'an' : 'a'} ${chance} chance`;
}

function wordsFor(scale: Scale, size: number): string {
  return scale.find(([from]) => size >= from)![1];
}

/** The gap without the penalty for a loss, which is no number of guesses that anybody can play. */
function guessesBetween(one: Forecast, other: Forecast): string {
  return `${Math.max(0.01, Math.abs(one.turnsToPlay - other.turnsToPlay)).toFixed(2)} guesses`;
}
