// A person's own games. They are a record like the bot's, in their data folder.
import path from 'node:path';
import { createAdviser } from '../../analysis/adviser';
import { review } from '../../analysis/review';
import { seededRandom } from '../../common/random';
import { loadLexicon } from '../../files/package-files';
import { userFolder } from '../../files/user-folder';
import { boardsOf, guessesOf, isWon, type Boards } from '../../game/boards';
import { WORDLE } from '../../game/games';
import { Player } from '../../solver/player';
import type { UsedWord } from '../../solver/prior';
import type { GameSolverOptions } from '../../solver/solver';
import { dayFrom, type DayRecord } from '../day-record';
import { readResultFiles, readResults, writeDay } from './results';

export interface OwnGame extends Pick<GameSolverOptions, 'game' | 'lexicon'> {
  readonly date: string;
  readonly hard: boolean;
  readonly history: readonly UsedWord[];
  /** Whether it is graded as for a player who remembers no past answer. The bot still does. */
  readonly forgetsHistory?: boolean | undefined;
}

/** Keeps a finished game in place of any earlier one of its day. */
export function saveOwnGame(
  own: OwnGame,
  boards: Boards,
  answers: readonly string[],
): { file: string; hasReplaced: boolean } {
  const { game, date, hard } = own;
  const savedFile = () => readResultFiles(userFolder(), game, [date]).findLast(({ day }) => day);
  const hasReplaced = savedFile() !== undefined;
  const marks = marksOf(own, boards, answers);
  writeDay(
    userFolder(),
    dayFrom({ game, date, hard, attempts: [boards], review: { ...marks, bot: marks.bot! } }),
  );
  return { file: path.join(userFolder(), savedFile()!.path), hasReplaced };
}

/** The saved Wordles that were graded with other past answers than these, unless it was with more. */
export function outdatedGames(history: readonly UsedWord[]): DayRecord[] {
  const knownBefore = summariser(history);
  return readResults(userFolder(), WORDLE).days.filter(({ date, review }) => {
    if (!review) return false;
    const now = knownBefore(date);
    return now.pastAnswers >= (review.pastAnswers ?? 0) && now.checksum !== (review.checksum ?? 0);
  });
}

/** Grades a saved Wordle again, and has the bot play it again if its answer is on record. */
export function regrade(day: DayRecord, history: readonly UsedWord[]): void {
  const { game, date, hard = false } = day;
  const [boards, old] = [day.attempts[0]!, day.review!];
  const won = [boards, old.bot].find(isWon);
  const own = { game, lexicon: loadLexicon(), date, hard, history };
  const answers = won && guessesOf(won).slice(-1);
  const marks = marksOf({ ...own, forgetsHistory: old.forgetsHistory }, boards, answers);
  writeDay(userFolder(), { ...day, review: { ...old, ...marks, bot: marks.bot ?? old.bot } });
}

function marksOf(own: OwnGame, boards: Boards, answers: readonly string[] | undefined) {
  const { forgetsHistory, ...options } = own;
  const judge = createAdviser(forgetsHistory ? { ...options, history: [] } : options);
  const { skill, luck, botBoards } = review(judge, boards, { answers });
  const bot =
    forgetsHistory && answers ? boardsOf(new Player(options).playOut(answers), answers) : botBoards;
  const known = summariser(own.history)(own.date);
  return { skill, luck, bot, ...known, ...(forgetsHistory && { forgetsHistory }) };
}

/** Returns a function that sums up the past answers before a date, in whatever order they come. */
function summariser(history: readonly UsedWord[]) {
  const hashes = new Map<string, number>();
  for (const { date, word } of history) {
    const hash = Math.floor(2 ** 32 * seededRandom(`${date} ${word}`)());
    if (date) hashes.set(date, (hashes.get(date) ?? 0) + hash);
  }
  const days = [...hashes];
  return (today: string) => {
    const earlier = days.filter(([date]) => date < today);
    const checksum = earlier.reduce((sum, [, hash]) => sum + hash, 0);
    return { pastAnswers: earlier.length, checksum };
  };
}
