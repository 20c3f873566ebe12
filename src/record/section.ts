// What stands between the README's markers, as paragraphs of HTML.
import { formatNumber } from '../common/wording';
import { longDate, puzzleTitle } from '../game/calendar';
import { CARD_WIDTH, cardHeight, cardInWords, type GameRecord } from './card';
import type { DayRecord } from './day-record';
import { htmlInMarkdown as text } from './markdown';
import { cardPath, picturePath, RESULTS } from './paths';
import { scoreText, shareTextOf, type Spoilers } from './score-text';
import { statsOf } from './statistics';

/** The picture that fivegreen's own README and its forks show until their first live win. */
export const PRACTICE_PICTURE = 'screenshots/practice-win.png';

export const UNTESTED_NOTICE =
  '<b>The bot has not yet won on a live site</b>, only on practice pages and on offline copies of real builds. <a href="docs/bot.md#what-has-been-run-against-the-live-site">What that leaves untested</a>.';

export const NO_WIN_YET = [
  `<img src="${PRACTICE_PICTURE}" alt="A winning board from the practice page" width="240">`,
  `${UNTESTED_NOTICE} Its first live win will take this place.`,
];

/** The same for a repository that has neither that picture nor the manual. */
export const NO_WIN_YET_ELSEWHERE = ["<i>The bot's first win will appear here.</i>"];

const PICTURE_WIDTH = { min: 160, max: 720 };
const MIN_HEIGHT = 210;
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

/** What a section can hold. */
export const FORMS = ['all', 'board', 'card', 'line'] as const;

/** The owner's choices for the section. */
export interface Display {
  readonly spoilers: Spoilers;
  readonly show?: (typeof FORMS)[number];
  /** The card's main colour, as `#rrggbb`. */
  readonly colour?: string | undefined;
  /** The repository that the action came from. */
  readonly actionUrl?: string | undefined;
}

interface Context {
  /** The day that the streaks are given for. */
  readonly asOf: string;
  /** The path from the README to the record's folder. It is empty, or ends in a slash. */
  readonly base: string;
  readonly isLive: boolean;
}

/** Each game's latest win, the card, and who played. The pictures and the card wrap to fit the page. */
export function section(
  games: readonly ShownGame[],
  { spoilers, show = 'all', actionUrl }: Display,
  context: Context,
): string[] {
  const credit = `Played by a bot, ${actionUrl ? `<a href="${actionUrl}">fivegreen</a>` : 'fivegreen'}.`;
  if (show === 'line') {
    return [`${games.map((game) => lineOf(game, context)).join(' ')} ${credit}`];
  }
  const titles = show === 'card' ? [] : games.map((game) => titleOf(game, context));
  const wins = show === 'card' ? [] : games.flatMap(({ win }) => win ?? []);
  const cards = show === 'board' ? [] : [linkedCard(games, context)];

  const isBesideCard = ({ shape }: Win) => games.length === 1 || shape < TALL_SHAPE;
  const [above, beside] = [false, true].map((isBeside) =>
    wins
      .filter((win) => isBesideCard(win) === isBeside)
      .map((win) => pictureOf(win, isBeside ? cardHeight(games, context.asOf) : 0, context)),
  ) as [string[], string[]];
  const pictures = row([...above, ...beside]);
  const rows =
    spoilers === 'folded'
      ? [
          pictures && `<details><summary>Show the letters</summary>${pictures}</details>`,
          row(cards),
        ]
      : cards.length > 0
        ? [row(above), row([...beside, ...cards])]
        : [pictures];
  return [...titles, ...rows, `<sub>${credit}</sub>`].filter(Boolean);
}

/** The link in a section that the bot has written. */
export function actionUrlIn(section: string): string | undefined {
  return /Played by a bot, (?:<a href="|\[fivegreen\]\()([^\s()"<>]+)/.exec(section)?.[1];
}

function titleOf({ game, days, win }: ShownGame, { isLive }: Context): string {
  if (!win) return `<b>${text(game.name)}</b> · not won yet`;
  const last = days.at(-1)!;
  const loss = last.outcome === 'lost' ? ` · lost on ${longDate(last.date)}` : '';
  const score = `<b>${text(scoreText(win.day))}</b>`;
  return `${nameOf(win.day, isLive)} · ${longDate(win.day.date)} · ${score}${loss}<br>${symbolsOf(win.day)}`;
}

/** A game's last day, won or not, and its streak. */
function lineOf({ game, days }: ShownGame, { asOf, isLive }: Context): string {
  const day = days.at(-1)!;
  const { streak } = statsOf(game, days, asOf);
  const score = `<b>${text(scoreText(day))}</b>`;
  return `${nameOf(day, isLive)}: ${score} on ${longDate(day.date)}, streak ${formatNumber(streak)}.`;
}

function nameOf({ game, date, number }: DayRecord, isLive: boolean): string {
  if (isLive) return `<b>${text(puzzleTitle(game, date, formatNumber))}</b>`;
  return `<b>Practice game${number === null ? '' : ` ${formatNumber(number)}`}</b> · ${text(game.name)}`;
}

/** The lines of the share text that have no words, side by side. The first has the game's name. */
function symbolsOf(day: DayRecord): string {
  const [, ...lines] = shareTextOf(day).split('\n');
  return lines.filter((line) => line !== '' && !/[a-z]/i.test(line)).join(' &nbsp;');
}

/** A picture of about this height, unless that makes it too small, too thin or too wide. */
function pictureOf({ day: { game, date }, shape }: Win, height: number, { base }: Context): string {
  const { min, max } = PICTURE_WIDTH;
  const width = Math.min(max, Math.max(min, Math.round(Math.max(height, MIN_HEIGHT) * shape)));
  const alt = `The winning ${game.boards > 1 ? 'boards' : 'board'} of ${text(game.name)} on ${date}`;
  return `<img src="${base}${encodeURI(picturePath(game, date))}" alt="${alt}" width="${width}">`;
}

function linkedCard(games: readonly ShownGame[], { asOf, base }: Context): string {
  const dark = `<source media="(prefers-color-scheme: dark)" srcset="${base}${cardPath('dark')}">`;
  const light = `<img src="${base}${cardPath('light')}" alt="${text(cardInWords(games, asOf))}" width="${CARD_WIDTH}">`;
  return `<a href="${base}${RESULTS}/"><picture>${dark}${light}</picture></a>`;
}

function row(images: readonly string[]): string {
  return images.join('&nbsp; ');
}
