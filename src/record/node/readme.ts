// Shows a record: the README's section, the cards and the latest pictures.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { GAMES, type Game } from '../../game/games';
import { card } from '../card';
import { cardPath, picturePath, README, THEMES } from '../paths';
import type { Spoilers } from '../score-text';
import {
  NO_WIN_YET,
  NO_WIN_YET_ELSEWHERE,
  PRACTICE_PICTURE,
  section,
  UNTESTED_NOTICE,
  type ShownGame,
} from '../section';
import { readPicture, shapeOf } from './pictures';
import { hasPicture, readResults, writeRecordFile } from './results';

const START_MARKER = '<!-- fivegreen:start -->';
const END_MARKER = '<!-- fivegreen:end -->';

const UNMARKED = `${README} is left alone, because it has no place for the bot's section. Add the two lines ${START_MARKER} and ${END_MARKER} where the board should be shown.`;

interface ShowOptions {
  readonly spoilers: Spoilers;
  /** False for a folder of practice games. */
  readonly isLive?: boolean;
}

/**
 * Makes each `latest.png`, the card and the README's section agree with the results. Before the
 * first win there is nothing to show. Returns any warnings.
 */
export function showRecord(folder: string, { spoilers, isLive = true }: ShowOptions): string[] {
  const games = GAMES.map((game) => shownGame(folder, game)).filter(({ days }) => days.length > 0);
  const wins = games.flatMap(({ win }) => win?.day ?? []);
  if (wins.length === 0) return [];
  for (const day of wins) {
    writeRecordFile(folder, picturePath(day.game, 'latest'), readPicture(folder, day));
  }

  const isLiveWin = isLive && !wins.some((day) => day.practice);
  const notice = !isLiveWin && practicePictureIn(folder) ? `\n${UNTESTED_NOTICE}\n` : '';
  const result = updateReadme(folder, section(games, spoilers, isLiveWin) + notice);
  if (result !== 'updated') return result === 'unmarked' ? [UNMARKED] : [];
  for (const theme of THEMES) writeRecordFile(folder, cardPath(theme), card(games, theme));
  return [];
}

/** Puts the README's section back as it is before the first win. */
export function showNoWin(folder: string): void {
  const picture = practicePictureIn(folder);
  updateReadme(
    folder,
    picture ? NO_WIN_YET.replace(PRACTICE_PICTURE, picture) : NO_WIN_YET_ELSEWHERE,
  );
}

function shownGame(folder: string, game: Game): ShownGame {
  const { days } = readResults(folder, game);
  const day = days.findLast((each) => each.outcome === 'won' && hasPicture(folder, each));
  return { game, days, win: day && { day, shape: shapeOf(readPicture(folder, day)) } };
}

/** Returns undefined for a repository that only uses fivegreen, and is no checkout of it. */
function practicePictureIn(folder: string): string | undefined {
  // A fork has only the manual's copy, until an update has brought it the other.
  return [PRACTICE_PICTURE, 'docs/practice-win.png'].find((name) =>
    existsSync(path.join(folder, name)),
  );
}

/** What stands between a README's markers, or undefined if it lacks them. */
export function sectionIn(readme: string): string | undefined {
  const start = readme.indexOf(START_MARKER);
  const end = readme.indexOf(END_MARKER, start);
  return start < 0 || end < 0 ? undefined : readme.slice(start + START_MARKER.length, end);
}

/** A README with other text between its markers. */
export function withSection(readme: string, section: string): string {
  const old = sectionIn(readme);
  if (old === undefined) return readme;
  return readme.replace(START_MARKER + old, () => START_MARKER + section);
}

/** Rewrites the marked section of a folder's README, and keeps every other byte. */
export function updateReadme(folder: string, section: string): 'updated' | 'absent' | 'unmarked' {
  const file = path.join(folder, README);
  if (!existsSync(file)) return 'absent';
  // Latin-1 maps bytes to characters one to one, so the owner's text survives in any encoding.
  const readme = readFileSync(file, 'latin1');
  if (sectionIn(readme) === undefined) return 'unmarked';
  const lines = `\n${section}\n`.replaceAll('\n', readme.includes('\r\n') ? '\r\n' : '\n');
  const updated = withSection(readme, Buffer.from(lines).toString('latin1'));
  writeRecordFile(folder, README, Buffer.from(updated, 'latin1'));
  return 'updated';
}
