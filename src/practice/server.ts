import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createSecureServer, type ServerOptions } from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { packageRoot } from '../files/package-files';
import { GAMES, type Game } from '../game/games';
import { CONSENT_FRAME, errorDocument, ROBOT_NOTICE } from './documents';
import { gameOf } from './editions';
import { complaintAbout, HostedGame, type Journal } from './hosted-game';
import type { Submission } from './protocol';
import { sendFile, sendHtml, sendJson } from './replies';
import type { Scenario } from './scenario';

const MODULES = path.join(packageRoot, 'dist/browser');
const STYLES = path.join(packageRoot, 'src/practice/page/styles');

type Certificate = Pick<ServerOptions, 'key' | 'cert'>;

/** Serves every game, each at its own address. It listens on loopback only. */
export class PracticeServer {
  /** By id, with the games that were given a scenario first. */
  private readonly games = new Map<string, HostedGame>();
  private readonly server: Server;

  private constructor(private readonly certificate: Certificate | undefined) {
    this.server = certificate ? createSecureServer(certificate) : createServer();
    this.server.on('request', (request, response) => {
      this.respond(request, response).catch(() => sendHtml(response, errorDocument(404), 404));
    });
  }

  /** With a certificate it speaks HTTPS, and a page gets its scripts and styles from a second origin. */
  static async start(
    scenarios: Scenario | Scenario[] = {},
    port = 0,
    certificate?: Certificate,
  ): Promise<PracticeServer> {
    const practice = new PracticeServer(certificate);
    // Closing an idle connection can cut off a request that Cypress has just sent down it, and a
    // page that loses one of its scripts stays blank.
    practice.server.keepAliveTimeout = 0;
    await once(practice.server.listen(port, '127.0.0.1'), 'listening');
    practice.setScenarios(scenarios);
    return practice;
  }

  /** Starts afresh at the same addresses, with a scenario for each game that needs one. */
  setScenarios(scenarios: Scenario | Scenario[]): void {
    const { port } = this.server.address() as AddressInfo;
    this.games.clear();
    for (const scenario of [scenarios, GAMES.map(({ id }) => ({ game: id }))].flat()) {
      const { id } = gameOf(scenario);
      if (!this.games.has(id))
        this.games.set(id, new HostedGame(scenario, this.certificate ? 'https' : 'http', port));
    }
  }

  /** The address of the first scenario's game. */
  get url(): string {
    return this.first.url.href;
  }

  /** The journal of the first scenario's game. */
  get journal(): Journal {
    return this.first.journal;
  }

  urlOf(game: Game): string {
    return this.games.get(game.id)!.url.href;
  }

  journalOf(game: Game): Journal {
    return this.games.get(game.id)!.journal;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private get first(): HostedGame {
    return [...this.games.values()][0]!;
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '/', this.url);
    const script = /^\/modules\/([\w/-]+)$/.exec(pathname)?.[1];
    const style = /^\/styles\/([\w-]+\.css)$/.exec(pathname)?.[1];
    const [, id = '', service = '', argument = ''] =
      /^\/svc\/([^/]+)\/(\w+)\/?(.*)$/.exec(pathname) ?? [];
    const served = this.games.get(decodeURIComponent(id));
    const visited = [...this.games.values()].find(({ url }) =>
      [pathname, `${pathname}/`].includes(url.pathname),
    );

    if (visited) {
      visited.sendPage(response, searchParams.get('step'));
    } else if (script) {
      await sendFile(response, 'text/javascript', path.join(MODULES, `${script}.js`));
    } else if (style) {
      await sendFile(response, 'text/css', path.join(STYLES, style));
    } else if (served && service === 'v2') {
      served.sendPuzzle(response, path.basename(argument, '.json'));
    } else if (served && service === 'guess') {
      served.sendVerdict(response, (await json(request)) as Submission);
    } else if (served && service === 'check') {
      sendJson(response, !complaintAbout((await json(request)) as Submission, served.scenario));
    } else if (served && service === 'event') {
      sendJson(response, served.journal.events.push(decodeURIComponent(argument)));
    } else if (served && service === 'beacon') {
      sendJson(response, ++served.journal.beacons);
    } else if (pathname === '/third-party/consent') {
      sendHtml(response, CONSENT_FRAME);
    } else if (pathname === '/login') {
      sendHtml(response, ROBOT_NOTICE);
    } else if (!pathname.startsWith('/third-party/hang')) {
      sendHtml(response, errorDocument(404), 404);
    }
  }
}
