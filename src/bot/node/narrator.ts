import { appendFileSync } from 'node:fs';
import { formatNumber, listed, oneLine } from '../../common/wording';
import { pathWithin, realPath } from '../../files/links';
import { takeWrittenFiles } from '../../files/write-file';
import { guessesOf, type Boards } from '../../game/boards';
import type { Game } from '../../game/games';
import { capitals } from '../../game/letters';
import { turnSquares } from '../../game/share';
import { jobSummary, type Summary } from '../../record/job-summary';
import type { BoardState } from '../../solver/turn';
import type { Press } from '../shared/protocol';
import type { Settings } from './settings';

export type Log = (line: string) => void;

/** One thing that happened. `at` is in milliseconds since 1970. */
export interface LogLine {
  readonly at: number;
  readonly text: string;
}

/** Tells the log and the job summary what happens. Both are public, so they show letters only if spoilers are on. */
export class Narrator {
  /** All that has happened, for the report of a failure. */
  readonly timeline: LogLine[] = [];
  private readonly warnings = new Set<string>();

  constructor(
    private readonly settings: Pick<Settings, 'spoilers' | 'summaryFile' | 'home'> & {
      readonly game: Game;
    },
    private readonly log: Log,
  ) {}

  get showsLetters(): boolean {
    return this.settings.spoilers === 'on';
  }

  /** With a known opener, its colours give letters away, and so does the count of words left. */
  private get showsColours(): boolean {
    return this.settings.spoilers !== 'delayed';
  }

  /** One line, so that no text from a file or a page can pass for a command to the workflow. */
  say(text: string, at = Date.now()): void {
    this.timeline.push({ at, text });
    this.log(/^ */.exec(text)![0] + oneLine(text));
  }

  press({ name, reason, at }: Press): void {
    this.say(`  Pressed ${name}, because ${reason}`, at);
  }

  /** Logs each board's words left and pattern, and returns the same text for Cypress's log. */
  wordsLeft(boards: readonly BoardState[]): string {
    if (!this.showsColours) return '';
    const counts = boards.map(({ solved, candidates }) =>
      solved ? '✓' : formatNumber(candidates.length),
    );
    const left = `${counts.join(' + ')} ${counts.join() === '1' ? 'word' : 'words'} left`;
    const patterns = new Set(
      boards.filter(({ solved }) => !solved).map(({ pattern }) => String(pattern)),
    );
    const basis = this.showsLetters ? `${left}: ${[...patterns].join(' ')}` : left;
    this.say(`  ${basis}`);
    return basis;
  }

  /** Says the turns from this one on, counting from 0. */
  rows(boards: Boards, from: number): void {
    const { game } = this.settings;
    for (const [turn, guess] of [...guessesOf(boards).entries()].slice(from)) {
      const colours = this.showsColours ? turnSquares(boards, turn, game) : `Guess ${turn + 1}`;
      this.say(`  ${colours}${this.showsLetters ? ` ${capitals(guess, game)}` : ''}`);
    }
  }

  refusal(word: string, why: string): void {
    this.say(
      `  The page refused ${this.showsLetters ? capitals(word, this.settings.game) : 'a word'} (${why})`,
    );
  }

  /** Names the files that have been written since the last time. */
  filesWritten(): void {
    const home = realPath(this.settings.home);
    const names = takeWrittenFiles().map((file) => pathWithin(home, realPath(file)) ?? file);
    if (names.length > 0) this.say(`Wrote ${listed(names)}`);
  }

  /** Says something once, and again in the summary. */
  warn(sentence: string): void {
    if (this.warnings.has(sentence)) return;
    this.warnings.add(sentence);
    this.say(`${this.settings.summaryFile ? '::warning::' : 'Warning: '}${sentence}`);
  }

  /** The game's last word. */
  conclude(summary: Omit<Summary, 'spoilers' | 'warnings'>): void {
    const { spoilers, summaryFile } = this.settings;
    this.filesWritten();
    this.say([summary.headline, summary.explanation].filter(Boolean).join(' '));
    if (summaryFile) {
      appendFileSync(
        summaryFile,
        jobSummary({ ...summary, spoilers, warnings: [...this.warnings] }),
      );
    }
  }
}
