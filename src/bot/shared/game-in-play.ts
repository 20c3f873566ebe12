import { emptyBoards, guessesOf, isSolved, isWon, type Boards } from '../../game/boards';
import type { Game } from '../../game/games';
import { hardModeBreaches, hardModeRule } from '../../game/hard-mode';
import { withoutRgbs, type ObservedBoards } from '../../game/palette';
import type { Lexicon } from '../../solver/lexicon';
import { MAX_SPELLINGS } from '../../solver/non-bank-words';
import type { Observations, Player } from '../../solver/player';
import { bestReading, type Reading } from '../../solver/reading';
import type { BoardState } from '../../solver/turn';
import { failure, finalFailure, type Failure } from './failure';
import type { Guess, LookAgain, Opening, Photograph, Reply, SecondLook } from './protocol';
import { Refusals } from './refusals';
import { MAX_ATTEMPTS } from './timing';

/** An answer outside the bank is rarer than a misreading, on a page that takes this many non-words. */
const MAX_SPELLINGS_TAKEN = 2;
/** A page that reloads by itself, and forgets its rows each time, is not played for ever. */
const MAX_LOADS = 3 * MAX_ATTEMPTS;

export type Step = Omit<Guess, 'timeLeft'> | Omit<LookAgain, 'timeLeft'> | Photograph | Failure;

export interface GameOptions {
  readonly game: Game;
  readonly lexicon: Lexicon;
  /** The page may turn out to be in hard mode, so the mode is chosen at each guess. */
  readonly playerIn: (hard: boolean) => Player;
  readonly hard: boolean;
}

/** The game loop's decisions: it takes what the browser has seen, and gives the next move. */
export abstract class GameInPlay<Options extends GameOptions = GameOptions> {
  protected readonly refusals: Refusals;
  protected reading: Reading;
  protected needsSecondLook = false;
  /** Whether the owner or the page has said that hard mode is on. */
  protected isToldHard: boolean;
  /** The rows of each load, as the browser saw them. */
  private readonly seen: ObservedBoards[] = [];
  private isUnknownPage = false;

  constructor(protected readonly options: Options) {
    this.refusals = new Refusals(options.lexicon);
    this.reading = { boards: emptyBoards(options.game), fits: 'words' };
    this.isToldHard = options.hard;
  }

  /** The rows on the page, in their likeliest colours. */
  get boards(): Boards {
    return withoutRgbs(this.reading.boards);
  }

  record(report: Opening | Reply | SecondLook): void {
    const { boards } = report;
    if (report.kind === 'opening') {
      this.isToldHard = report.hard || this.options.hard;
      this.refusals.recordLoad();
      this.isUnknownPage ||= boards.flat().some((row) => row.rgbs);
      this.seen.push(boards);
    } else if (report.kind === 'reply') {
      this.isUnknownPage = report.form === 'looks';
      if (report.refusal) return this.recordRefusal(report);
      this.refusals.recordRow();
    }
    this.seen.splice(-1, 1, boards);
    this.reading = bestReading(this.options.game, this.options.lexicon, this.seen);
    this.needsSecondLook = report.kind !== 'second look' && this.isInDoubt;
  }

  nextMove(): Step {
    const { boards, fits } = this.reading;
    if (this.seen.length > MAX_LOADS)
      return finalFailure('page-changed', 'the page keeps reloading');
    if (this.needsSecondLook) return { kind: 'look again', boards };
    if (fits === 'nothing' || (this.isInDoubt && this.spellingsTaken >= MAX_SPELLINGS_TAKEN))
      return this.unreadableColoursFailure();
    return isWon(boards) ? { kind: 'photograph', isPainting: false, boards } : this.nextGuess();
  }

  /** The words left and the patterns, as the log may show them. */
  protected abstract describe(boards: readonly BoardState[]): string;

  /** `earlier` is what other attempts at the same puzzle have shown. */
  protected nextGuess(earlier: Pick<Observations, 'earlierAttempts' | 'rejected'> = {}): Step {
    const { boards, refusals } = this;
    const { turns } = this.options.game;
    if (guessesOf(boards).length >= turns)
      return failure('lost', `${turns} guesses were not enough`);
    if (refusals.failure) return refusals.failure;
    const seen = {
      ...earlier,
      boards,
      rejected: [...new Set([...(earlier.rejected ?? []), ...refusals.words])],
      spellingsTried: refusals.spellings,
      isUnknownPage: this.isUnknownPage,
    };
    const player = this.options.playerIn(this.hard);
    const word = this.choose(player, seen);
    if (!word) return this.noWordLeft();
    const basis = this.describe(player.boards(seen));
    return { kind: 'guess', word, boards: this.reading.boards, basis };
  }

  protected choose(player: Player, seen: Observations): string | undefined {
    return player.choose(seen);
  }

  /** A page in hard mode may not say so. It refuses a word that breaks the rule, and has taken none. */
  protected get hard(): boolean {
    if (this.isToldHard) return true;
    return (
      this.refusals.hasSignOfHardMode &&
      hardModeBreaches(this.options.game, this.boards[0]!).length === 0
    );
  }

  /** Whether the colours may be wrong: no letters fit them, or no word does and they were read by looks. */
  protected get isInDoubt(): boolean {
    const { fits } = this.reading;
    return fits === 'nothing' || (fits === 'spellings' && this.isUnknownPage);
  }

  protected unreadableColoursFailure(): Failure {
    const why = this.reading.fits === 'nothing' ? 'contradict each other' : 'fit no word';
    const what = `the tiles' colours ${why} however they are read`;
    const advice = 'The answer may be missing from the list; check the game\'s "words".';
    const isListed = this.options.game.words && this.reading.fits !== 'nothing';
    return { ...finalFailure('page-changed', what), ...(isListed && { advice }) };
  }

  private recordRefusal({ word, boards, refusal, missingLetter }: Reply): void {
    if (missingLetter) return this.refusals.recordMissingLetter(missingLetter);
    this.isToldHard ||= refusal === 'hard mode';
    const mayBeHard = refusal === 'no reason given' && this.options.game.hasHardMode;
    this.refusals.recordRefusal(word, refusal!, mayBeHard && !!hardModeRule(boards[0]!)(word));
  }

  private noWordLeft(): Failure {
    if (this.refusals.isSuspect)
      return failure('page-changed', 'the page refuses every word that fits');
    if (this.options.game.words)
      return finalFailure('lost', 'no word of the list that can be typed fits');
    const what = `the answer is not in the word bank, nor among up to ${MAX_SPELLINGS} likely spellings`;
    return finalFailure('lost', what);
  }

  private get spellingsTaken(): number {
    const open = this.reading.boards.filter((rows) => !isSolved(rows));
    return guessesOf(open).filter((word) => !this.options.lexicon.words.includes(word)).length;
  }
}
