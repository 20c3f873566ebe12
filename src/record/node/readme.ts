// Shows a record: the README's section, the cards and the latest pictures.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { realPath } from '../../files/links';
import type { Game } from '../../game/games';
import { card } from '../card';
import { isInTableCell, sectionIn, withSection } from '../markers';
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
}

/**
 * Makes each `latest.png`, the card and the README's section agree with the results. Before the
 * first win there is nothing to show. Returns any warnings.
 */
export function showRecord(
  folder: string,
  options: ShowOptions,
  { date = '', isLive = true }: Moment = {},
): string[] {
  const games = gamesIn(folder)
    .map((game) => shownGame(folder, game))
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
  if (isInTableCell(readReadme(file)) && options.show !== 'line') {
    return [
      `The board is not shown, because the markers are in a table's cell. Move them out, or set WORDLE_SHOW to line.`,
    ];
  }
  const asOf = [date, ...games.map(({ days }) => days.at(-1)!.date)].sort().at(-1)!;
  for (const theme of THEMES) {
    writeRecordFile(folder, cardPath(theme), card(games, { theme, asOf, colour: options.colour }));
  }
  // A run outside the action does not know where that came from, and keeps the link that is there.
  const actionUrl = options.actionUrl ?? actionUrlIn(sectionIn(readReadme(file))!);
  const base = linkBetween(file, folder);
  const notice = !isLiveWin && hasPracticePicture(folder) ? `\n${UNTESTED_NOTICE}\n` : '';
  const text = section(games, { ...options, actionUrl }, { asOf, base, isLive: isLiveWin });
  updateReadme(file, text + notice);
  return warnings;
}

/** Puts the README's section back as it is before the first win. */
export function showNoWin(folder: string, { top = folder, readme }: ShowOptions): void {
  const { file } = findReadme(folder, { top, readme });
  if (!file) return;
  updateReadme(file, hasPracticePicture(path.dirname(file)) ? NO_WIN_YET : NO_WIN_YET_ELSEWHERE);
}

function shownGame(folder: string, game: Game): ShownGame {
  const { days } = readResults(folder, game);
  const day = days.findLast((each) => each.outcome === 'won' && hasPicture(folder, each));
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

/** Rewrites the marked section of a README, and keeps every other byte. */
export function updateReadme(file: string, section: string): void {
  const readme = readReadme(file);
  const text = isInTableCell(readme) ? section.replace(/\s*\n\s*/g, ' ') : `\n${section}\n`;
  const lines = text.replaceAll('\n', readme.includes('\r\n') ? '\r\n' : '\n');
  const updated = withSection(readme, Buffer.from(lines).toString('latin1'));
  writeRecordFile(path.dirname(file), path.basename(file), Buffer.from(updated, 'latin1'));
}
