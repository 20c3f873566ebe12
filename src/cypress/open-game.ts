// A game on a page that somebody's own test has opened. It is played with the bot's reader and
// typist, and nothing is recorded.
import { arrive } from '../bot/browser/arrive';
import { GamePage } from '../bot/browser/game-page';
import { surveyOf } from '../bot/browser/survey';
import { Typist } from '../bot/browser/typist';
import { isFailure, type Failure } from '../bot/shared/failure';
import type { Opening, Reply, Visit } from '../bot/shared/protocol';
import { Refusals } from '../bot/shared/refusals';
import { MOST_ATTEMPTS, TIMING } from '../bot/shared/timing';
import { counted } from '../common/wording';
import { guessesOf, isWon, type Boards } from '../game/boards';
import type { Game } from '../game/games';
import { alphabetOf, capitals, isLetter } from '../game/letters';
import { withoutPaints, type PaintedBoards } from '../game/palette';
import { formatBoards } from '../game/parse';
import type { Lexicon } from '../solver/lexicon';
import type { Player } from '../solver/player';
import { bestReading } from '../solver/reading';
import { CommandLog } from './command-log';

interface OpenGameOptions {
  readonly game: Game;
  /** The words that tell what an unusual palette means. */
  readonly lexicon: Lexicon | undefined;
  readonly hard: boolean;
}

export class OpenGame {
  /** The rows so far, in their likeliest colours. */
  private painted: PaintedBoards = [];
  private isUnknownPage = false;
  private readonly page: GamePage;
  private readonly log: CommandLog;
  private typist: Typist | undefined;

  constructor(
    window: Window,
    private readonly options: OpenGameOptions,
  ) {
    const { game, hard } = options;
    const visit: Visit = {
      ...{
        kind: 'visit',
        url: window.location.href,
        timeZone: undefined,
        showsLetters: true,
        hard,
      },
      ...{ timing: TIMING, timeLeft: TIMING.nextRow, press: game.press ?? [] },
      memory: { worked: [], ledAstray: [] },
    };
    this.log = new CommandLog(game, true, () => undefined);
    this.page = new GamePage(window, withWholeScript(game), visit, (action) =>
      this.log.dismiss(action),
    );
  }

  get boards(): Boards {
    return withoutPaints(this.painted);
  }

  noteAlert(): void {
    this.page.onAlert?.();
  }

  async open(): Promise<Opening> {
    const arrival = await arrive(this.page);
    this.log.endOverlay();
    if (isFailure(arrival)) throw this.errorFor(arrival);
    this.typist = new Typist(this.page, arrival);
    this.read(arrival.opening.boards);
    return arrival.opening;
  }

  /** Returns an `Opening` if the page has reloaded, and shows other rows. */
  async guess(word: string, basis = ''): Promise<Reply | Opening> {
    const { turns } = this.options.game;
    if (isWon(this.boards)) throw this.error('the game is won already');
    if (guessesOf(this.boards).length >= turns)
      throw this.error(
        `all ${turns} turns are used, and the game is not won; if the page has more, set the option "turns"`,
      );
    const endLine = this.log.guess({ word, basis });
    this.page.startStep(TIMING.nextRow);
    const report = await this.typist!.enter(word, this.painted);
    if (!isFailure(report)) this.read(report.boards);
    endLine(isFailure(report) ? report : { ...report, boards: this.painted });
    if (isFailure(report)) throw this.errorFor(report);
    return report;
  }

  /** Plays the player's words until the game is won. */
  async solve(player: Player, lexicon: Lexicon): Promise<void> {
    const { game } = this.options;
    const unknown = this.unknownLetter(this.painted);
    if (unknown) {
      throw this.error(
        `a row has the letter ${capitals(unknown, game)}, which none of the words has; check the option "words"`,
      );
    }
    const refusals = new Refusals(lexicon);
    for (let reloads = 0; !isWon(this.boards);) {
      const { boards, isUnknownPage } = this;
      const seen = {
        boards,
        isUnknownPage,
        rejected: refusals.words,
        spellingsTried: refusals.spellings,
      };
      const word = player.choose(seen);
      if (refusals.failure) throw this.error(refusals.failure.what);
      if (!word) throw this.error('no word fits the colours; check the option "words"');
      const left = player
        .boards(seen)
        .reduce((sum, { solved, candidates }) => sum + (solved ? 0 : candidates.length), 0);
      const report = await this.guess(word, `${counted(left, 'word')} left`);
      if (report.kind === 'opening') {
        if (++reloads > MOST_ATTEMPTS) throw this.error('the page keeps reloading');
      } else if (report.refusal) {
        refusals.recordRefusal(word, report.refusal, report.missingLetter);
      } else {
        refusals.recordRow();
      }
    }
  }

  error(what: string): Error {
    const rows = formatBoards(this.boards).join(' ');
    return new Error(`fivegreen: ${what}.${rows && ` The rows were ${rows}.`}`);
  }

  private errorFor({ what }: Failure): Error {
    const { page } = this;
    const { inPlaceOfBoards, cover } = surveyOf(page.documents(), page.view(), page.game, []);
    if (cover) {
      return this.error(
        `${what}. The ${cover} is in the way; close it first, or name its control in the option "press"`,
      );
    }
    return this.error(
      inPlaceOfBoards
        ? `${what}. ${inPlaceOfBoards} Check the options "length" and "boards"`
        : what,
    );
  }

  private read(boards: PaintedBoards): void {
    const { game, lexicon } = this.options;
    this.isUnknownPage ||= boards.flat().some((row) => row.paints);
    const canJudge = lexicon && !this.unknownLetter(boards);
    this.painted = canJudge ? bestReading(game, lexicon, [boards]).boards : boards;
  }

  private unknownLetter(boards: Boards): string | undefined {
    return [...guessesOf(boards).join('')].find((letter) => !isLetter(letter, this.options.game));
  }
}

/** The test may have played any letter before: a Latin one, or one of the game's own script. */
function withWholeScript(game: Game): Game {
  const known = [...alphabetOf(game)];
  const blocks = new Set([0, 1, ...known.map((letter) => letter.charCodeAt(0) >> 8)]);
  const codes = [...blocks].flatMap((block) =>
    Array.from({ length: 256 }, (_, at) => 256 * block + at),
  );
  const letters = String.fromCharCode(...codes).match(/[\p{Ll}\p{Lo}]/gu)!;
  return { ...game, alphabet: [...new Set([...known, ...letters])].join('') };
}
