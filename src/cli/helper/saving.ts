// A player's own finished game: which day it fits, saving it, and keeping its marks current.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../common/errors';
import { boardsOf, guessesOf, isWon, type Boards } from '../../game/boards';
import { today } from '../../game/calendar';
import { WORDLE } from '../../game/games';
import { capitals } from '../../game/letters';
import { outdatedGames, regrade, saveOwnGame, type OwnGame } from '../../record/node/own-games';
import { knownHistory } from '../shared/inputs';
import { note } from '../shared/output';
import { progressBar } from '../shared/progress';

/** A game takes about a third of a second. */
const MIN_GAMES_FOR_BAR = 5;

export interface Played {
  readonly boards: Boards;
  readonly answers: readonly string[] | undefined;
}

/** The game with its day's answer, if the history has that. `isGuessed` if the last word stood in for it. */
export function withKnownAnswer(
  { isGuessed, ...played }: Played & { isGuessed: boolean },
  { game, history, date }: OwnGame,
  options: { readonly date?: unknown; readonly save?: boolean },
): Played {
  const known = history.find((each) => each.date === date)?.word;
  if (!known) return played;
  const guesses = guessesOf(played.boards);
  const theirs = { boards: boardsOf(guesses, [known]), answers: [known] };
  const fits =
    isDeepStrictEqual(theirs.boards, played.boards) && (played.answers?.[0] ?? known) === known;
  // Today's answer is neither used nor named while the player may still be looking for it. A game
  // that does not fit it may be another day's.
  const isAnswerSecret =
    date >= today() && (guesses.length < game.turns || !(fits || options.date));
  if (fits) return isAnswerSecret ? played : theirs;

  const overrulesLastGuess = isGuessed && !isAnswerSecret && !guesses.includes(known);
  const what = `answer of ${date} was ${isAnswerSecret ? 'another word' : capitals(known, game)}`;
  if (overrulesLastGuess) {
    const overrule = options.save ? '' : `, or add --answer ${guesses.at(-1)}`;
    note(`Note: the ${what}, so this game is not won. If it was, check --date${overrule}.`);
    return theirs;
  }
  const mayBeLost = isGuessed && isAnswerSecret && guesses.length === game.turns;
  const ifLost = mayBeLost ? ", or add --date today if you lost today's game" : '';
  if (options.save)
    throw new InputError(`The ${what}, so this game cannot be saved; check --date${ifLost}.`);
  note(`Note: the ${what}, which does not fit this game. Check --date${ifLost}.`);
  return played;
}

/** Throws an `InputError` for a game that cannot be saved. `howToAnswer` says how to give a lost game's answer. */
export function checkSavable(
  { game, date }: OwnGame,
  { boards, answers }: Played,
  howToAnswer: string,
): void {
  if (date > today())
    throw new InputError(`${date} is still to come, so its game cannot be saved; check --date.`);
  if (date < game.firstDate)
    throw new InputError(`${game.name} began on ${game.firstDate}; check --date.`);
  if (isWon(boards)) return;
  if (guessesOf(boards).length < game.turns)
    throw new InputError('This game is not finished, so it cannot be saved; give all its guesses.');
  if (!answers)
    throw new InputError(`The bot needs the answer of a lost game to play it too; ${howToAnswer}.`);
}

export function save(own: OwnGame, { boards, answers }: Played): void {
  const found = answers ?? boards.map((rows) => rows.at(-1)!.guess);
  const { file, hasReplaced } = saveOwnGame(own, boards, found);
  const instead = hasReplaced ? ", in place of that day's earlier game" : '';
  const flag = own.game === WORDLE ? '' : ` --game ${own.game.id}`;
  note(`Saved as ${file}${instead}; "fivegreen stats --mine${flag}" shows your record.`);
}

/** Grades saved games again where the past answers have changed, in this file or the usual ones. */
export function updateMarks(file?: string): void {
  const bar = progressBar('Grading your games with the new past answers');
  noteFailure('your games keep their old marks', () => {
    const { history } = knownHistory(file);
    outdatedGames(history).forEach((day, at, days) => {
      noteFailure(`your game of ${day.date} keeps its old marks`, () => regrade(day, history));
      if (days.length >= MIN_GAMES_FOR_BAR) bar.update(at + 1, days.length);
    });
  });
  bar.finish();
}

function noteFailure(outcome: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`Note: ${outcome}. ${error.message}`);
  }
}
