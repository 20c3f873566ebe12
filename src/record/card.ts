import { counted, formatNumber } from '../common/wording';
import { addDays, formatDate, weekdayOf } from '../game/calendar';
import type { Game } from '../game/games';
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
export const PANEL_HEIGHT = 288;

const TILE = { width: 30, height: 38, step: 34, point: 10 };
const CHART = { left: 256, baseline: 146, tallest: 68 };

/** The days of one game, oldest first. There is at least one. */
export interface GameRecord {
  readonly game: Game;
  readonly days: readonly DayRecord[];
}

/** An SVG picture with a panel for each game: its streak, mean, distribution and last year. */
export function card(records: readonly GameRecord[], theme: Theme): string {
  const [width, height] = [CARD_WIDTH, PANEL_HEIGHT * records.length];
  const panels = records.map((record, index) =>
    element(
      'g',
      { transform: `translate(${MARGIN} ${PANEL_HEIGHT * index})` },
      index > 0 ? element('path', { class: 'edge', d: `M0 0h${YEAR_WIDTH}` }) : '',
      ...panel(record, lastDateOf(records)),
    ),
  );
  const frame = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 14 };
  const parts = [
    element('title', {}, cardInWords(records)),
    element('style', {}, styleSheet(theme)),
    element('rect', { class: 'paper', ...frame }),
    ...panels,
  ];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const root = { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}

/** The card's figures, for a reader who cannot see it. */
export function cardInWords(records: readonly GameRecord[]): string {
  const sentences = records.map(({ game, days }) => {
    const { streak, longestStreak, played, mean } = statsOf(game, days, lastDateOf(records));
    const meanText = mean === null ? '' : `, mean ${mean.toFixed(2)}`;
    return `${game.name}. Streak ${streak} (best ${longestStreak}). Played ${played}${meanText}.`;
  });
  return sentences.join(' ');
}

/** A card shows the record as of its last game, so that the same files always give the same card. */
function lastDateOf(records: readonly GameRecord[]): string {
  const dates = records.map(({ days }) => days.at(-1)!.date);
  return dates.sort().at(-1)!;
}

function panel({ game, days }: GameRecord, lastDate: string): string[] {
  const stats = statsOf(game, days, lastDate);
  const best = `best ${formatNumber(stats.longestStreak)}`;
  return [
    text('title', 0, 43, game.name),
    text('note end', YEAR_WIDTH, 42, `${counted(stats.played, 'day')} played`),
    ...figure(String(stats.streak), 66, stats.streak > 0, ['day streak', best]),
    ...figure(stats.mean?.toFixed(2) ?? '–', 120, false, ['mean', 'guesses']),
    ...distribution(game, stats),
    element('g', { transform: 'translate(0 190)' }, yearCalendar(days, lastDate)),
  ];
}

/** A number spelt in tiles, with two lines of words beside it. */
function figure(
  digits: string,
  top: number,
  isGreen: boolean,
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
      element('rect', { class: isGreen ? 'tile' : 'edge', ...box }),
      text(`digit middle${isGreen ? ' on-tile' : ''}`, left + TILE.width / 2, top + 27, digit),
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
  const most = Math.max(...bars.map(({ count }) => count));
  const step = Math.floor((YEAR_WIDTH - CHART.left) / bars.length);
  return bars.flatMap(({ label, count }, index) => {
    const middle = CHART.left + step * (index + 0.5) + 2;
    const height = Math.max(2, Math.round((CHART.tallest * count) / most));
    const shade = label === 'X' ? 'missed' : shadeOfWin(game, Number(label));
    const box = { x: middle - step / 2 + 3, y: CHART.baseline - height, width: step - 6, height };
    return [
      element('rect', { class: count > 0 ? shade : 'empty', ...box, rx: 3 }),
      count > 0 ? text('small middle', middle, box.y - 5, String(count)) : '',
      text('note middle', middle, CHART.baseline + 17, label),
    ];
  });
}

/** The year up to a date, with a column for each week from Sunday, and the months beneath. */
function yearCalendar(days: readonly DayRecord[], lastDate: string): string {
  const shades = new Map(days.map((day) => [day.date, shadeOf(day)]));
  const length = 7 * (WEEKS - 1) + weekdayOf(lastDate) + 1;
  const squares = new Map<Shade, string>();
  const months: string[] = [];
  for (let index = 0; index < length; index++) {
    const date = addDays(lastDate, index + 1 - length);
    const week = Math.floor(index / 7);
    const shade = shades.get(date) ?? 'empty';
    const square = `M${week * STEP + 2} ${(index % 7) * STEP + 2}${SQUARE}`;
    squares.set(shade, (squares.get(shade) ?? '') + square);
    const hasRoom = week <= WEEKS - 4;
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

/** The colours of a day in the calendar, and of its bar in the distribution. */
export type Shade = 'quick' | 'steady' | 'close' | 'missed' | 'empty';

type Palette = Record<Shade | 'paper' | 'edge' | 'ink' | 'faint' | 'tile', string>;

const PALETTES: Record<Theme, Palette> = {
  light: {
    paper: '#fbfaf5',
    edge: '#dedbcd',
    ink: '#1d2a22',
    faint: '#5f6b62',
    tile: '#1c7c48',
    quick: '#1c7c48',
    steady: '#55b377',
    close: '#a9dcb4',
    missed: '#e0a012',
    empty: '#eae8dc',
  },
  dark: {
    paper: '#141b18',
    edge: '#303c35',
    ink: '#ecf2ec',
    faint: '#9caba0',
    tile: '#23864f',
    quick: '#5fdc8f',
    steady: '#2f9e5e',
    close: '#22633f',
    missed: '#e8b339',
    empty: '#222c27',
  },
};

/** A win's shade goes by the turns that it had to spare. */
function shadeOfWin(game: Game, score: number): Shade {
  const spare = game.turns - score;
  if (spare >= 3) return 'quick';
  return spare === 2 ? 'steady' : spare >= 0 ? 'close' : 'missed';
}

/** A README allows no outside fonts. On a phone the card is scaled down, so its small print grows. */
function styleSheet(theme: Theme): string {
  const { paper, edge, ink, faint, tile, ...shades } = PALETTES[theme];
  return [
    `text{font-family:system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;fill:${ink}}`,
    `.paper{fill:${paper};stroke:${edge}}`,
    `.edge{fill:none;stroke:${edge};stroke-width:2}`,
    `.tile{fill:${tile}}`,
    '.title{font-size:21px;font-weight:700}',
    '.digit{font-size:22px;font-weight:700}',
    '.on-tile{fill:#fff}',
    '.label{font-size:14px;font-weight:600}',
    `.note{font-size:13px;fill:${faint}}`,
    `.small{font-size:11px;fill:${faint}}`,
    '.middle{text-anchor:middle}',
    '.end{text-anchor:end}',
    ...Object.entries(shades).map(
      ([shade, colour]) => `.${shade}{fill:${colour};stroke:${colour}}`,
    ),
    '@media(max-width:400px){.note{font-size:14px}.small{font-size:13px}}',
  ].join('');
}

type Attributes = Record<string, string | number>;

/** An SVG element. Nothing is escaped, since a card holds only our own words and figures. */
function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${children.join('')}</${name}>` : `${start}/>`;
}

function text(style: string, x: number, y: number, words: string): string {
  return element('text', { class: style, x, y }, words);
}
