// `import 'fivegreen/cypress'` adds these two commands to somebody's own Cypress project.
import { loadLexicon } from '../browser';
import { InputError } from '../common/errors';
import { LruCache } from '../common/lru-cache';
import { anyObject, checked, text as string } from '../common/schema';
import { guessesOf, type Boards } from '../game/boards';
import { defineGame, describedGame, type GameDescription } from '../game/define-game';
import { withoutLists, WORDLE, type Game, type Writing } from '../game/games';
import { capitals, normalised } from '../game/letters';
import { parseWord } from '../game/parse';
import { checkOptions, solverEntries } from '../library/options';
import { checkGame, checkLexicon } from '../library/schemas';
import type { GameSolverOptions } from '../library/solvers';
import { Player } from '../solver/player';
import { fallbackNotes } from '../solver/solver';
import type { Attempt } from './attempt';
import { attemptOn, playToWin, playWord } from './open-game';

/** A solver's options and a game file's, with arrays in place of paths. Without `words`, they are English. */
export interface WordleOptions extends GameSolverOptions, Partial<GameDescription> {
  /**
   * Has `solveWordle` play words with repeated letters. It fails on any wrong colour, and if it could not check.
   * @default false
   */
  readonly checkColours?: boolean;
  /**
   * If false, `guessWord` yields `refused` for a word that the page refuses.
   * @default true
   */
  readonly failOnRefusal?: boolean;
}

export interface SolvedWordle {
  /** The words played, with any that were there already. */
  readonly guesses: string[];
  /** Each board's rows, down to its win. */
  readonly boards: Boards;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Cypress takes new commands
  namespace Cypress {
    interface Chainable {
      /**
       * Plays a word on the open page, and yields its colours, with slashes between boards.
       * @example cy.guessWord('crane').should('equal', 'bygyy');
       */
      guessWord(word: string, options?: WordleOptions): Chainable<string>;
      /**
       * Plays the game on the open page until it is won, and fails the test if it cannot be.
       * @example cy.solveWordle({ checkColours: true }).its('guesses').should('have.length.below', 7);
       */
      solveWordle(options?: WordleOptions): Chainable<SolvedWordle>;
    }
  }
}

const SOLVER_OPTIONS = ['lexicon', ...Object.keys(solverEntries(WORDLE))];
/** The game keeps its own deadlines, so Cypress's must never come first. */
const LONG_TIMEOUT = { timeout: 600_000 };

Cypress.Commands.add('guessWord', (word, options = {}) => {
  const text = checked(string, word, 'word');
  // One guess needs no list of words, and shows what the game's letters are like.
  const length =
    options.length ??
    normalised(text.trim(), { length: 0, locale: 'en', ...options } as Writing).length;
  const isEnglish = length === WORDLE.length && /^[a-z]+$/i.test(text) && !hasOwnLetters(options);
  const isListed = options.words || options.game || isEnglish;
  const game = isListed ? gameFrom(options) : unlistedGame({ ...options, length }, text);
  const lexicon = isListed ? checkLexicon(options.lexicon ?? loadLexicon(), game) : undefined;
  const guess = parseWord(text, game);
  Cypress.log({ name: 'guessWord', message: capitals(guess, game) });

  return onOpenPage(game, Boolean(options.hard), (attempt) =>
    playWord(attempt, guess, { game, lexicon, failOnRefusal: options.failOnRefusal ?? true }),
  );
});

Cypress.Commands.add('solveWordle', (options = {}) => {
  const game = gameFrom(options);
  const given = { lexicon: loadLexicon(), ...Cypress._.pick(options, SOLVER_OPTIONS) };
  const settings = checkOptions(given, game, solverEntries(game));
  const { lexicon, hard } = settings;
  Cypress.log({ name: 'solveWordle', message: fallbackNotes(settings).join(' ') });

  const players = new LruCache<Player>(1);
  const playerIn = (hard: boolean) =>
    players.get(String(hard), () => new Player({ ...settings, hard }));

  return onOpenPage(game, hard, async (attempt) => {
    const { checkColours = false } = options;
    const opener = settings.opener?.split(',') ?? [];
    const boards = await playToWin(attempt, {
      game,
      lexicon,
      hard,
      playerIn,
      checkColours,
      opener,
      note: (message) => void Cypress.log({ name: 'checkColours', message }),
    });
    return { guesses: guessesOf(boards), boards };
  });
});

function onOpenPage<Result extends string | object>(
  game: Game,
  hard: boolean,
  play: (attempt: Attempt) => Promise<Result>,
) {
  return cy.window({ log: false }).then(LONG_TIMEOUT, (window) => {
    const attempt = attemptOn(window, game, hard);
    cy.on('window:alert', attempt.onDialog);
    cy.on('window:confirm', attempt.onDialog);
    return play(attempt).finally(() => {
      cy.off('window:alert', attempt.onDialog);
      cy.off('window:confirm', attempt.onDialog);
    });
  }) as Cypress.Chainable<Result>;
}

/** The options that describe the game. Any that is unknown is then refused as a field. */
function descriptionIn(options: WordleOptions): Partial<GameDescription> {
  const entries = Object.entries(checked(anyObject, options, 'options'));
  return Object.fromEntries(
    entries.filter(
      ([name]) => ![...SOLVER_OPTIONS, 'game', 'checkColours', 'failOnRefusal'].includes(name),
    ),
  );
}

function hasOwnLetters({ locale = 'en', accents, sameLetters, letters }: WordleOptions): boolean {
  return !/^en\b/i.test(locale) || accents === 'fold' || sameLetters !== undefined || !!letters;
}

function gameFrom(options: WordleOptions): Game {
  const { words, ...fields } = descriptionIn(options);
  if (words) return defineGame({ name: 'the game', ...fields, words });
  const game = checkGame(options.game);
  const { boards = game.boards, turns = boards === game.boards ? game.turns : boards + 5 } = fields;
  const { length, press } = describedGame({ ...fields, boards, turns });
  if (fields.answers || hasOwnLetters(fields) || (fields.length && length !== game.length)) {
    throw new InputError(
      'The word bank has only English words of five letters; give the option "words".',
    );
  }
  const shape =
    boards === game.boards && turns === game.turns
      ? {}
      : {
          id: 'game',
          name: 'the game',
          boards,
          turns,
          hasHardMode: boards === 1,
          usesPastAnswers: false,
        };
  return { ...game, ...shape, ...(press && { press }) };
}

function unlistedGame(options: WordleOptions, word: string): Game {
  const { boards = 1 } = options;
  const game = defineGame({
    name: 'the game',
    turns: boards + 5,
    ...descriptionIn(options),
    boards: 1,
    words: [word],
  });
  return { ...withoutLists(game), boards };
}
