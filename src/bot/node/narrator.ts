import { appendFileSync } from 'node:fs';
import type { Row } from '../../game/colours';
import { squares } from '../../game/share';
import { counted } from '../../common/wording';
import type { Choice } from '../../solver/choose-guess';
import type { Settings } from './settings';

export type Log = (line: string) => void;

/** Tells the log and the job summary what happens. Today's letters pass only if spoilers are on. */
export class Narrator {
  private readonly warnings = new Set<string>();

  constructor(
    private readonly settings: Pick<Settings, 'spoilers' | 'summaryFile'>,
    readonly say: Log,
  ) {}

  turn({ pattern, wordsLeft }: Choice): void {
    const left = `${counted(wordsLeft, 'word')} left`;
    this.say(this.settings.spoilers !== 'off' ? `  ${left}: ${pattern}` : `  ${left}`);
  }

  row(row: Row): void {
    this.say(`  ${this.rowText(row)}`);
  }

  refusal(word: string, why: string): void {
    this.say(
      `  The page refused ${this.settings.spoilers !== 'off' ? word.toUpperCase() : 'a word'} (${why})`,
    );
  }

  /** Says something once, and again in the summary. */
  warn(sentence: string): void {
    if (this.warnings.has(sentence)) return;
    this.warnings.add(sentence);
    this.say(`${this.settings.summaryFile ? '::warning::' : 'Warning: '}${sentence}`);
  }

  /** The run's last word. */
  conclude(headline: string, rows: readonly Row[]): void {
    this.say(headline);
    const board = rows.map((row) => this.rowText(row)).join('<br>');
    const warnings = [...this.warnings].map((warning) => `> [!WARNING]\n> ${warning}`);
    summarise(this.settings.summaryFile, [`**${headline}**`, board, ...warnings]);
  }

  private rowText({ guess, colours }: Row): string {
    return this.settings.spoilers !== 'off'
      ? `${squares(colours)} ${guess.toUpperCase()}`
      : squares(colours);
  }
}

/** Adds paragraphs to the job summary, if there is one. */
export function summarise(file: string | undefined, paragraphs: readonly string[]): void {
  if (file) appendFileSync(file, `${paragraphs.filter(Boolean).join('\n\n')}\n\n`);
}
