// Which games `bench` plays.
import { randomPuzzles, type Puzzle } from '../../analysis/bench';
import { InputError, withErrorPrefix } from '../../common/errors';
import { formatNumber, quote } from '../../common/wording';
import { lexiconOf } from '../../files/game-lexicon';
import { readText } from '../../files/read-text';
import { parseWordList } from '../../files/word-list';
import { formatOf, parseJson } from '../../files/lists/format';
import { findHeader, holdsData, linesOf, type Line } from '../../files/lists/table';
import type { Game } from '../../game/games';
import { isWord, normalised } from '../../game/letters';
import { parseWord } from '../../game/parse';
import { checkAnswers } from '../../game/replay';
import type { UsedWord } from '../../solver/prior';
import type { SolverFlags } from '../shared/command';
import { note } from '../shared/output';

export const USUAL_GAMES = 100;
const MAX_GAMES = 1_000_000;

export interface PuzzleOptions extends SolverFlags {
  readonly games?: number;
  readonly answers?: string;
  readonly all?: boolean;
  readonly seed?: string;
  readonly forgetHistory?: boolean;
  readonly from?: string;
  readonly to?: string;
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
  if (games && games > MAX_GAMES) {
    throw new InputError(`--games is over the limit of ${formatNumber(MAX_GAMES)}; play fewer.`);
  }
}

export function puzzlesFor(options: PuzzleOptions, history: readonly UsedWord[]): Puzzle[] {
  const { game, games, answers, all, seed = '1' } = options;
  if (answers) return readPuzzles(answers, game);
  if (all) return lexiconOf(game).words.map((word) => ({ answers: [word] }));
  if (!games && game.usesPastAnswers) return daysToPlay(history, options);
  return randomPuzzles(game, lexiconOf(game), games ?? USUAL_GAMES, seed);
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

const MAX_GAMES_MEGABYTES = 8;
const SEPARATORS = /[\s,;|"'“”‘’\u200b\ufeff]+/;

/**
 * A game a row, with commas or the like between its answers. Numbers, dates and comments are
 * passed over. So are the rows above the first game, with a note.
 */
export function readPuzzles(file: string, game: Game): Puzzle[] {
  const text = readText(file, MAX_GAMES_MEGABYTES);
  const puzzles: Puzzle[] = [];
  const header = findHeader(text);
  for (const line of withErrorPrefix(`In ${file}, `, () => linesIn(text, file, game))) {
    const fields = fieldsOf(line, game);
    if (fields.length === 0 || line.line === header?.line) continue;
    // `Games` and `Board 1,Board 2` have five-letter words, but are no games.
    const words = new Set(
      fields.filter((field) => isWord(field, game) && !/^(games|words)$/.test(field)),
    );
    if (puzzles.length === 0 && words.size <= fields.length / 2)
      note(`Note: line ${line.line} of ${file}, ${quote(line.text)}, is taken as a heading.`);
    else
      puzzles.push(withErrorPrefix(`${file}, line ${line.line}: `, () => puzzleOf(game, fields)));
  }
  if (puzzles.length > 0) return puzzles;
  throw new InputError(`${file} has no games; write one a line, with commas between its answers.`);
}

/** JSON has a game for each item of its array, and a dictionary or a program one for each word. */
function linesIn(text: string, file: string, game: Game): Line[] {
  const format = formatOf(text, file);
  if (format === 'text') return [...linesOf(text)].filter(holdsData);
  const json = format === 'json' ? parseJson(text) : undefined;
  const isList = Array.isArray(json) && json.flat().every((item) => typeof item === 'string');
  const games = isList ? json.map(String) : [...parseWordList(text, game, file).words.keys()];
  return games.map((each, at) => ({ line: at + 1, text: each }));
}

function fieldsOf({ text }: Line, game: Game): string[] {
  return normalised(text, game)
    .replace(/\s#(?!\d).*/, '')
    .split(SEPARATORS)
    .filter((field) => /\p{L}/u.test(field) || isWord(field, game));
}

function puzzleOf(game: Game, fields: readonly string[]): Puzzle {
  const answers = fields.map((field) => parseWord(field, game));
  checkAnswers(game, answers);
  return { answers };
}
