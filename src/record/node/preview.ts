// The section as one page of HTML that needs no other file, as GitHub shows it in each theme.
import { lexiconOf } from '../../files/game-lexicon';
import type { Game } from '../../game/games';
import { madeUpDays } from '../made-up-days';
import { picturePath, THEMES, type Theme } from '../paths';
import { finishedBoards } from '../replay/replay';
import { drawings, isSecret, section, type ShownGame } from '../section';
import { readPicture } from './pictures';
import { lastDateOf, shownGames, type ShowOptions } from './readme';

const MADE_UP_DAYS = 30;

const GITHUB = {
  light: 'background:#fff;color:#1f2328;--link:#0969da;--border:#d1d9e0',
  dark: 'background:#0d1117;color:#f0f6fc;--link:#4493f8;--border:#3d444d',
};

const STYLES = [
  "body{margin:0;font:16px/1.5 -apple-system,'Segoe UI','Noto Sans',Helvetica,Arial,sans-serif}",
  'header,section{padding:16px}',
  'article{box-sizing:border-box;max-width:896px;margin:auto;padding:24px 24px 8px;border:1px solid var(--border);border-radius:6px}',
  '@media(max-width:540px){article{padding:16px 16px 0}}',
  'p,details{margin:0 0 16px}a{color:var(--link)}img{max-width:100%}summary{cursor:pointer}',
].join('');

interface PreviewOptions extends ShowOptions {
  readonly date: string;
  /** How many days to make up. By default the record is shown, unless it has no win. */
  readonly madeUpDays?: number | undefined;
}

/** It writes nothing. */
export function previewPage(folder: string, options: PreviewOptions): string {
  const recorded = options.madeUpDays ? [] : shownGames(folder, options, { date: options.date });
  const isReal = recorded.some(({ days }) => days.some(({ outcome }) => outcome === 'won'));
  const games = isReal ? recorded : (options.games ?? []).map(({ game }) => madeUp(game, options));
  const asOf = lastDateOf(games, options.date);

  const files = new Map(drawings(games, options, asOf).map(([name, svg]) => [name, svgUrl(svg)]));
  for (const { day } of games.flatMap(({ win }) => win ?? [])) {
    const url = isReal
      ? `data:image/png;base64,${readPicture(folder, day).toString('base64')}`
      : svgUrl(finishedBoards(day, options.spoilers !== 'off').svg);
    files.set(picturePath(day.game, day.date), url);
  }
  const isLive = !games.some(({ days }) => days.at(-1)!.practice);
  const caption = isReal
    ? 'Your record, as GitHub shows it in each theme.'
    : 'Made-up days, as GitHub shows them in each theme. A drawing stands in for each screenshot.';
  return pageOf(section(games, options, { asOf, base: '', isLive }), files, caption);
}

function madeUp(game: Game, { date, spoilers, madeUpDays: count }: PreviewOptions): ShownGame {
  const { words, classic, offensive } = lexiconOf(game);
  const likely = [...classic].filter((word) => !offensive.has(word));
  const pool = likely.length >= game.boards ? likely : words;
  const days = madeUpDays(game, pool, count ?? MADE_UP_DAYS, date);
  const day = days.findLast((each) => !isSecret(each, spoilers, date));
  return { game, days, words, win: day && { day, shape: finishedBoards(day, false).shape } };
}

/** `files` has the pictures' data by the paths that the paragraphs name. */
function pageOf(paragraphs: string[], files: ReadonlyMap<string, string>, caption: string): string {
  const html = paragraphs.map((each) => (each.startsWith('<details') ? each : `<p>${each}</p>`));
  const inTheme = (theme: Theme) =>
    html
      .join('\n')
      .replace(/<source [^>]*>| href="[^":]*"/g, '')
      .replace(/ src="([^"]*)"/g, (_, url: string) => {
        const name = decodeURI(url).replace(/-light\.svg$/, `-${theme}.svg`);
        return ` src="${files.get(name) ?? ''}"`;
      });
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<title>fivegreen preview</title><style>${STYLES}</style>`,
    `<header>${caption}</header>`,
    ...THEMES.map(
      (theme) =>
        `<section id="${theme}" style="${GITHUB[theme]}"><article>${inTheme(theme)}</article></section>`,
    ),
  ].join('\n');
}

function svgUrl(svg: string): string {
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
