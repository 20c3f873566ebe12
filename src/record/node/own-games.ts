// A person's own games. They are a record like the bot's, in their data folder.
import path from 'node:path';
import type { Review } from '../../analysis/review';
import { userFolder } from '../../files/user-folder';
import { boardsOf } from '../../game/boards';
import { Player } from '../../solver/player';
import type { GameSolverOptions } from '../../solver/solver';
import { dayFrom } from '../day-record';
import { readResultFiles, writeDay } from './results';

/** Keeps a finished game in place of any earlier one of its day. */
export function saveOwnGame(
  review: Review,
  options: GameSolverOptions & { date: string; hard: boolean },
): { file: string; hasReplaced: boolean } {
  const { game, date, hard } = options;
  const { skill, luck, boards } = review;
  const answers = review.answers as readonly string[];
  // The review's own bot may have had another strategy, or no past answers.
  const bot = boardsOf(new Player(options).playOut(answers), answers);
  const savedFile = () => readResultFiles(userFolder(), game, [date]).findLast(({ day }) => day);
  const hasReplaced = savedFile() !== undefined;
  writeDay(
    userFolder(),
    dayFrom({ game, date, hard, attempts: [boards], review: { skill, luck, bot } }),
  );
  return { file: path.join(userFolder(), savedFile()!.path), hasReplaced };
}
