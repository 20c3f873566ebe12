// Shows a record: the README's section, the cards and the latest pictures.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ignoredByGit } from '../../files/git-ignore';
import { pathWithin, realPath } from '../../files/links';
import type { Game } from '../../game/games';
import { card } from '../card';
import type { DayRecord } from '../day-record';
import { sectionIn } from '../markers';
import { withParagraphs } from '../placement';
import { cardPath, picturePath, THEMES } from '../paths';
import {
  actionUrlIn,
  NO_WIN_YET,
  NO_WIN_YET_ELSEWHERE,
  PRACTICE_PICTURE,
  section,
  UNTESTED_NOTICE,
  type Display,
  type ShownGame,
} from '../section';
import { findReadme, readReadme, type ReadmeSearch } from './find-readme';
import { requireOwn } from './own-files';
import { readPicture, shapeOf } from './pictures';
import { gamesIn, hasPicture, readResults, writeRecordFile } from './results';

/** How and where a record is shown. Without `top`, only the record's own folder is searched. */
export type ShowOptions = Display & Partial<ReadmeSearch>;

interface Moment {
  /** The day that the streaks are given for, unless the record has a later one. */
  readonly date?: string;
  /** False for a folder of practice games, which never reaches a README outside it. */
  readonly isLive?: boolean;
  /** A game's days that belong to the record, but are not in the folder. */
  readonly otherDays?: (game: Game) => readonly DayRecord[];
}

/**
 * Makes each `latest.png`, the card and the README's section agree with the results. Before the
 * first win there is nothing to show. Returns any warnings.
 */
export function showRecord(
  folder: string,
  options: ShowOptions,
  { date = '', isLive = true, otherDays = () => [] }: Moment = {},
): string[] {
  const games = gamesIn(folder)
    .map((game) => shownGame(folder, game, otherDays(game)))
    .filter(({ days }) => days.length > 0);
  const wins = games.flatMap(({ win }) => win?.day ?? []);
  const isLiveWin = isLive && !wins.some((day) => day.practice);
  if (wins.length === 0) return [];
  const latest = wins.map(({ game }) => picturePath(game, 'latest'));
  if (isLive) requireOwn(folder, [...latest, ...THEMES.map(cardPath)], gamesIn(folder));
  wins.forEach((day, at) => writeRecordFile(folder, latest[at]!, readPicture(folder, day)));

  const { top = folder, readme } = isLiveWin ? options : {};
  const { file, warnings } = findReadme(folder, { top, readme });
  if (!file) return isLiveWin ? warnings : [];
  const nameOf = (each: string) => pathWithin(top, each) ?? each;
  const shown = [...wins.map((day) => picturePath(day.game, day.date)), ...THEMES.map(cardPath)];
  const ignored = ignoredByGit(top, [file, ...shown.map((name) => path.join(folder, name))]);
  if (ignored.length > 0 && ignored[0] !== realPath(file)) {
    const picture = pathWithin(realPath(top), ignored[0]!);
    return [
      `${nameOf(file)} is left alone, because git ignores ${picture}. To show the record there, take that out of .gitignore.`,
    ];
  }
  const asOf = [date, ...games.map(({ days }) => days.at(-1)!.date)].sort().at(-1)!;
  for (const theme of THEMES) {
    writeRecordFile(folder, cardPath(theme), card(games, { theme, asOf, colour: options.colour }));
  }
  // A run outside the action does not know where that came from, and keeps the link that is there.
  const actionUrl = options.actionUrl ?? actionUrlIn(sectionIn(readReadme(file))!);
  const base = linkBetween(file, folder);
  const notice = !isLiveWin && hasPracticePicture(folder) ? [UNTESTED_NOTICE] : [];
  const text = section(games, { ...options, actionUrl }, { asOf, base, isLive: isLiveWin });
  if (updateReadme(file, [...text, ...notice])) return warnings;
  return [
    `${nameOf(file)} is left alone, because the section would change how the text around it looks. Empty the section, and check that the markers are not inside a link, or after a tag that is left open.`,
  ];
}

/** Puts the README's section back as it is before the first win. */
export function showNoWin(folder: string, { top = folder, readme }: ShowOptions): void {
  const { file } = findReadme(folder, { top, readme });
  if (!file) return;
  updateReadme(file, hasPracticePicture(path.dirname(file)) ? NO_WIN_YET : NO_WIN_YET_ELSEWHERE);
}

function shownGame(folder: string, game: Game, otherDays: readonly DayRecord[]): ShownGame {
  const inFolder = readResults(folder, game).days;
  const days = [...otherDays, ...inFolder].sort((one, other) => one.date.localeCompare(other.date));
  const day = inFolder.findLast((each) => each.outcome === 'won' && hasPicture(folder, each));
  return { game, days, win: day && { day, shape: shapeOf(readPicture(folder, day)) } };
}

/** What a link in the README has to start with, to reach the record's folder. */
function linkBetween(readme: string, folder: string): string {
  const steps = path.relative(realPath(path.dirname(readme)), realPath(folder)).split(path.sep);
  return steps.map((step) => step && `${encodeURIComponent(step)}/`).join('');
}

/** A checkout of fivegreen has it, and a repository that only uses the action does not. */
function hasPracticePicture(folder: string): boolean {
  return existsSync(path.join(folder, PRACTICE_PICTURE));
}

/** Rewrites the marked section of a README, and keeps every other byte. Returns false if it cannot. */
export function updateReadme(file: string, paragraphs: readonly string[]): boolean {
  const asBytes = paragraphs.map((html) => Buffer.from(html).toString('latin1'));
  const updated = withParagraphs(readReadme(file), asBytes);
  if (updated === undefined) return false;
  writeRecordFile(path.dirname(file), path.basename(file), Buffer.from(updated, 'latin1'));
  return true;
}
