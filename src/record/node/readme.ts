// Shows a record: the README's section, the cards, the replays and the latest pictures.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ignoredByGit } from '../../files/git-ignore';
import { pathWithin, realPath } from '../../files/links';
import { loadLexicon } from '../../files/package-files';
import { isBuiltIn, type Game } from '../../game/games';
import type { GameRecord } from '../card';
import type { DayRecord } from '../day-record';
import { sectionIn } from '../markers';
import { picturePath } from '../paths';
import { withParagraphs } from '../placement';
import {
  actionUrlIn,
  drawings,
  isSecret,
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
export interface ShowOptions extends Display, Partial<ReadmeSearch> {
  /** The games that are set to be played. Only these have their words, since results do not. */
  readonly games?: readonly { readonly game: Game }[];
}

interface Moment {
  /** Today, unless the record has a later day. */
  readonly date?: string;
  /** False for a folder of practice games, which never reaches a README outside it. */
  readonly isLive?: boolean;
  /** Whether a record with no win leaves the README alone, and does not say that. */
  readonly needsWin?: boolean;
  /** A game's days that belong to the record, but are not in the folder. */
  readonly otherDays?: (game: Game) => readonly DayRecord[];
}

/** Makes each `latest.png`, the drawings and the README's section agree with the results. Returns any warnings. */
export function showRecord(folder: string, options: ShowOptions, moment: Moment = {}): string[] {
  const { date = '', isLive = true } = moment;
  const games = shownGames(folder, options, moment);
  const days = games.flatMap((game) => game.days);
  const hasWin = days.some(({ outcome }) => outcome === 'won');
  // A result that cannot be read may be a win.
  const isUnreadable = (game: Game) => readResults(folder, game).problems.length > 0;
  if (!hasWin && (moment.needsWin || gamesIn(folder).some(isUnreadable))) return [];
  const isLiveRecord = isLive && !days.some((day) => day.practice);
  const write = (files: ReadonlyMap<string, string | Buffer>) => {
    if (isLive) requireOwn(folder, [...files.keys()], gamesIn(folder));
    for (const [name, contents] of files) writeRecordFile(folder, name, contents);
  };
  const latest = games.flatMap(({ days }) => days.findLast((day) => isPictured(folder, day)) ?? []);
  write(new Map(latest.map((day) => [picturePath(day.game, 'latest'), readPicture(folder, day)])));

  const { top = folder, readme } = isLiveRecord ? options : {};
  const { file, warnings } = findReadme(folder, { top, readme });
  if (!file) return isLiveRecord ? warnings : [];
  const leftAlone = (why: string) => [
    `${pathWithin(top, file) ?? file} is left alone, because ${why}`,
  ];

  let paragraphs = hasPracticePicture(path.dirname(file)) ? NO_WIN_YET : NO_WIN_YET_ELSEWHERE;
  if (hasWin) {
    const asOf = lastDateOf(games, date);
    const drawn = new Map(drawings(games, options, asOf));
    const pictures = games.flatMap(({ game, win }) => (win ? picturePath(game, win.day.date) : []));
    const shown = [...pictures, ...drawn.keys()].map((name) => path.join(folder, name));
    const [ignored] = ignoredByGit(top, [file, ...shown]);
    if (ignored && ignored !== realPath(file)) {
      const name = pathWithin(realPath(top), ignored);
      return leftAlone(
        `git ignores ${name}. To show the record there, take that out of .gitignore.`,
      );
    }
    write(drawn);
    // A run outside the action does not know where that came from, and keeps the link that is there.
    const actionUrl = options.actionUrl ?? actionUrlIn(sectionIn(readReadme(file))!);
    const context = { asOf, base: linkBetween(file, folder), isLive: isLiveRecord };
    const notice = !isLiveRecord && hasPracticePicture(folder) ? [UNTESTED_NOTICE] : [];
    paragraphs = [...section(games, { ...options, actionUrl }, context), ...notice];
  }
  if (updateReadme(file, paragraphs)) return warnings;
  return leftAlone(
    'the section would change how the text around it looks. Empty the section, and check that the markers are not inside a link, or after a tag that is left open.',
  );
}

/** The games that a record has days of, each with the win that may be shown. */
export function shownGames(folder: string, options: ShowOptions, moment: Moment): ShownGame[] {
  const records = gamesIn(folder)
    .map((game) => ({
      game,
      days: [...(moment.otherDays?.(game) ?? []), ...readResults(folder, game).days].sort(
        (one, other) => one.date.localeCompare(other.date),
      ),
    }))
    .filter(({ days }) => days.length > 0);
  const asOf = lastDateOf(records, moment.date);
  return records.map(({ game, days }) => {
    const day = days.findLast(
      (each) => !isSecret(each, options.spoilers, asOf) && isPictured(folder, each),
    );
    const win = day && { day, shape: shapeOf(readPicture(folder, day)) };
    return {
      game,
      days,
      win,
      words: options.show?.includes('replay') ? wordsOf(game, options) : [],
    };
  });
}

/** The latest of a date and the records' days. */
export function lastDateOf(records: readonly GameRecord[], date = ''): string {
  return [date, ...records.map(({ days }) => days.at(-1)!.date)].sort().at(-1)!;
}

function isPictured(folder: string, day: DayRecord): boolean {
  return day.outcome === 'won' && hasPicture(folder, day);
}

function wordsOf(game: Game, { games = [] }: ShowOptions): readonly string[] {
  if (isBuiltIn(game)) return loadLexicon().words;
  return games.find((each) => each.game.id === game.id)?.game.words ?? [];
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
