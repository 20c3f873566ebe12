import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { isDate, longDate, puzzleNumber } from '../game/calendar';
import type { Game } from '../game/games';
import { departureDocument, frameDocument, gameDocument, returnDocument } from './documents';
import { editionOf, gameOf } from './editions';
import type { Submission, Puzzle } from './protocol';
import { judge } from './referee';
import { misbehave, sendHtml, sendJson } from './replies';
import type { Mishap, Scenario } from './scenario';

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
    port: number,
  ) {
    this.game = gameOf(scenario);
    this.url = new URL(editionOf(this.game).address, `http://127.0.0.1:${port}`);
    this.thirdParty = `http://localhost:${port}`;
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
    const number = puzzleNumber(this.game, date);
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
      ...(reload && isFirstGame && { reload }),
      stagingId: this.stagingId,
      thirdParty: this.thirdParty,
      hasEndlessAdvertisement: this.mishap() === 'endlessAdvertisement',
    };
    return gameDocument(briefing, this.clock());
  }

  private mishap(): Mishap | undefined {
    return this.scenario.firstVisits?.[this.journal.visits - 1] ?? this.scenario.everyVisit;
  }

  private clock(): string | undefined {
    const { clocks = [] } = this.scenario;
    return clocks[this.journal.visits - 1] ?? clocks.at(-1);
  }
}
