// Where a record's files are. Every path is within the record's folder, and has forward slashes.
import type { Game } from '../game/games';

export const RESULTS = 'results';
const SCREENSHOTS = 'screenshots';
export const README = 'README.md';

/** The folders that hold the results, pictures and cards of all games. */
export const RECORD_FOLDERS = [RESULTS, SCREENSHOTS] as const;

export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** A day's own file. `latest.png`, the cards and the replays are made from these. */
export interface DayFile {
  readonly path: string;
  readonly kind: 'result' | 'picture';
  readonly game: Game;
  readonly date: string;
  /** 1, or the number in a name such as `2026-12-25.2.json`. */
  readonly copy: number;
}

export function gameFolder(top: typeof RESULTS | typeof SCREENSHOTS, game: Game): string {
  return game.folder ? `${top}/${game.folder}` : top;
}

/** When a day's file cannot be read it is left alone, and the day goes beside it in a later copy. */
export function resultPath(game: Game, date: string, copy = 1): string {
  return `${gameFolder(RESULTS, game)}/${date}${copy === 1 ? '' : `.${copy}`}.json`;
}

/** A picture's name is a date, or `latest`. */
export function picturePath(game: Game, name: string): string {
  return `${gameFolder(SCREENSHOTS, game)}/${name}.png`;
}

export function cardPath(theme: Theme): string {
  return `${SCREENSHOTS}/card-${theme}.svg`;
}

export function replayPath(game: Game, theme: Theme): string {
  return `${gameFolder(SCREENSHOTS, game)}/replay-${theme}.svg`;
}

/** The cards, and these games' replays. */
export function drawingPaths(games: readonly Game[]): string[] {
  return THEMES.flatMap((theme) => [
    cardPath(theme),
    ...games.map((game) => replayPath(game, theme)),
  ]);
}

const DAY_FILE_NAME = /\/(\d{4}-\d\d-\d\d)(?:\.(\d+))?\.(?:json|png)$/;

/** The date in a path that is named like a day's result or picture. */
export function dateIn(path: string): string | undefined {
  return DAY_FILE_NAME.exec(path)?.[1];
}

/** Which day's result or picture of these games a path is, if any. */
export function dayFileAt(path: string, games: readonly Game[]): DayFile | undefined {
  const [, date, digits = '1'] = DAY_FILE_NAME.exec(path) ?? [];
  if (!date) return undefined;
  const copy = Number(digits);
  for (const game of games) {
    if (path === resultPath(game, date, copy)) return { path, kind: 'result', game, date, copy };
    if (path === picturePath(game, date)) return { path, kind: 'picture', game, date, copy };
  }
  return undefined;
}
