import type { Option } from 'commander';
import { InputError } from '../../common/errors';
import { counted } from '../../common/wording';
import type { Game } from '../../game/games';
import { parseWords } from '../../game/parse';
import { parsedOption } from './options';

/** `--answer`, whose value is a list: a word for each board, with commas or spaces between. */
export function answersOption(help: string): Option {
  return parsedOption('--answer <words>', help, parseWords);
}

/** Throws an `InputError` unless there is a different word for each board of the game. */
export function checkAnswers(game: Game, answers: readonly string[]): void {
  if (answers.length !== game.boards) {
    const fix = game.boards > 1 ? 'give one for each board, with commas' : 'give one, or a --game';
    throw new InputError(
      `--answer: ${game.name} has ${counted(game.boards, 'answer')}, not ${answers.length}; ${fix}.`,
    );
  }
  const repeated = answers.find((answer, board) => answers.indexOf(answer) < board);
  if (repeated) {
    throw new InputError(
      `--answer: ${repeated.toUpperCase()} is there twice; give each board a different word.`,
    );
  }
}
