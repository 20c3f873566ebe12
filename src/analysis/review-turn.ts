// One guess of a game, graded.
import { boardsAfter, guessesOf, isWon, type Boards } from '../game/boards';
import { coloursOf, type Row } from '../game/colours';
import type { Candidate } from '../solver/prior';
import type { Forecast, Rating } from '../solver/strategies/strategy';
import { FEW_SUGGESTIONS, type Adviser, type PastUse } from './adviser';
import type { Clues } from './clues';
import { gapBetween } from './grades';
import { ignoredClue, isDeadEnd, wordsLeft, type WordsLeft } from './words-left';

/** Words are listed when there are no more than this. */
const MAX_LISTED_WORDS = 10;
/** A mark comes from past answers when forgetting them gains this many guesses. */
const NOTABLE_GAP = 0.05;

/** What one guess did on one board that was still open. */
export interface ReviewedBoard {
  /** The board's place in the game, from 0. */
  readonly board: number;
  readonly colours: string;
  readonly wordsBefore: number;
  readonly wordsLeft: number;
  readonly likelyLeft: number;
  /** The words left if they are few, or else the likely ones if those are. None is offensive. */
  readonly words: readonly string[];
}

/** The figures behind a turn's marks. */
export interface Ratings {
  readonly played: Rating;
  readonly best: Rating;
  /** The best everyday word, when `best` is obscure. */
  readonly everyday: Rating | undefined;
}

/** One guess and its marks. They are `null` once no word of the bank fits the colours. */
export interface ReviewedTurn extends Row, PastUse {
  /** How many words of the bank fitted before the guess, on all open boards together. */
  readonly wordsBefore: number;
  /** How many still fitted after it. */
  readonly wordsLeft: number;
  /** What the solver would have played. */
  readonly best: string | null;
  /** The expected guesses given up by not playing `best`: 0 is perfect, and more is worse. */
  readonly skill: number | null;
  /** The expected guesses that the colours saved, against this guess's average: below 0 is bad. */
  readonly luck: number | null;
  readonly boards: readonly ReviewedBoard[];
  /** The clue that kept the guess from being an answer. */
  readonly ignoredClue: string | null;
  readonly ratings: Ratings | null;
  /** How the game stood once the colours showed. Like the ratings, it counts this guess. */
  readonly outcome: Forecast | null;
  /** Why another guess was better, when one board was open and few words were left. */
  readonly comparison: Comparison | null;
  /** When the mark comes from past answers: the figures without them, and those that fitted if few did. */
  readonly withoutHistory: (Ratings & { readonly usedWords: readonly string[] }) | null;
}

/** The words before a guess, and the groups into which it and its rival split them by colours. */
export interface Comparison {
  readonly words: readonly Candidate[];
  readonly played: readonly (readonly string[])[];
  readonly rival: readonly (readonly string[])[];
}

/** Grades a turn, counted from 0, by what could be known when it was played. */
export function reviewTurn(adviser: Adviser, game: Boards, turn: number): ReviewedTurn {
  const judge = adviser.judge();
  const guess = guessesOf(game)[turn]!;
  const [before, after] = [boardsAfter(game, turn), boardsAfter(game, turn + 1)];
  const leftBefore = wordsLeft(judge, { boards: before });
  const ratings = ratingsOf(judge, { boards: before }, guess);
  const outcome = ratings && outcomeOf(judge, before, after);
  const boards = wordsLeft(judge, { boards: after }).flatMap((left, board) => {
    const row = game[board]![turn];
    if (!row) return [];
    const wordsBefore = leftBefore[board]!.candidates.length;
    const counts = { wordsBefore, wordsLeft: left.candidates.length, likelyLeft: left.likelyCount };
    return { board, colours: row.colours, ...counts, words: fewWords(judge, left) };
  });
  return {
    guess,
    colours: game.map((rows) => rows[turn]?.colours ?? '').join('/'),
    wordsBefore: boards.reduce((sum, board) => sum + board.wordsBefore, 0),
    wordsLeft: boards.reduce((sum, board) => sum + board.wordsLeft, 0),
    best: ratings?.best.word ?? null,
    // A guess can beat the solver's, which also has to keep every word winnable.
    skill: ratings && Math.max(0, gapBetween(ratings.played, ratings.best)),
    luck: outcome && gapBetween(ratings.played, outcome),
    boards,
    ignoredClue: ignoredClue(judge.options.game, { boards: before }, leftBefore, guess) ?? null,
    ...judge.pastUseOf(guess),
    ratings,
    outcome,
    comparison: ratings && comparisonOf(judge, leftBefore, ratings),
    withoutHistory: ratings && withoutHistory(judge, before, leftBefore[0]!, ratings),
  };
}

function comparisonOf(
  judge: Adviser,
  left: readonly WordsLeft[],
  ratings: Ratings,
): Comparison | null {
  const [open, ...others] = left.filter(({ solved }) => !solved);
  const few = fewWords(judge, open!);
  if (others.length > 0 || few.length < 2 || gapOf(ratings) <= 0) return null;
  const split = ({ word: guess }: Rating) => {
    const colours = few.map((word) => coloursOf(guess, word));
    return [...new Set(colours)].map((group) => few.filter((_, at) => colours[at] === group));
  };
  const words = open!.candidates.filter(({ word }) => few.includes(word));
  return { words, played: split(ratings.played), rival: split(rivalOf(ratings)) };
}

function withoutHistory(
  judge: Adviser,
  boards: Boards,
  { candidates }: WordsLeft,
  ratings: Ratings,
) {
  const used = candidates
    .map(({ word }) => word)
    .filter((word) => judge.pastUseOf(word).isOldAnswer);
  if (used.length === 0 || gapOf(ratings) < NOTABLE_GAP) return null;
  const forgetful = ratingsOf(judge.forgetfulJudge()!, { boards }, ratings.played.word)!;
  const isNotable = gapOf(ratings) - Math.max(0, gapOf(forgetful)) >= NOTABLE_GAP;
  return isNotable
    ? { ...forgetful, usedWords: used.length <= MAX_LISTED_WORDS ? used : [] }
    : null;
}

/** The guesses that the played word gave up against its rival. */
export function gapOf(ratings: Ratings): number {
  return gapBetween(ratings.played, rivalOf(ratings));
}

/** The guess that a person's is measured against. Nobody is expected to find an obscure word. */
export function rivalOf({ best, everyday }: Ratings): Rating {
  return everyday && everyday.expectedTurns >= best.expectedTurns ? everyday : best;
}

export function ratingsOf(judge: Adviser, clues: Clues, guess: string): Ratings | null {
  if (judge.solver.boards(clues).some(isDeadEnd)) return null;
  const rate = (word: string) => judge.solver.rate(clues, word)!;
  const played = rate(guess);
  const best = rate(judge.solver.suggest(clues, { most: FEW_SUGGESTIONS })[0]!.word);
  const everyday = judge.everydayInstead(clues);
  return { played, best, everyday: everyday && rate(everyday.word) };
}

function outcomeOf(judge: Adviser, before: Boards, after: Boards): Forecast | null {
  if (isWon(after)) return { expectedTurns: 1, turnsToPlay: 1, winChance: 1 };
  const boards = { boards: after };
  if (judge.solver.boards(boards).some(isDeadEnd)) return null;
  const guesses = guessesOf(after);
  // A lost game costs what a last guess that is known to be wrong would.
  if (guesses.length === judge.options.game.turns) {
    const { expectedTurns } = judge.solver.rate({ boards: before }, guesses[0]!)!;
    return { expectedTurns, turnsToPlay: 1, winChance: 0 };
  }
  const next = judge.solver.rate(
    boards,
    judge.solver.suggest(boards, { most: FEW_SUGGESTIONS })[0]!.word,
  )!;
  const { expectedTurns, turnsToPlay, winChance } = next;
  return { expectedTurns: expectedTurns + 1, turnsToPlay: turnsToPlay + 1, winChance };
}

function fewWords({ options }: Adviser, { solved, shown }: WordsLeft): string[] {
  const polite = solved ? [] : shown.filter(({ word }) => !options.lexicon.offensive.has(word));
  const lists = [polite, polite.filter(({ isLikely }) => isLikely)];
  return (lists.find((list) => list.length <= MAX_LISTED_WORDS) ?? []).map(({ word }) => word);
}
