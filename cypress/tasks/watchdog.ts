// A page that hangs stops the spec too, deadline and all. So Node keeps the time as well.
import killTree from 'tree-kill';
import type { Run, RunReport } from '../../src/bot/node/run';
import { SETTINGS } from '../../src/bot/node/settings-table';
import { runCypress } from '../../src/setup/cypress-launcher';
import { SetupError } from '../../src/setup/setup-error';

/** Ends a run whose browser has gone silent. Its other games are played in a Cypress of their own. */
export class Watchdog {
  private browser: Cypress.Browser | undefined;
  private timer: NodeJS.Timeout | undefined;
  private finishing: Promise<void> | undefined;

  /** `clearUp` is called before Cypress is killed. */
  constructor(
    private readonly run: Run,
    private readonly home: string,
    private readonly clearUp: () => void,
  ) {}

  start(browser: Cypress.Browser): void {
    this.browser = browser;
    this.rewind();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** The same tasks, each of which counts as a sign of life. A browser that wakes too late gets no answer. */
  watching(tasks: Cypress.Tasks): Cypress.Tasks {
    const watched = (task: Cypress.Task) => async (message: unknown) => {
      if (this.finishing) return new Promise(() => undefined);
      this.stop();
      try {
        return await task(message);
      } finally {
        this.rewind();
      }
    };
    return Object.fromEntries(Object.entries(tasks).map(([name, task]) => [name, watched(task)]));
  }

  finishWithoutBrowser(): Promise<void> {
    return (this.finishing ??= this.finish());
  }

  private rewind(): void {
    if (!this.browser) return;
    this.stop();
    this.timer = setTimeout(
      () => void this.finishWithoutBrowser().finally(() => this.killCypress()),
      this.run.silenceTimeout,
    );
  }

  private async finish(): Promise<void> {
    const { ended, hasMore } = this.run.abandon();
    const rest = hasMore ? await this.playAllBut(ended) : undefined;
    this.run.conclude(rest?.faults ?? [], rest?.endings);
  }

  private async playAllBut(ended: readonly string[]): Promise<RunReport | undefined> {
    const { path, name, isHeaded } = this.browser!;
    const variables = {
      FIVEGREEN_ENDED: [process.env.FIVEGREEN_ENDED ?? [], ended].flat().join(),
      [SETTINGS.browser.variable]: path || name,
      // Cypress sets these for the process that loads its configuration. They stop another from starting.
      ELECTRON_RUN_AS_NODE: undefined,
      NODE_OPTIONS: undefined,
    };
    try {
      const configFile = 'play.config.js';
      return await runCypress({
        configFile,
        variables,
        home: this.home,
        headed: isHeaded,
        say: console.log,
      });
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      console.log(`The other games were not played. ${error.message}`);
      return undefined;
    }
  }

  /** Cypress is this process's parent. It would wait for its browser for ever, and exits with 0 when it is asked to stop. */
  private killCypress(): void {
    this.clearUp();
    const cypress = process.ppid;
    process.on('SIGTERM', () => undefined);
    killTree(cypress, 'SIGTERM', () => {
      process.kill(cypress, 'SIGKILL');
      process.exit(1);
    });
  }
}
