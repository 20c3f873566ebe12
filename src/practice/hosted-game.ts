import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { seededRandom } from '../common/random';
import { lexiconOf } from '../files/game-lexicon';
import { boardsOf, isWon } from '../game/boards';
import { isDate, longDate, numberOfDay } from '../game/calendar';
import { isBuiltIn, withoutLists, type Game } from '../game/games';
import { livePageRule } from '../game/hard-mode';
import { departureDocument, frameDocument, gameDocument, returnDocument } from './documents';
import { editionOf, gameOf } from './editions';
import { miscoloured } from './miscolouring';
import type { Puzzle, Submission, Verdict } from './protocol';
import { misbehave, sendHtml, sendJson } from './replies';
import type { VisitFault, Scenario } from './scenario';

/** What the server has seen of the player of one game. */
export interface Journal {
  visits: number;
  /** How many requests the obstacle `beacons` has made. */
  beacons: number;
  /** Each word submitted, and the complaint if it was not taken. */
  readonly moves: { guess: string; hard: boolean; complaint?: string }[];
  /** Presses that matter, such as `reject cookies` or `subscribe`. */
  readonly events: string[];
}

/** One game of the practice server, as one scenario has it. */
export class HostedGame {
  readonly journal: Journal = { visits: 0, beacons: 0, moves: [], events: [] };
  readonly url: URL;
  private readonly game: Game;
  private readonly thirdParty: string;
  private readonly stagingId = randomUUID();

  constructor(
    readonly scenario: Scenario,
    protocol: 'http' | 'https',
    port: number,
  ) {
    this.game = gameOf(scenario);
    this.url = new URL(editionOf(this.game).address, `${protocol}://127.0.0.1:${port}`);
    this.thirdParty = `${protocol}://localhost:${port}`;
  }

  /** A visit's later steps have a `step` in their query, and are not counted as visits. */
  sendPage(response: ServerResponse, step: string | null): void {
    const { scenario, url } = this;
    if (!step) this.journal.visits++;
    const mishap = this.mishap();
    if (mishap && mishap !== 'endlessAdvertisement')
      return misbehave(response, mishap, this.game.id);

    if (scenario.detour && !step) {
      const away = `${this.thirdParty}${url.pathname}?step=away`;
      sendHtml(response, departureDocument(away, scenario.detour.delay));
    } else if (scenario.detour && step === 'away') {
      const back = `${url.origin}${url.pathname}?step=back`;
      sendHtml(response, returnDocument(back, scenario.detour.stay));
    } else if (scenario.framed && step !== 'frame') {
      sendHtml(response, frameDocument(`?step=frame${url.hash}`, this.clock()));
    } else {
      sendHtml(response, this.gameDocument());
    }
  }

  sendPuzzle(response: ServerResponse, date: string): void {
    const { puzzleFails } = this.scenario;
    if (puzzleFails === 'offline') return misbehave(response, 'reset', this.game.id);
    if (puzzleFails || !isDate(date)) return sendJson(response, { status: 'ERROR' }, 404);
    const number = numberOfDay(this.game, date);
    sendJson(response, { date, longDate: longDate(date), number } satisfies Puzzle);
  }

  sendVerdict(response: ServerResponse, submission: Submission): void {
    if (submission.stagingId !== this.stagingId)
      return sendJson(response, { status: 'STALE' }, 409);
    const verdict = judge(submission, this.scenario);
    const { guess, hard } = submission;
    const { complaint } = verdict;
    if (guess) this.journal.moves.push({ guess, hard, ...(complaint && { complaint }) });
    sendJson(response, verdict);
  }

  private gameDocument(): string {
    const { reload, ...scenario } = this.scenario;
    const isFirstGame = this.journal.visits === (scenario.firstVisits?.length ?? 0) + 1;
    const briefing = {
      ...scenario,
      game: isBuiltIn(this.game) ? this.game.id : withoutLists(this.game),
      ...(reload && isFirstGame && { reload }),
      stagingId: this.stagingId,
      thirdParty: this.thirdParty,
      hasEndlessAdvertisement: this.mishap() === 'endlessAdvertisement',
    };
    return gameDocument(briefing, this.clock());
  }

  private mishap(): VisitFault | undefined {
    return this.scenario.firstVisits?.[this.journal.visits - 1] ?? this.scenario.everyVisit;
  }

  private clock(): string | undefined {
    const { clocks = [] } = this.scenario;
    return clocks[this.journal.visits - 1] ?? clocks.at(-1);
  }
}

/** A different classic word for each board. The same seed always gives the same words. */
export function drawAnswers(game: Game, seed: string): string[] {
  const classic = [...lexiconOf(game).classic];
  const random = seededRandom(game.folder + seed);
  const answers = new Set<string>();
  while (answers.size < game.boards) answers.add(classic[Math.floor(random() * classic.length)]!);
  return [...answers];
}

function answersOf({ date, restarts }: Submission, scenario: Scenario): string[] {
  const game = gameOf(scenario);
  if (restarts > 0) return drawAnswers(game, `${date} ${restarts}`);
  return [scenario.answers?.[date] ?? scenario.answer ?? drawAnswers(game, date)].flat();
}

/** Why the submission's guess is not taken, if it is not. */
export function complaintAbout(submission: Submission, scenario: Scenario): string | undefined {
  const { guess, guesses, hard } = submission;
  if (guess === undefined) return undefined;
  const game = gameOf(scenario);
  if (guess.length < game.length) return 'Not enough letters';

  const answers = answersOf(submission, scenario);
  const {
    knownWords = lexiconOf(game).words,
    unknownWords = [],
    refusesAfter = Infinity,
  } = scenario;
  const isWord = scenario.takesAnyLetters || answers.includes(guess) || knownWords.includes(guess);
  if (!isWord || unknownWords.includes(guess) || guesses.length >= refusesAfter) {
    return 'Not in word list';
  }
  return hard ? livePageRule(boardsOf(guesses, answers)[0]!, game)(guess) : undefined;
}

/** Colours the guesses. The answers leave the server only when the game is over. */
function judge(submission: Submission, scenario: Scenario): Verdict {
  const answers = answersOf(submission, scenario);
  const complaint = complaintAbout(submission, scenario);
  const guesses = submission.guesses.concat(complaint ? [] : (submission.guess ?? []));
  const boards = boardsOf(guesses, answers).map((rows, board) =>
    miscoloured(rows, answers[board]!, scenario.colouring),
  );
  if (complaint) return { boards, complaint };
  const isOver = isWon(boards) || guesses.length >= gameOf(scenario).turns;
  return isOver ? { boards, answers } : { boards };
}
