import { InputError } from '../common/errors';
import { quote } from '../common/wording';

/** How a game's words are written. By default, that is with the letters from A to Z. */
export interface Writing {
  /** The letters in a word. */
  readonly length: number;
  /** Every letter that can be typed, in lower case. */
  readonly alphabet?: string;
  /** For upper and lower case. */
  readonly locale?: string;
  readonly accents?: 'keep' | 'fold';
  /** Groups of letters that count as the first of their group. */
  readonly sameLetters?: readonly string[];
}

/** All that tells one game from another. No other code asks which game it is. */
export interface Game extends Writing {
  readonly id: string;
  readonly name: string;
  readonly boards: number;
  readonly turns: number;
  /** The day of puzzle number 0. Empty if the days have no number. */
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
  /** The words that may be guessed, sorted. A game without them is played with the word bank. */
  readonly words?: readonly string[];
  /** Those of `words` that are likely to be the answer. */
  readonly answers?: readonly string[];
  /** For each of `words`, its weight by its count, if the lists have counts. */
  readonly weights?: readonly number[];
  /** Labels and selectors of controls that the bot may press. */
  readonly press?: readonly string[];
  /** The file that the game was read from, and what was doubtful in its lists. */
  readonly source?: { readonly file: string; readonly notes: readonly string[] };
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

export function isBuiltIn({ id }: Pick<Game, 'id'>): boolean {
  return GAMES.some((game) => game.id === id);
}

/** The game with this id, in either case. */
export function parseGame(text: string, games = GAMES): Game {
  const game = games.find(({ id }) => id === text.trim().toLowerCase());
  if (game) return game;
  const ids = games.map(({ id }) => id).join(', ');
  throw new InputError(`${quote(text)} is not a game; choose from ${ids}.`);
}

/** The game as a page needs it, which is without its long lists. */
export function withoutLists(game: Game): Game {
  const copy = { ...game };
  for (const field of ['words', 'answers', 'weights', 'source'])
    Reflect.deleteProperty(copy, field);
  return copy;
}
