// What a failed game leaves behind: the page's picture, the page itself, and a report.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../common/errors';
import { packageRoot } from '../../files/package-files';
import { readText } from '../../files/read-text';
import { writeAtomically } from '../../files/write-file';
import { GAMES, isBuiltIn, WORDLE, type Game } from '../../game/games';
import { markdownSentences, markdownText } from '../../record/markdown';
import { descriptionOf, storedGame } from '../../record/stored-day';
import type { Survey } from '../shared/survey';
import { surveyLines } from './explanation';
import type { LogLine } from './narrator';

export const FAILURE_FILES = { picture: 'page.png', page: 'page.html', report: 'report.md' };

/** A saved page ends with this and its game, so that its folder can have any name. Any other page is taken for Wordle's. */
const GAME_MARK = /<!-- fivegreen game: (\S+)(?: (\S+))? -->\s*$/;
const MAX_MEGABYTES = 50;

/** Reads a page that a failed game has left, or throws an `InputError`. */
export function readSavedPage(file: string): { html: string; game: Game } {
  const text = readText(file, MAX_MEGABYTES);
  const html = text.replace(GAME_MARK, '').trim();
  if (!html.includes('<') || /^<!--.*-->$/.test(html)) {
    throw new InputError(
      `${file} holds no page, as when the site never answered; read the report beside it.`,
    );
  }
  const [, id = WORDLE.id, description] = GAME_MARK.exec(text) ?? [];
  const own = description && storedGame(id, Buffer.from(description, 'base64').toString());
  return { html, game: own || (GAMES.find((game) => game.id === id) ?? WORDLE) };
}

interface Account {
  readonly message: string;
  readonly survey: Survey | undefined;
  readonly timeline: readonly LogLine[];
}

export class FailureFolder {
  private readonly folder: string;

  /** It starts empty, so that nothing of an earlier failure passes for this game's. */
  constructor(
    root: string,
    private readonly game: Game,
  ) {
    this.folder = path.join(root, game.folder);
    for (const name of Object.values(FAILURE_FILES)) {
      rmSync(path.join(this.folder, name), { force: true });
    }
  }

  /** Returns the picture's path. */
  keepPicture(screenshot: Buffer): string {
    const file = path.join(this.folder, FAILURE_FILES.picture);
    writeAtomically(file, screenshot);
    return file;
  }

  keepPage(html: string, account: Account): void {
    const { game } = this;
    const own = isBuiltIn(game)
      ? ''
      : ` ${Buffer.from(JSON.stringify({ description: descriptionOf(game) })).toString('base64')}`;
    const page = `${html}\n<!-- fivegreen game: ${game.id}${own} -->\n`;
    writeAtomically(path.join(this.folder, FAILURE_FILES.page), page);
    writeAtomically(path.join(this.folder, FAILURE_FILES.report), this.report(account));
  }

  private report({ message, survey, timeline }: Account): string {
    const manifest = readFileSync(path.join(packageRoot, 'package.json'), 'utf8');
    const { version } = JSON.parse(manifest) as { version: string };
    const start = timeline[0]!.at;
    const steps = timeline
      .toSorted((first, second) => first.at - second.at)
      .map(({ at, text }) => `${((at - start) / 1000).toFixed(1)} s: ${text}`);
    const list = (lines: readonly string[]) =>
      lines.map((line) => `- ${markdownSentences(line)}`).join('\n');
    const paragraphs = [
      `# ${markdownText(this.game.name)} failed`,
      markdownSentences(message),
      `fivegreen ${version} on ${process.platform}, from ${new Date(start).toISOString()}`,
      '## What the page showed at the end',
      list(survey ? surveyLines(survey) : ['The browser showed no page.']),
      '## What happened',
      list(steps),
    ];
    return `${paragraphs.join('\n\n')}\n`;
  }
}
