// What stands between the README's markers.
import { formatNumber } from '../common/wording';
import { longDate } from '../game/calendar';
import { CARD_WIDTH, cardInWords, PANEL_HEIGHT, type GameRecord } from './card/card';
import type { DayRecord } from './day-record';
import { folded, markdownText } from './markdown';
import { cardPath, picturePath, RESULTS } from './paths';
import { scoreText, shareTextOf } from './score-text';
import type { Spoilers } from './spoilers';

/** The picture that fivegreen's own README and its forks show until their first live win. */
export const PRACTICE_PICTURE = 'docs/practice-win.png';

export const UNTESTED_NOTICE =
  '**The bot has not yet won on a live site**, only on practice pages that were built from descriptions of them. [What that leaves untested](docs/bot.md#what-has-been-run-against-the-live-site).';

export const NO_WIN_YET = `
<img src="${PRACTICE_PICTURE}" alt="A winning board from the practice page" width="240">

${UNTESTED_NOTICE} Its first live win will take this place.
`;

/** The same for a repository that has neither that picture nor the manual. */
export const NO_WIN_YET_ELSEWHERE = "\n_The bot's first win will appear here._\n";

/** Pictures are as tall as a panel of the card, within these widths. A click shows one in full. */
const PICTURE_WIDTH = { least: 70, most: 720 };

export interface ShownGame extends GameRecord {
  /** The game's latest win that has a picture, and that picture's width divided by its height. */
  readonly win?: { readonly day: DayRecord; readonly shape: number } | undefined;
}

/** Each game's latest win, and the card. The pictures and the card wrap to fit the page. */
export function section(games: readonly ShownGame[], spoilers: Spoilers, isLive: boolean): string {
  const titles = games.map(({ game, win }) =>
    win ? titleOf(win.day, isLive) : `**${game.name}** · not won yet`,
  );
  const pictures = games.flatMap(({ win }) => (win ? pictureOf(win.day, win.shape) : []));
  const card = linkedCard(games);
  const join = (...paragraphs: string[]) => `\n${[...titles, ...paragraphs].join('\n\n')}\n`;
  if (spoilers === 'folded') return join(folded('Show the letters', [row(pictures)]), row([card]));
  return games.length > 1 ? join(row(pictures), row([card])) : join(row([...pictures, card]));
}

function titleOf(day: DayRecord, isLive: boolean): string {
  const number = formatNumber(day.number);
  const name = isLive
    ? `**${day.game.name} ${number}**`
    : `**Practice game ${number}** · ${day.game.name}`;
  const score = `**${markdownText(scoreText(day))}**`;
  return `${name} · ${longDate(day.date)} · ${score}<br>\n${symbolsOf(day)}`;
}

/** The lines of the share text that have no words, side by side. */
function symbolsOf(day: DayRecord): string {
  const lines = shareTextOf(day).split('\n');
  return lines.filter((line) => line !== '' && !/[a-z]/i.test(line)).join(' &nbsp;');
}

function pictureOf({ game, date }: DayRecord, shape: number): string {
  const { least, most } = PICTURE_WIDTH;
  const width = Math.min(most, Math.max(least, Math.round(PANEL_HEIGHT * shape)));
  const alt = `The winning ${game.boards > 1 ? 'boards' : 'board'} of ${game.name} on ${date}`;
  return `<img src="${picturePath(game, date)}" alt="${alt}" width="${width}">`;
}

function linkedCard(games: readonly ShownGame[]): string {
  const dark = `<source media="(prefers-color-scheme: dark)" srcset="${cardPath('dark')}">`;
  const light = `<img src="${cardPath('light')}" alt="${cardInWords(games)}" width="${CARD_WIDTH}">`;
  return `<a href="${RESULTS}/"><picture>${dark}${light}</picture></a>`;
}

function row(images: readonly string[]): string {
  return `<p>\n${images.join('&nbsp;\n')}\n</p>`;
}
