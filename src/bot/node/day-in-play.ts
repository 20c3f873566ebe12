import { emptyBoards, guessesOf, isWon, type Boards } from '../../game/boards';
import { hardModeRule } from '../../game/hard-mode';
import type { Scorebook } from '../../record/node/scorebook';
import { scoreOf } from '../../record/day-record';
import { MOST_SPELLINGS, type Choice } from '../../solver/choose-guess';
import type { Lexicon } from '../../solver/lexicon';
import { failure, finalFailure, type Failure } from '../shared/failure';
import type { Guess, Opening, Photograph, Reply } from '../shared/protocol';
import type { Narrator } from './narrator';
import { Refusals } from './refusals';
import { scriptSource, type WordSource } from './word-source';

/** What a day is played with. */
export interface Player {
  readonly lexicon: Lexicon;
  readonly solver: WordSource;
  /** The strategy's name, for the record. */
  readonly strategy: string;
  readonly hard: boolean;
  /** The words of a picture to paint, or none. */
  readonly painting: readonly string[];
}

/** What one run knows of one day's puzzle, over all its attempts. */
export class DayInPlay {
  readonly refusals: Refusals;
  /** For each guess of the day, how many words were left before it. Earlier runs' are unknown. */
  readonly wordsLeft: (number | undefined)[] = [];
  private boards: Boards;
  private hard: boolean;
  private isUnknownPage = false;

  constructor(
    readonly scorebook: Scorebook,
    private readonly player: Player,
    private readonly narrator: Narrator,
  ) {
    this.refusals = new Refusals(player.lexicon);
    this.boards = emptyBoards(scorebook.day.game);
    this.hard = player.hard;
  }

  recordOpening({ boards, hard }: Opening): void {
    if (this.player.hard && !hard) {
      this.narrator.warn("The page's hard mode could not be switched on. The bot obeys it anyway.");
    }
    this.hard = hard || this.player.hard;
    this.refusals.recordLoad();
    this.scorebook.openAttempt(boards);
    this.boards = emptyBoards(this.scorebook.day.game);
    this.recordBoards(boards);
  }

  recordGuess({ word, boards, refusal, markup }: Reply): void {
    this.isUnknownPage = markup !== 'known';
    if (refusal) {
      this.narrator.refusal(word, refusal);
      this.refusals.recordRefusal(word, refusal);
      // A page in hard mode may not say so, but it shows in which words it refuses.
      const isIllegal = this.scorebook.day.game.hasHardMode && hardModeRule(boards[0]!)(word);
      this.hard ||= refusal === 'hard mode' || (refusal === 'no reason given' && !!isIllegal);
    } else {
      this.refusals.recordRow();
    }
    this.recordBoards(boards);
  }

  nextMove(): Omit<Guess, 'timeLeft'> | Photograph | Failure {
    const { game, outcome, attempts } = this.scorebook.day;
    if (isWon(this.boards)) return { kind: 'photograph', isPainting: false };

    // The day is won, and only its picture is missing. The win is typed again, and not counted.
    if (outcome === 'won') {
      const otherPuzzle = finalFailure('no-puzzle', 'the words that won this day no longer win');
      return this.follow(guessesOf(attempts.find(isWon)!)) ?? otherPuzzle;
    }
    if (this.player.painting.length > 0) {
      return this.follow(this.player.painting) ?? { kind: 'photograph', isPainting: true };
    }
    if (guessesOf(this.boards).length >= game.turns) {
      return failure('lost', `${game.turns} guesses were not enough`);
    }
    return (
      this.refusals.failure ?? this.guessOf(this.choose(this.player.solver)) ?? this.noWordLeft()
    );
  }

  private choose(source: WordSource): Choice {
    const { day, earlierAttempts } = this.scorebook;
    const situation = {
      boards: this.boards,
      earlierAttempts,
      rejected: [...new Set([...(day.rejected ?? []), ...this.refusals.words])],
      spellingsTried: this.refusals.spellings,
      isUnknownPage: this.isUnknownPage,
    };
    return source(situation, this.hard);
  }

  private follow(script: readonly string[]): Omit<Guess, 'timeLeft'> | Failure | undefined {
    const choice = this.choose(scriptSource(script));
    if (!choice.word || !this.refusals.words.includes(choice.word)) return this.guessOf(choice);
    return finalFailure('page-changed', 'the page refused a word of the picture');
  }

  private guessOf(choice: Choice): Omit<Guess, 'timeLeft'> | undefined {
    if (!choice.word) return undefined;
    const open = choice.boards.filter((board) => !board.solved);
    if (open.length > 0) {
      this.wordsLeft[scoreOf(this.scorebook.day)] = open.reduce(
        (sum, board) => sum + board.wordsLeft,
        0,
      );
    }
    return { kind: 'guess', word: choice.word, basis: this.narrator.choice(choice) };
  }

  private noWordLeft(): Failure {
    if (this.refusals.isSuspect)
      return failure('page-changed', 'the page refuses every word that fits');
    const what = `the answer is not in the word bank, nor among up to ${MOST_SPELLINGS} likely spellings`;
    return finalFailure('lost', what);
  }

  private recordBoards(boards: Boards): void {
    const turnsSeen = guessesOf(this.boards).length;
    this.boards = boards;
    const { strategy } = this.player;
    this.scorebook.recordBoards(boards, {
      strategy,
      hard: this.hard,
      rejected: this.refusals.unknownWords,
    });
    this.narrator.rows(boards, turnsSeen);
  }
}
