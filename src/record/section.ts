// What stands between the README's markers.
import { formatNumber } from '../common/wording';
import { longDate } from '../game/calendar';
import { CARD_WIDTH, cardInWords, PANEL_HEIGHT, type GameRecord } from './card';
import type { DayRecord } from './day-record';
import { folded, markdownText } from './markdown';
import { cardPath, picturePath, RESULTS } from './paths';
import { scoreText, shareTextOf, type Spoilers } from './score-text';

/** The picture that fivegreen's own README and its forks show until their first live win. */
export const PRACTICE_PICTURE = 'screenshots/practice-win.png';

export const UNTESTED_NOTICE =
  '**The bot has not yet won on a live site**, only on practice pages that were built from descriptions of them. [What that leaves untested](docs/bot.md#what-has-been-run-against-the-live-site).';

export const NO_WIN_YET = `
<img src="${PRACTICE_PICTURE}" alt="A winning board from the practice page" width="240">

${UNTESTED_NOTICE} Its first live win will take this place.
`;

/** The same for a repository that has neither that picture nor the manual. */
export const NO_WIN_YET_ELSEWHERE = "\n_The bot's first win will appear here._\n";

const PICTURE_WIDTH = { least: 160, most: 720 };
/** A picture that is twice as tall as it is wide would be a sliver in a row with the others. */
const TALL_SHAPE = 0.5;

interface Win {
  readonly day: DayRecord;
  /** The picture's width divided by its height. */
  readonly shape: number;
}

export interface ShownGame extends GameRecord {
  /** The game's latest win that has a picture. */
  readonly win?: Win | undefined;
}

/** Each game's latest win, and the card. The pictures and the card wrap to fit the page. */
export function section(games: readonly ShownGame[], spoilers: Spoilers, isLive: boolean): string {
  const titles = games.map(({ game, win }) =>
    win ? titleOf(win.day, isLive) : `**${game.name}** · not won yet`,
  );
  const paragraphs = [...titles, ...picturesAndCard(games, spoilers)];
  return `\n${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function picturesAndCard(games: readonly ShownGame[], spoilers: Spoilers): string[] {
  const wins = games.flatMap(({ win }) => win ?? []);
  const isBesideCard = ({ shape }: Win) => games.length === 1 || shape < TALL_SHAPE;
  const above = wins.filter((win) => !isBesideCard(win)).map((win) => pictureOf(win, 1));
  const beside = wins.filter(isBesideCard).map((win) => pictureOf(win, games.length));
  return spoilers === 'folded'
    ? [folded('Show the letters', [row([...above, ...beside])]), row([linkedCard(games)])]
    : [row(above), row([...beside, linkedCard(games)])];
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

/** A picture as tall as so many of the card's panels, unless that makes it too thin or too wide. */
function pictureOf({ day: { game, date }, shape }: Win, panels: number): string {
  const { least, most } = PICTURE_WIDTH;
  const width = Math.min(most, Math.max(least, Math.round(panels * PANEL_HEIGHT * shape)));
  const alt = `The winning ${game.boards > 1 ? 'boards' : 'board'} of ${game.name} on ${date}`;
  return `<img src="${picturePath(game, date)}" alt="${alt}" width="${width}">`;
}

function linkedCard(games: readonly ShownGame[]): string {
  const dark = `<source media="(prefers-color-scheme: dark)" srcset="${cardPath('dark')}">`;
  const light = `<img src="${cardPath('light')}" alt="${cardInWords(games)}" width="${CARD_WIDTH}">`;
  return `<a href="${RESULTS}/"><picture>${dark}${light}</picture></a>`;
}

function row(images: readonly string[]): string {
  return images.length > 0 ? `<p>\n${images.join('&nbsp;\n')}\n</p>` : '';
}
