import { InputError } from '../common/errors';
import { counted } from '../common/wording';
import { boardsOf, guessesOf, type Boards } from './boards';
import { coloursOf } from './colours';
import type { Game } from './games';
import { hardModeRule } from './hard-mode';
import { capitals } from './letters';

/** The boards of a game with these guesses and answers, one for each board. */
export function replay(game: Game, guesses: readonly string[], answers: readonly string[]): Boards {
  checkAnswers(game, answers);
  const boards = boardsOf(guesses, answers);
  const played = guessesOf(boards).length;
  if (played === guesses.length) return boards;
  throw new InputError(`${nameOf(game, guesses, played)} comes after the win; leave it out.`);
}

/** Throws an `InputError` if the rules allow no such game, or if these were not its answers. */
export function checkPlayable(
  game: Game,
  boards: Boards,
  { hard, answers }: { hard: boolean; answers?: readonly string[] | undefined },
): void {
  const guesses = guessesOf(boards);
  if (guesses.length > game.turns) {
    throw new InputError(`${game.name} has at most ${game.turns} guesses, not ${guesses.length}.`);
  }
  guesses.forEach((guess, turn) => {
    const complaint = hard && hardModeRule(boards[0]!.slice(0, turn), [], game)(guess);
    if (!complaint) return;
    throw new InputError(
      `${nameOf(game, guesses, turn)} is not allowed in hard mode: ${complaint}.`,
    );
  });
  if (!answers) return;
  checkAnswers(game, answers);
  answers.forEach((answer, board) => {
    const turn = boards[board]!.findIndex((row) => row.colours !== coloursOf(row.guess, answer));
    if (turn < 0) return;
    const place = game.boards > 1 ? ` on board ${board + 1}` : '';
    throw new InputError(
      `${nameOf(game, guesses, turn)} gets ${coloursOf(guesses[turn]!, answer)}${place} if the answer is ${capitals(answer, game)}; check the colours and the answer.`,
    );
  });
}

/** Throws an `InputError` unless there is one answer for each board, and they all differ. */
export function checkAnswers(game: Game, answers: readonly string[]): void {
  if (answers.length !== game.boards) {
    throw new InputError(
      `${game.name} has ${counted(game.boards, 'answer')}, not ${answers.length}; give one for each board.`,
    );
  }
  const repeated = answers.find((answer, board) => answers.indexOf(answer) < board);
  if (repeated) {
    throw new InputError(
      `${capitals(repeated, game)} is the answer of two boards; give each a different word.`,
    );
  }
}

function nameOf(game: Game, guesses: readonly string[], turn: number): string {
  return `Guess ${turn + 1}, ${capitals(guesses[turn]!, game)},`;
}
