import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { packageRoot } from '../files/package-root';
import { isDate, longDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { BOT_CHECK, errorDocument, gameDocument, NO_GAME, ROBOT_NOTICE } from './documents';
import { judge, type Move } from './referee';
import type { Mishap, Puzzle, Scenario } from './scenario';

const MODULES = path.join(packageRoot, 'dist/browser');
const STYLES = path.join(packageRoot, 'src/practice/page/styles');

/** What the server has seen of its player. */
export interface Journal {
  visits: number;
  /** Each word submitted, and the complaint if it was not taken. */
  readonly moves: { guess: string; hard: boolean; complaint?: string }[];
  /** Presses that matter, such as `reject cookies` or `subscribe`. */
  readonly events: string[];
}

/** The practice page's server. It listens on loopback only. */
export class PracticeServer {
  journal: Journal = { visits: 0, moves: [], events: [] };
  private readonly server = createServer((request, response) => {
    this.respond(request, response).catch(() => send(response, 404, 'text/plain', 'Not found'));
  });

  private constructor(private scenario: Scenario) {}

  static async start(scenario: Scenario = {}, port = 0): Promise<PracticeServer> {
    const practice = new PracticeServer(scenario);
    // Closing an idle connection can cut off a request that Cypress has just sent down it, and a
    // page that loses one of its scripts stays blank.
    practice.server.keepAliveTimeout = 0;
    await once(practice.server.listen(port, '127.0.0.1'), 'listening');
    return practice;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Starts afresh with another scenario, at the same address. */
  stage(scenario: Scenario): void {
    this.scenario = scenario;
    this.journal = { visits: 0, moves: [], events: [] };
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? '/', this.url);
    const match = (route: RegExp) => route.exec(pathname)?.[1];
    const script = match(/^\/modules\/([\w/-]+)$/);
    const style = match(/^\/styles\/([\w-]+\.css)$/);
    const date = match(/^\/svc\/puzzle\/(.+)\.json$/);
    const event = match(/^\/svc\/event\/(.+)$/);

    if (pathname === '/') {
      this.visit(response);
    } else if (script) {
      send(response, 200, 'text/javascript', await readFile(path.join(MODULES, `${script}.js`)));
    } else if (style) {
      send(response, 200, 'text/css', await readFile(path.join(STYLES, style)));
    } else if (date) {
      this.sendPuzzle(response, date);
    } else if (pathname === '/svc/guess') {
      this.sendVerdict(response, (await json(request)) as Move);
    } else if (event) {
      this.journal.events.push(decodeURIComponent(event));
      send(response, 200, 'text/plain', '');
    } else if (pathname === '/login') {
      send(response, 200, 'text/html', ROBOT_NOTICE);
    } else if (pathname !== '/third-party/hang.js') {
      send(response, 404, 'text/html', errorDocument(404));
    }
  }

  private visit(response: ServerResponse): void {
    const { firstVisits = [], everyVisit, clocks = [] } = this.scenario;
    const visit = this.journal.visits++;
    const mishap = firstVisits[visit] ?? everyVisit;
    if (mishap) return misbehave(response, mishap);
    const thirdParty = new URL(this.url.replace('127.0.0.1', 'localhost')).origin;
    const page = gameDocument(this.scenario, thirdParty, clocks[visit] ?? clocks.at(-1));
    send(response, 200, 'text/html', page);
  }

  private sendPuzzle(response: ServerResponse, date: string): void {
    if (this.scenario.puzzleFails || !isDate(date)) {
      return send(response, 404, 'application/json', '{"status":"ERROR"}');
    }
    const puzzle: Puzzle = { date, longDate: longDate(date), number: puzzleNumber(WORDLE, date) };
    send(response, 200, 'application/json', JSON.stringify(puzzle));
  }

  private sendVerdict(response: ServerResponse, move: Move): void {
    const verdict = judge(move, this.scenario);
    const complaint = 'complaint' in verdict ? verdict : {};
    this.journal.moves.push({ guess: move.guesses.at(-1) ?? '', hard: move.hard, ...complaint });
    send(response, 200, 'application/json', JSON.stringify(verdict));
  }
}

function misbehave(response: ServerResponse, mishap: Mishap): void {
  if (typeof mishap === 'number') send(response, mishap, 'text/html', errorDocument(mishap));
  else if (mishap === 'plain403') send(response, 403, 'text/plain', 'Forbidden');
  else if (mishap === 'botCheck') send(response, 200, 'text/html', BOT_CHECK);
  else if (mishap === 'noGame') send(response, 200, 'text/html', NO_GAME);
  else if (mishap === 'reset') response.socket?.resetAndDestroy();
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  response.end(body);
}
