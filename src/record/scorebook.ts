import { writeAtomically } from '../files/write-atomically';
import type { Row } from '../game/colours';
import { InputError } from '../common/errors';
import { continues, dayFrom, rowsOf, type Attempt, type DayRecord } from './day';
import { addPastAnswers, pastAnswersFile } from '../past-answers/store';
import { END_MARKER, sectionFor, START_MARKER, updateReadme } from './readme';
import { pictureFile, readResults, writeDay } from './results';
import { shrinkPicture } from './shrink-picture';
import { statsOf } from './stats';

type Details = Pick<DayRecord, 'strategy' | 'hard' | 'rejected' | 'repository'>;

/** One day's rows, in one folder. A live day is saved at every row, and any other at its end. */
export class Scorebook {
  private attempts: Attempt[];
  private details: Details;

  /** `begun` is what earlier runs have recorded of a live day. */
  constructor(
    readonly folder: string,
    readonly date: string,
    readonly isLive: boolean,
    begun?: DayRecord,
  ) {
    this.attempts = [...(begun?.attempts ?? [])];
    this.details = { ...begun };
  }

  get day(): DayRecord {
    return dayFrom({ ...this.details, date: this.date, attempts: this.attempts });
  }

  /** The rows of the boards before this one. */
  get earlierRows(): Row[] {
    return rowsOf({ attempts: this.attempts.slice(0, -1) });
  }

  /** Starts an attempt, unless the board that is found goes on from the last one. */
  openBoard(rows: readonly Row[]): void {
    const last = this.attempts.at(-1);
    if (!last || !continues(rows, last.rows)) this.attempts.push({ rows: [] });
  }

  /** Takes down what this board shows now. */
  note(rows: readonly Row[], details: Details): void {
    this.attempts = [...this.attempts.slice(0, -1), { rows }];
    this.details = { ...this.details, ...details };
    if (this.isLive) this.save();
  }

  save(): void {
    if (this.day.attempts.length > 0) writeDay(this.folder, this.day);
  }

  /** Files a finished game's picture, and what follows from a win. Gives what could not be done. */
  close(screenshot: Buffer): string[] {
    this.save();
    const picture = shrinkPicture(screenshot);
    for (const name of [this.date, 'latest'])
      writeAtomically(pictureFile(this.folder, name), picture);
    const { answer } = this.day;
    return answer ? [...this.showInReadme(), ...this.rememberAnswer(answer)] : [];
  }

  private showInReadme(): string[] {
    const stats = statsOf(readResults(this.folder).days, this.date);
    const result = updateReadme(this.folder, sectionFor(this.day, stats, this.isLive));
    if (result !== 'unmarked') return [];
    return [`README.md is left alone. To show the board, add ${START_MARKER} and ${END_MARKER}.`];
  }

  private rememberAnswer(word: string): string[] {
    if (!this.isLive) return [];
    try {
      addPastAnswers(pastAnswersFile(this.folder), [{ date: this.date, word }]);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [`Today was not added to the past answers. ${error.message}`];
    }
  }
}
