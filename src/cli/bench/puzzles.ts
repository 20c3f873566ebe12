// Which games `bench` plays.
import { randomPuzzles } from '../../analysis/bench';
import type { Puzzle } from '../../analysis/bench';
import { InputError } from '../../common/errors';
import { formatNumber } from '../../common/wording';
import { loadLexicon } from '../../files/package-files';
import type { Game } from '../../game/games';
import type { UsedWord } from '../../solver/prior';
import { readPuzzles } from './puzzle-file';

export const USUAL_GAMES = 100;
const MOST_GAMES = 1_000_000;

export interface PuzzleOptions {
  readonly game: Game;
  readonly games?: number;
  readonly answers?: string;
  readonly all?: boolean;
  readonly seed?: string;
  readonly history?: string;
  readonly forgetHistory?: boolean;
  readonly from?: string;
  readonly to?: string;
  readonly date?: string;
}

/** Throws an `InputError` for options that do not go with the game or with each other. */
export function checkPuzzleOptions(options: PuzzleOptions): void {
  const { game, games, answers, all, history, forgetHistory, from, to, date } = options;
  if (!game.usesPastAnswers && (history || forgetHistory || from || to || date)) {
    throw new InputError(
      `${game.name} draws its answers at random, whatever the day and its history; choose the games with --games or --answers.`,
    );
  }
  if (all && game.boards > 1) {
    throw new InputError(`${game.name} has too many games for --all; play some with --games.`);
  }
  if (date && !all && !games && !answers) {
    throw new InputError(
      '--date goes with --all, --games or --answers; choose the days to play with --from and --to.',
    );
  }
  if (games && games > MOST_GAMES) {
    throw new InputError(`--games is over the limit of ${formatNumber(MOST_GAMES)}; play fewer.`);
  }
}

export function puzzlesFor(options: PuzzleOptions, history: readonly UsedWord[]): Puzzle[] {
  const { game, games, answers, all, seed = '1' } = options;
  if (answers) return readPuzzles(answers, game);
  if (all) return loadLexicon().words.map((word) => ({ answers: [word] }));
  if (!games && game.usesPastAnswers) return daysToPlay(history, options);
  return randomPuzzles(game, loadLexicon(), games ?? USUAL_GAMES, seed);
}

function daysToPlay(history: readonly UsedWord[], { from, to }: PuzzleOptions): Puzzle[] {
  if (from && to && from > to) {
    throw new InputError(`--from ${from} is after --to ${to}; swap them.`);
  }
  const days = history.flatMap(({ date, word }) => (date ? [{ date, answers: [word] }] : []));
  if (days.length === 0) {
    throw new InputError(
      'There are no days to play; give --history a file of answers with dates, or use --all or --games.',
    );
  }
  const chosen = days.filter(({ date }) => date >= (from ?? date) && date <= (to ?? date));
  if (chosen.length > 0) return chosen;
  const dates = days.map(({ date }) => date).sort();
  throw new InputError(
    `The history has none of those days; choose some from ${dates[0]} to ${dates.at(-1)}.`,
  );
}
