// Saves one game's day as it is played.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../common/errors';
import { withLock } from '../../files/write-file';
import { emptyBoards, type Boards } from '../../game/boards';
import type { Game } from '../../game/games';
import { pastAnswersFile } from '../../past-answers/find-history';
import { addPastAnswers } from '../../past-answers/store';
import {
  answersOf,
  continues,
  dayFrom,
  union,
  type DayDetails,
  type DayRecord,
  type Repository,
} from '../day-record';
import { picturePath, RESULTS } from '../paths';
import { alreadyWon } from '../score-text';
import { requireFreeNames } from './own-files';
import { maxPictureBytes, shrinkPicture } from './pictures';
import { showRecord, type ShowOptions } from './readme';
import {
  finishedDay,
  holdsLiveRecord,
  readLiveDay,
  readResultFiles,
  readResults,
  writeDay,
  writeRecordFile,
} from './results';

/**
 * The recorder for a game that is about to be played. A game that would overwrite anything of a
 * live record goes to the practice folder instead, with a warning. One that would overwrite a file of
 * the owner's throws an `InputError`. Opening writes nothing.
 */
export function openDayRecorder(options: DayRecorderOptions): {
  recorder: DayRecorder;
  warnings: string[];
} {
  const { game, date, isLive, out, practiceFolder, repository } = options;
  const { problems } = readResults(out, game);
  const newDay = dayFrom({ game, date, attempts: [] });
  const divert = (why: string) => ({
    recorder: new DayRecorder({ ...options, isLive: false, out: practiceFolder }, newDay),
    warnings: [...problems, `${why} This game goes to ${path.basename(practiceFolder)}/.`],
  });

  if (isLive) {
    const finished = finishedDay(out, game, date);
    if (finished) return divert(alreadyWon(finished, repository?.id));
    requireFreeNames(out, game, date);
    const begun = readLiveDay(out, game, date) ?? newDay;
    return { recorder: new DayRecorder(options, begun), warnings: problems };
  }
  if (path.relative(out, practiceFolder) === '') {
    return { recorder: new DayRecorder(options, newDay), warnings: problems };
  }
  if (holdsLiveRecord(out)) {
    return divert(`${out} holds a live record, which a practice game never touches.`);
  }
  requireFreeNames(out, game, date);
  return { recorder: new DayRecorder(options, { ...newDay, practice: true }), warnings: problems };
}

export interface DayRecorderOptions {
  readonly game: Game;
  readonly date: string;
  /** Whether the game counts as the day's real puzzle. */
  readonly isLive: boolean;
  /** The folder that gets the record. */
  readonly out: string;
  /** The folder for a game that is not to be kept. */
  readonly practiceFolder: string;
  readonly display: ShowOptions;
  /** The past answers that a live win is added to, if not the folder's own. */
  readonly historyFile?: string | undefined;
  /** The repository whose workflow is playing. */
  readonly repository?: Repository | undefined;
  /** A name for this run of the workflow that no other run has. */
  readonly run?: string | undefined;
}

/** One game's day, in one folder. A live day is saved at every guess, and any other at its end. */
export class DayRecorder {
  folder: string;
  isLive: boolean;
  /** Set once another run has won the day, which sends this game to the practice folder. */
  private warning: string | undefined;
  private attempts: readonly Boards[];

  /** Only `openDayRecorder` knows which folder is safe. `begun` is the day as earlier runs left it. */
  constructor(
    private readonly options: DayRecorderOptions,
    private begun: DayRecord,
  ) {
    this.folder = options.out;
    this.isLive = options.isLive;
    this.attempts = begun.attempts;
  }

  get day(): DayRecord {
    return dayFrom({ ...this.begun, attempts: this.attempts });
  }

  /** The attempts before the one in play. */
  get earlierAttempts(): Boards[] {
    return this.attempts.slice(0, -1);
  }

  get pictureFile(): string {
    return path.join(this.folder, picturePath(this.options.game, 'latest'));
  }

  /** Starts an attempt, unless the boards that are found go on from the last one. */
  openAttempt(boards: Boards): void {
    const last = this.attempts.at(-1);
    if (this.day.outcome === 'won' || (last && continues(boards, last))) return;
    this.attempts = [...this.attempts, emptyBoards(this.options.game)];
  }

  /**
   * Takes down what the boards show now. Rows that are in doubt are not saved until later ones bear
   * them out. Once the day is won, nothing more is counted.
   */
  recordBoards(
    boards: Boards,
    { rejected = [], ...details }: Pick<DayDetails, 'strategy' | 'hard' | 'rejected'> = {},
    { isInDoubt = false } = {},
  ): void {
    if (this.day.outcome === 'won') return;
    const { repository, run } = this.options;
    this.attempts = [...this.earlierAttempts, boards];
    this.begun = {
      ...this.begun,
      ...details,
      ...(rejected.length > 0 && { rejected: union(this.begun.rejected, rejected) }),
      ...(repository && { repository: repository.name }),
      ...(repository?.id && { repositoryId: repository.id }),
      ...(run && { runs: union(this.begun.runs, [run]) }),
    };
    if (this.isLive && !isInDoubt) this.write();
  }

  /** Takes back all that was recorded since the day looked like this. */
  revertTo(day: DayRecord): void {
    [this.begun, this.attempts] = [day, day.attempts];
    if (this.isLive) this.write({ mayRemove: true });
  }

  /** Keeps a game that has ended. A live one has been saved already. */
  save(): void {
    if (!this.isLive) this.write();
  }

  /** Files a finished game's picture, and what follows from a win. Returns what could not be done. */
  filePicture(screenshot: Buffer): string[] {
    const { game, date, display } = this.options;
    const picture = shrinkPicture(screenshot, maxPictureBytes(game));
    this.save();
    // The answer comes first: a run that dies before the picture is made up for by the next.
    const warnings = [...(this.warning ? [this.warning] : []), ...this.rememberAnswer()];
    for (const name of [date, 'latest']) {
      writeRecordFile(this.folder, picturePath(game, name), picture);
    }
    if (this.day.outcome !== 'won') return warnings;
    return [...warnings, ...showRecord(this.folder, display, { isLive: this.isLive })];
  }

  /** Another run may be playing in the same folder, and a win is never written over. */
  private write({ mayRemove = false } = {}): void {
    const { day, folder } = this;
    const { game, date, practiceFolder, repository } = this.options;
    if (day.attempts.length === 0 && !mayRemove) return;
    const won = withLock(path.join(folder, RESULTS), () => {
      const found =
        folder === practiceFolder && !this.isLive ? undefined : readLiveDay(folder, game, date);
      if (found?.outcome === 'won') return found;
      // A practice game's picture must not pass for that of the game which takes its place.
      if (readResultFiles(folder, game, [date]).some((file) => file.day?.practice)) {
        for (const name of [date, 'latest']) {
          rmSync(path.join(folder, picturePath(game, name)), { force: true });
        }
      }
      writeDay(folder, day);
      return undefined;
    });
    if (!won) return;
    this.warning = `${alreadyWon(won, repository?.id)} This game goes to ${path.basename(practiceFolder)}/.`;
    [this.folder, this.isLive] = [practiceFolder, false];
    this.write();
  }

  private rememberAnswer(): string[] {
    const { game, date, historyFile = pastAnswersFile(this.folder) } = this.options;
    const [word] = answersOf(this.day) ?? [];
    if (!word || !this.isLive || !game.usesPastAnswers) return [];
    try {
      addPastAnswers(historyFile, [{ date, word }]);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [`Today was not added to the past answers. ${error.message}`];
    }
  }
}
