import { LruCache } from '../../common/lru-cache';
import { oneLine } from '../../common/wording';
import { loadStrategy } from '../../files/load-strategy';
import { writeAtomically } from '../../files/write-file';
import { today } from '../../game/calendar';
import { GAMES } from '../../game/games';
import type { Player } from '../../solver/player';
import type { Move, Press, Report, Tasks } from '../shared/protocol';
import { TIMING } from '../shared/timing';
import { Narrator, type Log } from './narrator';
import { openDay, Session, type GameResult, type SessionSettings } from './session';
import type { Settings } from './settings';

/** The Node side of one start of Cypress: a session for each game, and the tasks that reach it. */
export class Run implements Tasks {
  private readonly sessions = new Map<string, Session>();
  private current: Session | undefined;

  private constructor(
    private readonly settings: Settings,
    private readonly games: readonly SessionSettings[],
    private readonly log: Log,
    private readonly timing: typeof TIMING,
  ) {}

  static async start(settings: Settings, log: Log = console.log, timing = TIMING): Promise<Run> {
    const loadedStrategy = await loadStrategy(settings.strategy);
    const games = settings.games.map((each) => ({
      ...settings,
      ...each,
      loadedStrategy,
      players: new LruCache<Player>(1),
    }));
    return new Run(settings, games, log, timing);
  }

  get firstUrl(): string {
    return this.inOrder[0]!.url;
  }

  /** How long the browser may stay silent from now, in milliseconds. */
  get silenceTimeout(): number {
    const { nextRow, silence } = this.timing;
    return Math.max(0, this.current?.timeLeft ?? nextRow) + silence;
  }

  /** Works out each game's likely first guess. It saves nothing and says nothing. */
  thinkAhead(): void {
    for (const game of this.games) {
      try {
        openDay(game, today(), new Narrator(game, () => undefined)).nextMove();
      } catch {
        // Whatever is wrong comes up again in the game, where it is reported.
      }
    }
  }

  /** A first attempt starts a new session, so running the spec again plays a new game. */
  beginAttempt(message: Parameters<Tasks['beginAttempt']>[0]): Promise<Move> {
    const { game, isRetry, failure, fault } = message;
    const settings = this.games.find((each) => each.game.id === game);
    if (!settings) throw new Error(`To play ${game}, add it to WORDLE_GAMES.`);
    this.current = isRetry ? this.sessions.get(game)! : this.begin(settings);
    return this.current.beginAttempt(failure, fault);
  }

  report(report: Report): Move {
    return this.current!.report(report);
  }

  logPress(press: Press): null {
    this.current!.logPress(press);
    return null;
  }

  keepPage(page: Parameters<Tasks['keepPage']>[0]): null {
    this.current!.keepPage(page);
    return null;
  }

  keepScreenshot(screenshot: Buffer): string {
    return this.current!.keepScreenshot(screenshot);
  }

  /**
   * Ends the game that a hung or crashed browser was playing, or else was to start with. Returns
   * the ids of the games that are over, and whether there are others.
   */
  abandon(): { ended: string[]; hasMore: boolean } {
    (this.current ?? this.begin(this.inOrder[0]!)).abandon();
    return { ended: [...this.sessions.keys()], hasMore: this.sessions.size < this.games.length };
  }

  /**
   * Names each outcome, or else tells `fivegreen play`, which names them in its own way. `later`
   * are those of the games that another browser has played.
   */
  conclude(faults: readonly string[], later: readonly GameResult[] = []): void {
    const { reportFile } = this.settings;
    const own = [...this.sessions.values()].flatMap((session) => session.ending ?? []);
    const endings = [...own, ...later];
    if (reportFile) {
      writeAtomically(reportFile, JSON.stringify({ endings, faults } satisfies RunReport));
      return;
    }
    for (const { headline, picture } of endings) {
      this.log(oneLine(picture ? `${headline}. The picture: ${picture}` : headline));
    }
  }

  /** The spec plays the built-in games in the order of their descriptions, and then the others. */
  private get inOrder(): SessionSettings[] {
    const builtIn = GAMES.flatMap((game) => this.games.filter((each) => each.game === game));
    return [...new Set([...builtIn, ...this.games])];
  }

  private begin(settings: SessionSettings): Session {
    const session = new Session(settings, this.timing, this.log);
    this.sessions.set(settings.game.id, session);
    return session;
  }
}

export interface RunReport {
  readonly endings: readonly GameResult[];
  /** The errors in our own code that Cypress caught, with their stacks. */
  readonly faults: readonly string[];
}
