import ownWords from 'virtual:own-words';
import pastAnswers from 'virtual:past-answers';
import wordlists from 'virtual:wordlists';
import { createAdviser, type Adviser } from '../../analysis/adviser';
import { bestGuesses, judgeIdea } from '../../analysis/best-guesses';
import type { Clues } from '../../analysis/clues';
import { draw } from '../../analysis/draw';
import { hintsFor } from '../../analysis/hints';
import { review } from '../../analysis/review';
import { describeDeadEnds, isDeadEnd, wordsLeft, type WordsLeft } from '../../analysis/words-left';
import { LruCache } from '../../common/lru-cache';
import { guessesOf } from '../../game/boards';
import { isBuiltIn, type Game } from '../../game/games';
import { ownLexicon, parseLexicon, type Lexicon, type OpenerMemory } from '../../solver/lexicon';
import type { StrategyName } from '../../solver/strategies/strategy';
import type { Drawing } from '../draw/link';

const MAX_SUGGESTIONS = 5;

const bank = parseLexicon(wordlists);
const ownLexicons = new LruCache<Lexicon>(Infinity);
const advisers = new LruCache<Adviser>(Infinity);

interface Settings {
  readonly game: Game;
  /** The puzzle's date. The solver ignores the answers of that day and later ones. */
  readonly date: string;
  readonly hard: boolean;
  readonly strategy: StrategyName;
  readonly common: boolean;
  readonly forgetHistory?: boolean;
}

export interface Question {
  readonly settings: Settings;
  readonly clues: Clues;
}

/** A page knows a game without its lists. */
function withWords(game: Game): { game: Game; lexicon: Lexicon } {
  if (isBuiltIn(game)) return { game, lexicon: bank };
  const own = ownWords[game.id]!;
  const remember: OpenerMemory = (key, search) =>
    (own.openers[key] ??= search()) as ReturnType<typeof search>;
  return { game: own, lexicon: ownLexicons.get(game.id, () => ({ ...ownLexicon(own), remember })) };
}

function adviserFor(settings: Settings): Adviser {
  const history = settings.forgetHistory ? [] : pastAnswers;
  const create = () => createAdviser({ history, ...settings, ...withWords(settings.game) });
  return advisers.get(JSON.stringify(settings), create);
}

export type BoardWords = ReturnType<typeof firstWords>;

/** Only what the page shows, because thousands of words take long to copy to it. */
function firstWords({ pattern, solved, summary, shown }: WordsLeft, max: number) {
  return { pattern, solved, summary, shown: shown.slice(0, max), hasMore: shown.length > max };
}

/** All that the pages ask of the solver. These run in a web worker: see `useJob`. */
export const jobs = {
  wordsLeft: ({ settings, clues, max }: Question & { readonly max: number }) => ({
    // One word beyond those shown tells that there are more.
    boards: wordsLeft(adviserFor(settings), clues, max + 1).map((board) => firstWords(board, max)),
    outsideBank: [...new Set(guessesOf(clues.boards))].filter(
      (word) => !withWords(settings.game).lexicon.words.includes(word),
    ),
  }),

  bestGuesses: ({ settings, clues }: Question) => ({
    ...bestGuesses(adviserFor(settings), clues, MAX_SUGGESTIONS),
    hasDeadEnd: adviserFor(settings).solver.boards(clues).some(isDeadEnd),
  }),

  hints: ({ settings, clues }: Question) => ({
    hints: hintsFor(adviserFor(settings), clues),
    deadEnds: describeDeadEnds(adviserFor(settings), clues),
  }),

  idea: ({ settings, clues, word }: Question & { readonly word: string }) =>
    judgeIdea(adviserFor(settings), clues, word),

  review: ({ settings, clues }: Question) => ({
    ...review(adviserFor(settings).judge(), clues.boards),
    game: settings.game,
  }),

  draw: ({ game, picture, ...options }: Drawing) =>
    draw(picture, { ...withWords(game), ...options }),
};

export interface Request {
  readonly name: keyof typeof jobs;
  readonly input: unknown;
}

export interface Reply<Result = unknown> {
  readonly result?: Result;
  readonly error?: string;
}
