// What stands between the README's markers, as paragraphs of HTML, and the pictures drawn for it.
import { formatNumber } from '../common/wording';
import { longDate, puzzleTitle } from '../game/calendar';
import { card, cardHeight, cardInWords, type GameRecord } from './card';
import type { DayRecord } from './day-record';
import { htmlInMarkdown as text } from './markdown';
import { cardPath, picturePath, replayPath, RESULTS, THEMES, type Theme } from './paths';
import { replay, replayInWords } from './replay/replay';
import { scoreText, shareTextOf, type Spoilers } from './score-text';
import { statsOf } from './statistics';
import { SHEET_WIDTH } from './svg';

/** The picture that fivegreen's own README and its forks show until their first live win. */
export const PRACTICE_PICTURE = 'screenshots/practice-win.png';

export const UNTESTED_NOTICE =
  '<b>The bot has not yet won on a live site</b>, only on practice pages and on offline copies of real builds. <a href="docs/bot.md#what-has-been-run-against-the-live-site">What that leaves untested</a>.';

export const NO_WIN_YET = [
  row([
    `<img src="${PRACTICE_PICTURE}" alt="A winning board from the practice page" width="270">`,
    themed((theme) => `docs/pictures/replay-${theme}.svg`, 'A replay of the same game'),
  ]),
  "A practice game: the bot's screenshot, and a replay of how each guess narrowed its pattern.",
  `${UNTESTED_NOTICE} Its first live win will take this place.`,
];

/** The same for a repository that has neither those pictures nor the manual. */
export const NO_WIN_YET_ELSEWHERE = [
  "<i>The bot's first win will appear here. It has not won yet.</i>",
];

const PICTURE_WIDTH = { min: 160, max: 720 };
const MIN_HEIGHT = 210;
/** A picture that is twice as tall as it is wide would be a sliver in a row with the others. */
const TALL_SHAPE = 0.5;
/** It keeps a line from breaking between two squares. */
const WORD_JOINER = '&#8288;';

interface Win {
  readonly day: DayRecord;
  /** The picture's width divided by its height. */
  readonly shape: number;
}

export interface ShownGame extends GameRecord {
  /** The latest win that has a picture, and that `isSecret` lets be shown. */
  readonly win?: Win | undefined;
  /** For the replay's counts. Empty if they are not known. */
  readonly words: readonly string[];
}

/** What a section can hold. */
export const FORMS = ['board', 'replay', 'card', 'line'] as const;
export type Form = (typeof FORMS)[number];
export const DEFAULT_FORMS: readonly Form[] = ['board', 'card'];

/** The owner's choices for the section. */
export interface Display {
  readonly spoilers: Spoilers;
  readonly show?: readonly Form[];
  /** The main colour, as `#rrggbb`. */
  readonly colour?: string | undefined;
  /** The repository that the action came from. */
  readonly actionUrl?: string | undefined;
}

interface Context {
  /** Today. The streaks are given for it. */
  readonly asOf: string;
  /** The path from the README to the record's folder. It is empty, or ends in a slash. */
  readonly base: string;
  readonly isLive: boolean;
}

/** Whether no more than a day's score may be shown. */
export function isSecret({ date }: DayRecord, spoilers: Spoilers, asOf: string): boolean {
  return spoilers === 'delayed' && date >= asOf;
}

/** The SVG files that go with a section, by their paths. The card is drawn even if it is not shown. */
export function drawings(
  games: readonly ShownGame[],
  { spoilers, show = DEFAULT_FORMS, colour }: Display,
  asOf: string,
): [path: string, svg: string][] {
  const replayed = show.includes('replay') ? games.filter(({ win }) => win) : [];
  const showsLetters = spoilers !== 'off';
  return THEMES.flatMap((theme) => [
    [cardPath(theme), card(games, { theme, colour, asOf })],
    ...replayed.map(({ game, win, words }): [string, string] => [
      replayPath(game, theme),
      replay(win!.day, { theme, colour, words, showsLetters }),
    ]),
  ]);
}

/** Each game's last day and latest win, the card, and who played. The pictures wrap to fit the page. */
export function section(games: readonly ShownGame[], display: Display, context: Context): string[] {
  const { spoilers, show = DEFAULT_FORMS, actionUrl } = display;
  const { asOf, base } = context;
  const credit = `Played by a bot, ${actionUrl ? `<a href="${actionUrl}">fivegreen</a>` : 'fivegreen'}.`;
  const lines = show.includes('line') ? games.map((game) => lineOf(game, context)) : [];
  if (show.every((form) => form === 'line')) return [[...lines, credit].join(' ')];

  const showsWins = show.includes('board') || show.includes('replay');
  const titles = showsWins ? games.map((game) => titleOf(game, display, context)) : [];
  const cardLink = `<a href="${base}${RESULTS}/">${themed((theme) => base + cardPath(theme), cardInWords(games, asOf))}</a>`;
  const cards = show.includes('card') ? [cardLink] : [];

  const wins = games.flatMap(({ win }) => win ?? []);
  const replays = show.includes('replay') ? wins.map((win) => replayOf(win, context)) : [];
  const isBesideCard = ({ shape }: Win) => games.length === 1 || shape < TALL_SHAPE;
  const [above, beside] = [false, true].map((isBeside) =>
    wins
      .filter((win) => show.includes('board') && isBesideCard(win) === isBeside)
      .map((win) => pictureOf(win, isBeside ? cardHeight(games) : 0, context)),
  ) as [string[], string[]];
  const pictures = row([...above, ...beside, ...replays]);
  const rows =
    spoilers === 'folded'
      ? [
          pictures && `<details><summary>Show the letters</summary>${pictures}</details>`,
          row(cards),
        ]
      : cards.length > 0
        ? [row(above), row([...beside, ...replays, ...cards])]
        : [pictures];
  return [...titles, lines.join(' '), ...rows, `<sub>${credit}</sub>`].filter(Boolean);
}

/** The link in a section that the bot has written. */
export function actionUrlIn(section: string): string | undefined {
  return /Played by a bot, (?:<a href="|\[fivegreen\]\()([^\s()"<>]+)/.exec(section)?.[1];
}

/** A game's last day, won or not. If the pictures are of another day, a second line says which. */
function titleOf({ days, win }: ShownGame, { spoilers, show }: Display, context: Context): string {
  const last = days.at(-1)!;
  const describe = (day: DayRecord) =>
    `${nameOf(day, context.isLive)} · ${longDate(day.date)} · <b>${text(scoreText(day))}</b>`;
  // A replay shows the colours itself.
  const squares =
    win && (spoilers === 'folded' || !show?.includes('replay')) ? [symbolsOf(win.day)] : [];
  if (win?.day === last) return [describe(last), ...squares].join('<br>');
  if (win) {
    const lead = last.outcome === 'won' ? 'The win before' : 'The last win';
    return [describe(last), `${lead}: ${describe(win.day)}`, ...squares].join('<br>');
  }
  if (last.outcome === 'won' && isSecret(last, spoilers, context.asOf)) {
    const what = show?.includes('replay') ? 'a replay of this game' : "this game's board";
    return `${describe(last)}<br><i>Tomorrow ${what} will appear here, when it spoils nothing.</i>`;
  }
  const hasWon = days.some(({ outcome }) => outcome === 'won');
  return describe(last) + (hasWon ? '' : ' · not won yet');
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
  return lines
    .filter((line) => line !== '' && !/[a-z]/i.test(line))
    .map((line) => line.replace(/(?<=[🟩🟨⬛])(?=[🟩🟨⬛])/gu, WORD_JOINER))
    .join('&nbsp; ');
}

function pictureUrl({ game, date }: DayRecord, { base }: Context): string {
  return base + encodeURI(picturePath(game, date));
}

/** A picture of about this height, unless that makes it too small, too thin or too wide. */
function pictureOf({ day, shape }: Win, height: number, context: Context): string {
  const { game, date } = day;
  const { min, max } = PICTURE_WIDTH;
  const width = Math.min(max, Math.max(min, Math.round(Math.max(height, MIN_HEIGHT) * shape)));
  const alt = `The winning ${game.boards > 1 ? 'boards' : 'board'} of ${text(game.name)} on ${date}`;
  return `<img src="${pictureUrl(day, context)}" alt="${alt}" width="${width}" align="top">`;
}

function replayOf({ day }: Win, context: Context): string {
  const urlOf = (theme: Theme) => context.base + encodeURI(replayPath(day.game, theme));
  return `<a href="${pictureUrl(day, context)}">${themed(urlOf, replayInWords(day))}</a>`;
}

/** One of our SVG pictures, in the form that suits the reader's theme. */
function themed(urlOf: (theme: Theme) => string, alt: string): string {
  const dark = `<source media="(prefers-color-scheme: dark)" srcset="${urlOf('dark')}">`;
  const light = `<img src="${urlOf('light')}" alt="${text(alt)}" width="${SHEET_WIDTH}" align="top">`;
  return `<picture>${dark}${light}</picture>`;
}

function row(images: readonly string[]): string {
  return images.join('&nbsp; ');
}
