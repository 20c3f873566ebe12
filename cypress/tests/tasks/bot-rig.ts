import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Run } from '../../../src/bot/node/run';
import { readSettings, type Environment } from '../../../src/bot/node/settings';
import { urlSetting } from '../../../src/bot/node/settings-table';
import { TIMING, type Timing } from '../../../src/bot/shared/timing';
import { writeAtomically } from '../../../src/files/write-file';
import { gameOf } from '../../../src/practice/editions';
import type { Scenario } from '../../../src/practice/scenario';
import { PracticeServer } from '../../../src/practice/server';
import { filesOfGame } from '../../../test/helpers/own-games';

interface SetUp {
  readonly scenario: Scenario;
  readonly settings?: Environment;
  readonly timing?: Partial<Timing>;
  /** Files that are there before the run, by their path in the user's folder. */
  readonly files?: Readonly<Record<string, string>>;
}

/** For the browser tests: a run of its own, in a folder of its own, against the practice page. */
export class BotRig {
  run: Run | undefined;
  private server: PracticeServer | undefined;
  private folder = '';
  private log: string[] = [];

  tasks(): Cypress.Tasks {
    return {
      setUp: (options: SetUp) => this.setUp(options),
      tearDown: () => this.tearDown(),
    };
  }

  private async setUp({ scenario, settings, timing, files = {} }: SetUp): Promise<string> {
    this.server ??= await PracticeServer.start();
    this.server.setScenarios(scenario);
    this.folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-test-'));
    this.log = [];
    const game = gameOf(scenario);
    for (const [name, text] of Object.entries({ ...files, ...(game.words && filesOfGame(game)) })) {
      writeAtomically(path.join(this.folder, name), text);
    }
    const environment = {
      FIVEGREEN_HOME: this.folder,
      GITHUB_STEP_SUMMARY: path.join(this.folder, 'summary.md'),
      WORDLE_GAMES: game.words ? `${game.id}.json` : game.id,
      [urlSetting(game).variable]: this.server.url,
      WORDLE_LIVE: 'true',
      ...settings,
    };
    const log = (line: string) => this.log.push(line);
    this.run = await Run.start(readSettings(environment), log, { ...TIMING, ...timing });
    return this.server.url;
  }

  /** Clears up, and returns all that the run left behind. Pictures come as Base64. */
  private tearDown() {
    const names = existsSync(this.folder) ? readdirSync(this.folder, { recursive: true }) : [];
    const files: Record<string, string> = {};
    for (const name of names.map(String)) {
      const file = path.join(this.folder, name);
      if (!statSync(file).isFile()) continue;
      const text = readFileSync(file, name.endsWith('.png') ? 'base64' : 'utf8');
      files[name.replaceAll(path.sep, '/')] = text;
    }
    rmSync(this.folder, { recursive: true, force: true });
    return { files, log: this.log.join('\n'), journal: this.server?.journal };
  }
}
