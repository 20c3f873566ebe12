import { counted, formatNumber, htmlText } from '../common/wording';
import { addDays, daysBetween, formatDate, longDate, weekdayOf } from '../game/calendar';
import type { Game } from '../game/games';
import { paletteOf, type Shade } from './card-palette';
import { scoreOf, type DayRecord } from './day-record';
import type { Theme } from './paths';
import { barsOf, statsOf, type Stats } from './statistics';

const WEEKS = 53;
const STEP = 8;
/** A day is a small square with a stroke around it, which rounds its corners. */
const SQUARE = 'h3.5v3.5h-3.5z';
const STROKE = 3;

const YEAR_WIDTH = WEEKS * STEP;
const MARGIN = 28;
export const CARD_WIDTH = YEAR_WIDTH + 2 * MARGIN;
const CALENDAR_TOP = 152;
const FOOTER_HEIGHT = 34;
/** A record is young while its days fit in so many lines. Then it gets those, and not a year. */
const MAX_LINES = 4;

const MAX_TITLE_LENGTH = 22;
/** The last of so many bars of wins stands for all that took longer. */
const MAX_WIN_BARS = 7;
const TILE = { width: 30, height: 38, step: 34, point: 10 };
const CHART = { left: 256, baseline: 118, tallest: 54 };

/** The days of one game, oldest first. There is at least one. */
export interface GameRecord {
  readonly game: Game;
  readonly days: readonly DayRecord[];
}

interface CardOptions {
  readonly theme: Theme;
  /** The day that the streaks and the calendars end on. */
  readonly asOf: string;
  /** The main colour, as `#rrggbb`. */
  readonly colour?: string | undefined;
}

/** An SVG picture with a panel for each game: its streak, mean, distribution and calendar. */
export function card(records: readonly GameRecord[], { theme, asOf, colour }: CardOptions): string {
  const [width, height] = [CARD_WIDTH, cardHeight(records, asOf)];
  const panels = records.map((record, index) =>
    element(
      'g',
      { transform: `translate(${MARGIN} ${panelsHeight(records.slice(0, index), asOf)})` },
      index > 0 ? element('path', { class: 'edge', d: `M0 0h${YEAR_WIDTH}` }) : '',
      ...panel(record, asOf),
    ),
  );
  const frame = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 14 };
  const parts = [
    element('title', {}, htmlText(cardInWords(records, asOf))),
    element('style', {}, styleSheet(theme, colour)),
    element('rect', { class: 'paper', ...frame }),
    ...panels,
    text('note', MARGIN, height - 20, 'Played by a bot'),
    text('note end', width - MARGIN, height - 20, `As of ${longDate(asOf)}`),
  ];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const root = { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}

export function cardHeight(records: readonly GameRecord[], asOf: string): number {
  return panelsHeight(records, asOf) + FOOTER_HEIGHT;
}

function panelsHeight(records: readonly GameRecord[], asOf: string): number {
  return records.reduce((sum, { days }) => {
    const lines = Math.ceil(ageOf(days, asOf) / WEEKS);
    return sum + CALENDAR_TOP + (lines > MAX_LINES ? 7 * STEP + 16 : lines * STEP) + 14;
  }, 0);
}

/** In days, the first and the last included. */
function ageOf(days: readonly DayRecord[], asOf: string): number {
  return daysBetween(days[0]!.date, asOf) + 1;
}

/** The card's figures, for a reader who cannot see it. */
export function cardInWords(records: readonly GameRecord[], asOf: string): string {
  const sentences = records.map(({ game, days }) => {
    const { streak, longestStreak, played, mean } = statsOf(game, days, asOf);
    const meanText = mean === null ? '' : `, mean ${mean.toFixed(2)}`;
    return `${game.name}. Streak ${streak} (best ${longestStreak}). Played ${played}${meanText}.`;
  });
  return [...sentences, `As of ${longDate(asOf)}.`].join(' ');
}

function panel({ game, days }: GameRecord, asOf: string): string[] {
  const stats = statsOf(game, days, asOf);
  const best = `best ${formatNumber(stats.longestStreak)}`;
  return [
    text('title', 0, 36, shortened(game.name)),
    text('note end', YEAR_WIDTH, 35, `${counted(stats.played, 'day')} played`),
    ...figure(String(stats.streak), 52, stats.streak > 0, ['day streak', best]),
    ...figure(stats.mean?.toFixed(2) ?? '–', 98, false, ['mean', 'guesses']),
    ...distribution(game, stats),
    element('g', { transform: `translate(0 ${CALENDAR_TOP})` }, calendar(days, asOf)),
  ];
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MAX_TITLE_LENGTH
    ? `${letters.slice(0, MAX_TITLE_LENGTH - 1).join('')}…`
    : name;
}

/** A number spelt in tiles, with two lines of words beside it. */
function figure(
  digits: string,
  top: number,
  isFilled: boolean,
  [label, note]: readonly [string, string],
): string[] {
  const parts: string[] = [];
  let left = 0;
  for (const digit of digits) {
    if (digit === '.') {
      parts.push(text('digit middle', left + 3, top + TILE.height - 3, digit));
      left += TILE.point;
      continue;
    }
    const box = { x: left, y: top, width: TILE.width, height: TILE.height, rx: 6 };
    parts.push(
      element('rect', { class: isFilled ? 'tile' : 'edge', ...box }),
      text(`digit middle${isFilled ? ' on-tile' : ''}`, left + TILE.width / 2, top + 27, digit),
    );
    left += TILE.step;
  }
  return [
    ...parts,
    text('label', left + 6, top + 16, label),
    text('note', left + 6, top + 33, note),
  ];
}

/** Each bar has the shade of its days in the calendar, so the chart is the calendar's legend too. */
function distribution(game: Game, stats: Stats): string[] {
  const bars = barsOf(game, stats);
  const slowest = bars.splice(MAX_WIN_BARS, Math.max(0, bars.length - 1 - MAX_WIN_BARS));
  if (slowest.length > 0) {
    const last = bars[MAX_WIN_BARS - 1]!;
    const count = slowest.reduce((sum, bar) => sum + bar.count, last.count);
    bars[MAX_WIN_BARS - 1] = { label: `${last.label}+`, count };
  }
  const max = Math.max(...bars.map(({ count }) => count));
  const step = Math.floor((YEAR_WIDTH - CHART.left) / bars.length);
  return bars.flatMap(({ label, count }, index) => {
    const middle = CHART.left + step * (index + 0.5) + 2;
    const height = Math.max(2, Math.round((CHART.tallest * count) / max));
    const shade = label === 'X' ? 'missed' : shadeOfWin(game, parseInt(label));
    const box = { x: middle - step / 2 + 3, y: CHART.baseline - height, width: step - 6, height };
    return [
      element('rect', { class: count > 0 ? shade : 'empty', ...box, rx: 3 }),
      count > 0 ? text('small middle', middle, box.y - 5, String(count)) : '',
      text('note middle', middle, CHART.baseline + 17, label),
    ];
  });
}

/**
 * The year up to a date, with a column for each week from Sunday, and the months beneath. A young
 * record has only its own days, from left to right.
 */
function calendar(days: readonly DayRecord[], lastDate: string): string {
  const shades = new Map(days.map((day) => [day.date, shadeOf(day)]));
  const isYoung = ageOf(days, lastDate) <= MAX_LINES * WEEKS;
  const length = isYoung ? ageOf(days, lastDate) : 7 * (WEEKS - 1) + weekdayOf(lastDate) + 1;
  const squares = new Map<Shade, string>();
  const months: string[] = [];
  for (let index = 0; index < length; index++) {
    const date = addDays(lastDate, index + 1 - length);
    const [column, line] = isYoung
      ? [index % WEEKS, Math.floor(index / WEEKS)]
      : [Math.floor(index / 7), index % 7];
    const shade = shades.get(date) ?? 'empty';
    const square = `M${column * STEP + 2} ${line * STEP + 2}${SQUARE}`;
    squares.set(shade, (squares.get(shade) ?? '') + square);
    const hasRoom = !isYoung && column <= WEEKS - 4;
    if (date.endsWith('-01') && hasRoom) {
      months.push(
        text('small', Math.round((index * STEP) / 7), 7 * STEP + 15, formatDate(date, 'MMM')),
      );
    }
  }
  const paths = [...squares].map(([shade, d]) => element('path', { class: shade, d }));
  return element('g', { 'stroke-width': STROKE, 'stroke-linejoin': 'round' }, ...paths, ...months);
}

function shadeOf(day: DayRecord): Shade {
  return day.outcome === 'won' ? shadeOfWin(day.game, scoreOf(day)) : 'missed';
}

/** A win's shade goes by the turns that it had to spare. */
function shadeOfWin(game: Game, score: number): Shade {
  const spare = game.turns - score;
  if (spare >= 3) return 'quick';
  return spare === 2 ? 'steady' : spare >= 0 ? 'close' : 'missed';
}

/** A README allows no outside fonts. On a phone the card is scaled down, so its small print grows. */
function styleSheet(theme: Theme, colour: string | undefined): string {
  const { paper, edge, ink, faint, tile, onTile, ...shades } = paletteOf(theme, colour);
  return [
    `text{font-family:system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;fill:${ink}}`,
    `.paper{fill:${paper};stroke:${edge}}`,
    `.edge{fill:none;stroke:${edge};stroke-width:2}`,
    `.tile{fill:${tile}}`,
    '.title{font-size:21px;font-weight:700}',
    '.digit{font-size:22px;font-weight:700}',
    `.on-tile{fill:${onTile}}`,
    '.label{font-size:14px;font-weight:600}',
    `.note{font-size:13px;fill:${faint}}`,
    `.small{font-size:11px;fill:${faint}}`,
    '.middle{text-anchor:middle}',
    '.end{text-anchor:end}',
    ...Object.entries(shades).map(([shade, paint]) => `.${shade}{fill:${paint};stroke:${paint}}`),
    '@media(max-width:400px){.note{font-size:14px}.small{font-size:13px}}',
  ].join('');
}

type Attributes = Record<string, string | number>;

/** An SVG element. Its attributes are only ever our own words and figures. */
function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${children.join('')}</${name}>` : `${start}/>`;
}

function text(style: string, x: number, y: number, words: string): string {
  return element('text', { class: style, x, y }, htmlText(words));
}
