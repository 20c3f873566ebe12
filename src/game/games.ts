import { InputError } from '../common/errors';
import { quote } from '../common/wording';

/** All that tells one game from another. No other code asks which game it is. */
export interface Game {
  readonly id: string;
  readonly name: string;
  /** The letters in a word. */
  readonly length: number;
  readonly boards: number;
  readonly turns: number;
  /** The day of puzzle number 0. */
  readonly firstDate: string;
  /** The live page. A game without one is played only at an address that is given. */
  readonly url?: string;
  readonly hasHardMode: boolean;
  /** Whether an editor picks the answers, so that past ones say something about the next. */
  readonly usesPastAnswers: boolean;
  /** The game's own folder within `results/` and `screenshots/`. Empty for their top level. */
  readonly folder: string;
  /** The text that players share. `shareText` fills in the names in braces. */
  readonly share: string;
}

export const WORDLE: Game = {
  id: 'wordle',
  name: 'Wordle',
  length: 5,
  boards: 1,
  turns: 6,
  firstDate: '2021-06-19',
  url: 'https://www.nytimes.com/games/wordle/index.html',
  hasHardMode: true,
  usesPastAnswers: true,
  folder: '',
  share: 'Wordle {formattedNumber} {score}\n\n{squares}',
};

export const DORDLE: Game = {
  id: 'dordle',
  name: 'Dordle',
  length: 5,
  boards: 2,
  turns: 7,
  firstDate: '2022-01-24',
  hasHardMode: false,
  usesPastAnswers: false,
  folder: 'dordle',
  share: 'Daily Dordle #{number}\n{marks}',
};

export const QUORDLE: Game = {
  id: 'quordle',
  name: 'Quordle',
  length: 5,
  boards: 4,
  turns: 9,
  firstDate: '2022-01-24',
  url: 'https://www.merriam-webster.com/games/quordle/#/',
  hasHardMode: false,
  usesPastAnswers: false,
  folder: 'quordle',
  share: '🙂 Daily Quordle {number}\n{marks}\nm-w.com/games/quordle/',
};

export const OCTORDLE: Game = {
  id: 'octordle',
  name: 'Octordle',
  length: 5,
  boards: 8,
  turns: 13,
  firstDate: '2022-01-24',
  url: 'https://www.merriam-webster.com/games/octordle/daily',
  hasHardMode: false,
  usesPastAnswers: false,
  folder: 'octordle',
  share: 'Daily Octordle #{number}\n{marks}\nScore: {sumOfTurns}',
};

export const GAMES: readonly Game[] = [WORDLE, DORDLE, QUORDLE, OCTORDLE];

/** The game with this id, in either case. */
export function parseGame(text: string): Game {
  const game = GAMES.find(({ id }) => id === text.trim().toLowerCase());
  if (game) return game;
  const ids = GAMES.map(({ id }) => id).join(', ');
  throw new InputError(`${quote(text)} is not a game; choose from ${ids}.`);
}

/** Games with commas or spaces between them, each once, in the order given. */
export function parseGames(text: string): Game[] {
  const ids = text.split(/[\s,]+/).filter(Boolean);
  return [...new Set((ids.length > 0 ? ids : [text]).map(parseGame))];
}
