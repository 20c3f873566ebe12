import { isWin, type Row } from '../game/colours';
import { WORDLE } from '../game/games';
import { counted, formatNumber } from '../common/wording';
import type { Solver } from '../solver/solver';

/** The grades of one guess. They are `null` once no word of the bank fits the colours. */
export interface ReviewedTurn extends Row {
  /** How many words of the bank fitted before the guess. */
  readonly wordsBefore: number;
  /** How many still fitted after it. */
  readonly wordsLeft: number;
  /** What the solver would have played. */
  readonly best: string | null;
  /** The expected guesses given up by not playing `best`: 0 is perfect, and more is worse. */
  readonly skill: number | null;
  /** The expected guesses that the colours saved, against this guess's average: below 0 is bad. */
  readonly luck: number | null;
}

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
  [0.6, 'Very lucky'],
  [0.15, 'Lucky'],
  [0, 'A little lucky'],
];
const BAD_LUCK: Scale = [
  [0.6, 'Very unlucky'],
  [0.15, 'Unlucky'],
  [0, 'A little unlucky'],
];

/** Grades each row of a game by what could be known when it was played. */
export function reviewGame(solver: Solver, rows: readonly Row[]): ReviewedTurn[] {
  let after = outlookOf(solver, []);
  return rows.map((row, turn) => {
    const before = after;
    after = outlookOf(solver, rows.slice(0, turn + 1));
    const facts = { ...row, wordsBefore: before.words, wordsLeft: after.words, best: before.best };
    if (before.expected === null) return { ...facts, skill: null, luck: null };
    const played = solver.expectedTurns({ rows: rows.slice(0, turn) }, row.guess);
    return {
      ...facts,
      // A guess can beat the solver's, which also has to keep every word winnable in six.
      skill: hundredths(Math.max(0, played - before.expected)),
      luck: after.expected === null ? null : hundredths(played - 1 - after.expected),
    };
  });
}

interface Outlook {
  readonly words: number;
  readonly best: string | null;
  /** The guesses still to come on average. */
  readonly expected: number | null;
}

function outlookOf(solver: Solver, rows: readonly Row[]): Outlook {
  const words = solver.candidates({ rows }).length;
  if (isWin(rows.at(-1))) return { words, best: null, expected: 0 };
  if (words === 0) return { words, best: null, expected: null };
  if (rows.length === WORDLE.turns)
    return { words, best: null, expected: costOfLoss(solver, rows) };
  const best = solver.suggest({ rows })[0]!.word;
  return { words, best, expected: solver.expectedTurns({ rows }, best) };
}

/** What the solver adds for a lost game: the cost of a last guess that is known to be wrong. */
function costOfLoss(solver: Solver, rows: readonly Row[]): number {
  return solver.expectedTurns({ rows: rows.slice(0, -1) }, rows[0]!.guess) - 1;
}

/** A turn's skill in plain words, as in `Good: 0.08 guesses behind PRATE`. */
export function describeSkill({ guess, best, skill }: ReviewedTurn): string {
  if (skill === null || best === null) return 'Not graded: no word of the bank fitted';
  if (guess === best) return "Perfect: the solver's own choice";
  if (skill === 0) return `Perfect: as good as ${best.toUpperCase()}`;
  return `${grade(SKILL, skill)}: ${guesses(skill)} behind ${best.toUpperCase()}`;
}

/** A turn's luck in plain words, as in `Lucky: the colours saved 0.40 guesses`. */
export function describeLuck({ luck }: ReviewedTurn): string {
  if (luck === null) return 'Not graded: the answer is not in the bank';
  if (luck === 0) return 'Even: the colours were as good as expected';
  if (luck > 0) return `${grade(LUCK, luck)}: the colours saved ${guesses(luck)}`;
  return `${grade(BAD_LUCK, -luck)}: the colours cost ${guesses(-luck)}`;
}

/** What a turn did to the words that fit, as in `3 words left of 24`. */
export function describeWordsLeft(turn: ReviewedTurn): string {
  const before = counted(turn.wordsBefore, 'word');
  if (isWin(turn)) return `solved, with ${before} to choose from`;
  return `${counted(turn.wordsLeft, 'word')} left of ${formatNumber(turn.wordsBefore)}`;
}

/** The whole game's skill and luck in one sentence. */
export function describeGame(turns: readonly ReviewedTurn[]): string {
  const total = (mark: 'skill' | 'luck') =>
    hundredths(turns.reduce((sum, turn) => sum + (turn[mark] ?? 0), 0));
  const [skill, luck] = [total('skill'), total('luck')];
  const play = skill === 0 ? 'nothing' : guesses(skill);
  const fortune =
    luck === 0 ? 'was even' : `${luck > 0 ? 'saved' : 'cost'} ${guesses(Math.abs(luck))}`;
  return `In all, the play gave up ${play} and luck ${fortune}.`;
}

function grade(scale: Scale, size: number): string {
  return scale.find(([from]) => size >= from)![1];
}

function guesses(number: number): string {
  return `${number.toFixed(2)} guesses`;
}

/** Marks are rounded as they are shown, so that guesses which look equal are equal. */
function hundredths(number: number): number {
  // The order of a sum can move its last bits across a rounding boundary, so those go first.
  return Math.round(Number((100 * number).toFixed(6))) / 100 + 0;
}
