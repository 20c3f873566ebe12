// A game on a page that somebody's own test has opened. It is played by the bot's own loop, and
// nothing is recorded.
import { onBoard } from '../analysis/clues';
import { otherBoards } from '../bot/browser/survey';
import { isFailure, type Failure } from '../bot/shared/failure';
import { GameInPlay, type GameOptions } from '../bot/shared/game-in-play';
import { needsChoice, obstacleIn } from '../bot/shared/survey';
import { TIMING } from '../bot/shared/timing';
import { counted } from '../common/wording';
import { guessesOf, isWon, miscolouredRows, type Boards } from '../game/boards';
import type { Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { alphabetOf, capitals, isLetter } from '../game/letters';
import type { ObservedBoards } from '../game/palette';
import { formatBoards } from '../game/parse';
import { squares } from '../game/share';
import { checkingGuess, fitsExactly, uncheckedCases } from '../solver/colour-check';
import type { Lexicon } from '../solver/lexicon';
import type { Observations, Player } from '../solver/player';
import { bestReading } from '../solver/reading';
import type { BoardState } from '../solver/turn';
import { Attempt } from './attempt';

const timeLeft = TIMING.nextRow;

/** A board that grows row by row is known by what was typed into it and by its first size, so each command hands those on. */
const lastAttempts = new WeakMap<Document, Attempt>();

export function attemptOn(window: Window, game: Game, hard: boolean): Attempt {
  const attempt = new Attempt(window, withWholeScript(game), {
    kind: 'visit',
    url: window.location.href,
    timeZone: undefined,
    showsLetters: true,
    photographsLetters: true,
    hard,
    timing: TIMING,
    timeLeft,
    press: game.press ?? [],
  });
  const last = lastAttempts.get(window.document);
  last?.page.typed.forEach((word) => attempt.page.typed.add(word));
  attempt.page.draft = last?.page.draft;
  attempt.rowsAtFirst = last?.rowsAtFirst;
  lastAttempts.set(window.document, attempt);
  return attempt;
}

/** Plays one word, and gives its colours on each board. The words tell what an unusual palette means. */
export async function playWord(
  attempt: Attempt,
  word: string,
  {
    game,
    lexicon,
    failOnRefusal,
  }: { game: Game; lexicon: Lexicon | undefined; failOnRefusal: boolean },
): Promise<string> {
  const opening = await attempt.open();
  if (isFailure(opening)) throw errorFor(opening, attempt, []);
  const read = (boards: ObservedBoards) =>
    lexicon && !unknownLetter(boards, game) ? bestReading(game, lexicon, [boards]).boards : boards;
  const boards = read(opening.boards);
  const turn = guessesOf(boards).length;
  if (isWon(boards)) throw error('the game is won already.', boards);
  if (turn >= game.turns) throw error(`all ${game.turns} turns are used. ${MORE_TURNS}`, boards);

  const report = await attempt.make({ kind: 'guess', word, boards, basis: '', timeLeft });
  if (isFailure(report)) throw errorFor(report, attempt, boards);
  if (report.kind === 'reply' && report.refusal) {
    if (!failOnRefusal && !report.missingLetter) return 'refused';
    throw error(`the page refused ${capitals(word, game)}.`, boards);
  }
  if (guessesOf(report.boards)[turn] !== word)
    throw error('the page reloaded before it showed the colours.', boards);
  return read(report.boards)
    .map((rows) => rows[turn]?.colours ?? '')
    .join('/');
}

interface SolveOptions extends GameOptions {
  readonly checkColours: boolean;
  readonly opener: readonly string[];
  /** Is told what the check had no word or turn for. */
  readonly note?: (message: string) => void;
}

/** A board with fewer rows is one that grows. */
const MIN_TURNS = 5;

class UnrecordedGame extends GameInPlay<SolveOptions & { readonly attempt: Attempt }> {
  protected override choose(player: Player, seen: Observations): string | undefined {
    const { lexicon, checkColours, opener } = this.options;
    const game = { ...this.options.game, turns: this.turnsToCheck };
    const mayCheck = checkColours && guessesOf(seen.boards).length >= opener.length;
    const check = mayCheck && checkingGuess(game, lexicon, seen.boards, this.playableAt(seen));
    // A page that is being checked is not trusted with repeated letters, whatever its markup.
    return check || player.choose({ ...seen, isUnknownPage: checkColours || seen.isUnknownPage });
  }

  /** The check spends every turn that it can, so it counts only on those that have rows, unless the board grows. */
  private get turnsToCheck(): number {
    const { game, attempt } = this.options;
    const { rowsAtFirst = 0 } = attempt;
    const isGrowing = rowsAtFirst < MIN_TURNS || attempt.rowsDrawn() > rowsAtFirst;
    return isGrowing ? game.turns : Math.min(game.turns, rowsAtFirst);
  }

  /** Hard mode leaves the check few words, so it takes more evidence here than the bot's own play does. */
  private playableAt({ boards, rejected = [] }: Observations): (word: string) => boolean {
    const used = new Set([...guessesOf(boards), ...rejected]);
    const complaintAbout = hardModeRule(boards[0]!);
    return (word) => {
      const isLegal = !complaintAbout(word);
      return (
        !used.has(word) && (isLegal || !this.isToldHard) && !this.refusals.rulesOut(word, isLegal)
      );
    };
  }

  protected describe(boards: readonly BoardState[]): string {
    const left = boards.flatMap(({ solved, candidates }) => (solved ? [] : candidates));
    return `${counted(left.length, 'word')} left`;
  }
}

/** Plays until the game is won, and gives its rows. */
export async function playToWin(attempt: Attempt, options: SolveOptions): Promise<Boards> {
  let report: Awaited<ReturnType<Attempt['make']>> = await attempt.open();
  const inPlay = new UnrecordedGame({ ...options, attempt });
  for (;;) {
    if (isFailure(report)) {
      if (options.checkColours && !fitsExactly(inPlay.boards, options.lexicon))
        throw error(
          'the page has wrong colours, or its answer is not among the "words".',
          inPlay.boards,
        );
      throw errorFor(report, attempt, inPlay.boards);
    }
    const letter = unknownLetter(report.boards, options.game);
    if (letter) {
      const what = `a row has the letter ${capitals(letter, options.game)}, which none of the words has`;
      throw error(`${what}; check the option "words".`, report.boards);
    }
    inPlay.record(report);
    const move = inPlay.nextMove();
    if (move.kind === 'photograph') {
      if (options.checkColours) requireRightColours(options, inPlay.boards);
      return inPlay.boards;
    }
    report = isFailure(move) ? move : await attempt.make({ ...move, timeLeft });
  }
}

/** A check that saw no telling row has shown nothing, so it fails too. */
function requireRightColours({ game, lexicon, note }: SolveOptions, boards: Boards): void {
  const mistakes = miscolouredRows(boards).map(({ board, turn, guess, colours, right }) => {
    const answer = capitals(boards[board]!.at(-1)!.guess, game);
    const shown = `shows ${colours} ${squares(colours, game)}, but the answer ${answer} gives ${right} ${squares(right, game)}`;
    return onBoard(boards, board, `Row ${turn + 1}, ${capitals(guess, game)}, ${shown}.`);
  });
  if (mistakes.length > 0)
    throw new Error(['fivegreen: the page has wrong colours.', ...mistakes].join('\n'));
  const { missed, skipped, needsOtherAnswer } = uncheckedCases(boards, lexicon);
  const unchecked = (why: string) =>
    error(`the colours could not be checked, since ${why}`, boards);
  if (needsOtherAnswer)
    throw unchecked(
      'no word repeats a letter of this answer. Use another answer, or more "words".',
    );
  if (missed.length > 0) {
    const fix = 'Leave solveWordle more turns, switch hard mode off, or use another answer.';
    throw unchecked(`no row had ${missed.join(', or ')}. ${fix}`);
  }
  if (skipped.length > 0) note?.(`Not checked: ${skipped.join('; ')}.`);
}

const MORE_TURNS = 'If the page has more turns, set the option "turns".';

function errorFor({ cause, what, advice, isFinal }: Failure, attempt: Attempt, boards: Boards) {
  const survey = attempt.survey();
  const { page } = attempt;
  const hasOtherBoards = survey.inPlaceOfBoards && otherBoards(page.documents(), page.game);
  const next =
    cause === 'lost'
      ? [isFinal ? 'Check the option "words".' : MORE_TURNS]
      : [
          ...obstacleIn(survey),
          ...(hasOtherBoards ? ['Check the options "length", "boards" and "words".'] : []),
          ...(needsChoice(survey) ? ['To let it press one, name it in the option "press".'] : []),
        ];
  return error([`${what}.`, ...(advice ? [advice] : next)].join(' '), boards);
}

function error(sentences: string, boards: Boards): Error {
  const rows = formatBoards(boards).join(' ');
  return new Error(`fivegreen: ${sentences}${rows && ` The rows were ${rows}.`}`);
}

function unknownLetter(boards: Boards, game: Game): string | undefined {
  return [...guessesOf(boards).join('')].find((letter) => !isLetter(letter, game));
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
