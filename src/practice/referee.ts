import { seededRandom } from '../common/random';
import { loadLexicon } from '../files/package-files';
import { boardsOf, isWon } from '../game/boards';
import { WORD_LENGTH } from '../game/colours';
import type { Game } from '../game/games';
import { livePageRule } from '../game/hard-mode';
import { gameOf } from './editions';
import type { Submission, Verdict } from './protocol';
import type { Scenario } from './scenario';

/** A different classic word for each board. The same seed always gives the same words. */
export function drawAnswers(game: Game, seed: string): string[] {
  const classic = [...loadLexicon().classic];
  const random = seededRandom(game.folder + seed);
  const answers = new Set<string>();
  while (answers.size < game.boards) answers.add(classic[Math.floor(random() * classic.length)]!);
  return [...answers];
}

function answersOf({ date, restarts }: Submission, scenario: Scenario): string[] {
  const game = gameOf(scenario);
  if (restarts > 0) return drawAnswers(game, `${date} ${restarts}`);
  return [scenario.answers?.[date] ?? scenario.answer ?? drawAnswers(game, date)].flat();
}

/** Why the submission's guess is not taken, if it is not. */
export function complaintAbout(submission: Submission, scenario: Scenario): string | undefined {
  const { guess, guesses, hard } = submission;
  if (guess === undefined) return undefined;
  if (guess.length < WORD_LENGTH) return 'Not enough letters';

  const answers = answersOf(submission, scenario);
  const { unknownWords = [], refusesAfter = Infinity } = scenario;
  const isWord = answers.includes(guess) || loadLexicon().words.includes(guess);
  if (!isWord || unknownWords.includes(guess) || guesses.length >= refusesAfter) {
    return 'Not in word list';
  }
  return hard ? livePageRule(boardsOf(guesses, answers)[0]!)(guess) : undefined;
}

/** Colours the guesses. The answers leave the server only when the game is over. */
export function judge(submission: Submission, scenario: Scenario): Verdict {
  const answers = answersOf(submission, scenario);
  const complaint = complaintAbout(submission, scenario);
  if (complaint) return { boards: boardsOf(submission.guesses, answers), complaint };

  const guesses = submission.guesses.concat(submission.guess ?? []);
  const boards = boardsOf(guesses, answers);
  const isOver = isWon(boards) || guesses.length >= gameOf(scenario).turns;
  return isOver ? { boards, answers } : { boards };
}
