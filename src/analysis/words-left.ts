import { counted, formatNumber } from '../common/wording';
import { COLOUR_NAMES } from '../game/colours';
import type { Game } from '../game/games';
import { ORDINALS } from '../game/hard-mode';
import { capitals } from '../game/letters';
import { clueAgainstWord } from '../solver/conflict';
import { describeFact, singleTileCorrections } from '../solver/contradiction';
import { patternFor } from '../solver/pattern';
import type { Candidate } from '../solver/prior';
import type { Adviser, PastUse } from './adviser';
import { isBlank, onBoard, type Clues } from './clues';

/** A word is likely when it has at least this share of the likeliest word's chance. */
const LIKELY_SHARE = 0.1;

export interface ShownWord extends Candidate, PastUse {
  readonly isLikely: boolean;
}

/** The words of the bank that fit one board. */
export interface WordsLeft {
  /** The source of the regular expression that the answer matches. */
  readonly pattern: string;
  readonly solved: boolean;
  /** Every word that fits, likeliest first. Not for showing: see `shown`. */
  readonly candidates: readonly Candidate[];
  readonly likelyCount: number;
  /** As in `24 words, 4 likely`. */
  readonly summary: string;
  /** The words to list: none before the first clue, and no offensive one while others fit. */
  readonly shown: readonly ShownWord[];
}

/** What is left on each board. It is quick, because it searches for no guess. */
export function wordsLeft(adviser: Adviser, clues: Clues, maxShown = Infinity): WordsLeft[] {
  const { offensive } = adviser.options.lexicon;
  return adviser.solver.boards(clues).map(({ pattern, candidates, solved }) => {
    const min = LIKELY_SHARE * (candidates[0]?.probability ?? 0);
    const likelyCount = candidates.findLastIndex(({ probability }) => probability >= min) + 1;
    const listable = isBlank(clues) ? [] : candidates;
    const polite = listable.filter(({ word }) => !offensive.has(word));
    const shown = (polite.length > 0 ? polite : listable).slice(0, maxShown).map((candidate) => ({
      ...candidate,
      isLikely: candidate.probability >= min,
      ...adviser.pastUseOf(candidate.word),
    }));
    const summary = describeCount(candidates.length, likelyCount);
    return { pattern: pattern.source, solved, candidates, likelyCount, summary, shown };
  });
}

/** Whether no word of the bank fits a board that is still open. */
export function isDeadEnd({
  solved,
  candidates,
}: Pick<WordsLeft, 'solved' | 'candidates'>): boolean {
  return !solved && candidates.length === 0;
}

function describeCount(count: number, likelyCount: number): string {
  if (count <= 1) return counted(count, 'word');
  const all = count === 2 ? 'both' : 'all';
  return `${counted(count, 'word')}, ${likelyCount === count ? all : formatNumber(likelyCount)} likely`;
}

/** For each open board that no word of the bank fits: a sentence, with the tile to check first. */
export function describeDeadEnds(adviser: Adviser, clues: Clues): string[] {
  const { words, classic } = adviser.options.lexicon;
  return adviser.solver.boards(clues).flatMap((state, board) => {
    if (!isDeadEnd(state)) return [];
    const rows = clues.boards[board]!;
    const answers = clues.facts?.length ? [] : words.filter((word) => classic.has(word));
    const [correction] = singleTileCorrections(rows, answers)
      .filter(({ fitting }) => fitting.length > 0)
      .sort((one, other) => other.fitting.length - one.fitting.length);
    const letter =
      correction &&
      capitals(rows[correction.row]!.guess[correction.position]!, adviser.options.game);
    const advice = correction
      ? `Check row ${correction.row + 1}: some would if its ${ORDINALS[correction.position]} letter, ${letter}, were ${COLOUR_NAMES[correction.colour]}`
      : 'Check the colours';
    return onBoard(clues.boards, board, `No word of the bank fits. ${advice}.`);
  });
}

/**
 * The clue that keeps a guess from being an answer, as in `row 1 showed that the word has no E`.
 * Undefined if the guess fits a board. With several boards, it is about the one with fewest words.
 */
export function ignoredClue(
  game: Game,
  { boards, facts = [] }: Clues,
  left: readonly WordsLeft[],
  guess: string,
): string | undefined {
  const open = [...boards.keys()].filter((board) => !left[board]!.solved);
  if (open.length === 0 || open.some((board) => RegExp(left[board]!.pattern).test(guess))) return;
  const countOn = (board: number) => left[board]!.candidates.length;
  const board = open.sort((one, other) => countOn(one) - countOn(other))[0]!;
  const rows = boards[board]!;
  const clues = rows.map((row) => clueAgainstWord(row, guess, game));
  const row = clues.findIndex(Boolean);
  const place = boards.length > 1 ? ` of board ${board + 1}` : '';
  if (row >= 0) return `row ${row + 1}${place} showed that ${clues[row]}`;
  const fact = facts.find((each) => !patternFor(game, [], [each]).test(guess));
  return `you gave ${describeFact(fact!, game)}`;
}
