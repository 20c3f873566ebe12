import { counted, formatNumber } from '../common/wording';
import { addDays, daysBetween, formatDate, longDate, weekdayOf } from '../game/calendar';
import type { Game } from '../game/games';
import { scoreOf, type DayRecord } from './day-record';
import { inkOn, paletteOf, SHADES, type Look, type Palette, type Shade } from './palette';
import { barsOf, statsOf, type Stats } from './statistics';
import { element, FOOTER_HEIGHT, heading, INNER_WIDTH, moved, sheet, text } from './svg';

const PANEL_HEIGHT = 282;
const TILE = { top: 50, width: 26, height: 36, step: 29, point: 9 };
const CHART = { baseline: 172, tallest: 54 };
/** The last of so many bars of wins stands for all that took longer. */
const MAX_WIN_BARS = 7;

const CALENDAR_TOP = 208;
const WEEKS = 53;
/** A day is a small square with a stroke around it, which rounds its corners. */
const SQUARE = { path: 'h3v3h-3z', stroke: 2.4, step: INNER_WIDTH / WEEKS };
/** A record is young while its days fit in these lines. Then each is a tile with its date. */
const FIRST_DAYS = { lines: 2, perLine: 16 };

/** The days of one game, oldest first. There is at least one. */
export interface GameRecord {
  readonly game: Game;
  readonly days: readonly DayRecord[];
}

/**
 * An SVG picture with a panel for each game: its streak, mean, distribution and calendar. `asOf` is
 * the day that the streaks and the calendars end on.
 */
export function card(records: readonly GameRecord[], look: Look & { asOf: string }): string {
  const { asOf } = look;
  const palette = paletteOf(look);
  const panels = records.map((record, index) =>
    moved(
      0,
      index * PANEL_HEIGHT,
      index > 0 ? element('path', { class: 'edge', d: `M0 4h${INNER_WIDTH}` }) : '',
      ...panel(record, asOf),
    ),
  );
  return sheet(
    {
      description: cardInWords(records, asOf),
      height: cardHeight(records),
      palette,
      styles: stylesOf(palette),
      date: `As of ${longDate(asOf)}`,
    },
    panels,
  );
}

export function cardHeight(records: readonly GameRecord[]): number {
  return records.length * PANEL_HEIGHT + FOOTER_HEIGHT;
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
  const mean = stats.mean?.toFixed(stats.mean < 9.995 ? 2 : 1) ?? '–';
  const isYoung = daysBetween(days[0]!.date, asOf) < FIRST_DAYS.lines * FIRST_DAYS.perLine;
  const shades = new Map(days.slice(-7 * WEEKS).map((day) => [day.date, shadeOf(day)]));
  return [
    ...heading(game.name, `${counted(stats.played, 'day')} played`),
    moved(0, TILE.top, ...figure(String(stats.streak), stats.streak > 0, ['day streak', best])),
    moved(192, TILE.top, ...figure(mean, false, ['mean', 'guesses'])),
    ...distribution(game, stats),
    moved(0, CALENDAR_TOP, ...(isYoung ? firstDays(shades, asOf) : year(shades, asOf))),
  ];
}

/** A number spelt in tiles, with two lines of words beside it. */
function figure(digits: string, isFilled: boolean, [label, note]: [string, string]): string[] {
  const parts: string[] = [];
  let left = 0;
  for (const digit of digits) {
    if (digit === '.') {
      parts.push(text('digit middle', left + 3, TILE.height - 3, digit));
      left += TILE.point;
      continue;
    }
    const box = { x: left, width: TILE.width, height: TILE.height, rx: 5 };
    parts.push(
      element('rect', { class: isFilled ? 'tile' : 'edge', ...box }),
      text(`digit middle${isFilled ? ' on-tile' : ''}`, left + TILE.width / 2, 25, digit),
    );
    left += TILE.step;
  }
  return [...parts, text('label', left + 5, 14, label), text('note', left + 5, 32, note)];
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
  const gap = 6;
  const step = (INNER_WIDTH + gap) / bars.length;
  return bars.flatMap(({ label, count }, index) => {
    const height = Math.max(2, Math.round((CHART.tallest * count) / max));
    const shade = label === 'X' ? 'missed' : shadeOfWin(game, parseInt(label));
    const box = { x: step * index, y: CHART.baseline - height, width: step - gap, height };
    const middle = box.x + box.width / 2;
    return [
      element('rect', { class: count > 0 ? shade : 'empty', ...box, rx: 3 }),
      count > 0 ? text('label middle', middle, box.y - 6, String(count)) : '',
      text('note middle', middle, CHART.baseline + 18, label),
    ];
  });
}

/** A young record's days from left to right, and room for those to come. */
function firstDays(shades: ReadonlyMap<string, Shade>, lastDate: string): string[] {
  const { lines, perLine } = FIRST_DAYS;
  const [first] = [...shades.keys()] as [string];
  const step = (INNER_WIDTH + 2) / perLine;
  const tiles = Array.from({ length: lines * perLine }, (_, index) => {
    const date = addDays(first, index);
    const shade = shades.get(date) ?? 'empty';
    const [x, y] = [step * (index % perLine), step * Math.floor(index / perLine)];
    const box = { x: x + 0.5, y, width: step - 3, height: step - 3, rx: 4 };
    if (date > lastDate) return element('rect', { class: 'to-come', ...box });
    const day = text(`day middle on-${shade}`, x + step / 2 - 1, y + 14, formatDate(date, 'D'));
    return element('rect', { class: shade, ...box }) + day;
  });
  return [...tiles, text('note', 0, 62, `Every day since ${longDate(first)}`)];
}

/** The year up to a date, with a column for each week from Sunday, and the months beneath. */
function year(shades: ReadonlyMap<string, Shade>, lastDate: string): string[] {
  const { path, stroke, step } = SQUARE;
  const length = 7 * (WEEKS - 1) + weekdayOf(lastDate) + 1;
  const squares = new Map<Shade, string>();
  const months: string[] = [];
  for (let index = 0; index < length; index++) {
    const date = addDays(lastDate, index + 1 - length);
    const [x, y] = [Math.floor(index / 7) * step, (index % 7) * step];
    const shade = shades.get(date) ?? 'empty';
    const square = `M${(x + stroke / 2).toFixed(1)} ${y.toFixed(1)}${path}`;
    squares.set(shade, (squares.get(shade) ?? '') + square);
    if (/-(0[13579]|11)-01$/.test(date) && x < INNER_WIDTH - 28)
      months.push(text('note', x, 62, formatDate(date, 'MMM')));
  }
  const paths = [...squares].map(([shade, d]) => element('path', { class: shade, d }));
  return [
    element('g', { 'stroke-width': stroke, 'stroke-linejoin': 'round' }, ...paths),
    ...months,
  ];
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

function stylesOf(palette: Palette): string[] {
  return [
    `.tile{fill:${palette.tile}}`,
    `.on-tile{fill:${inkOn(palette.tile)}}`,
    `.to-come{fill:none;stroke:${palette.edge}}`,
    '.digit{font-size:21px;font-weight:700}',
    '.label{font-weight:600}',
    '.day{font-size:13px;letter-spacing:-.5px}',
    ...SHADES.map((shade) => {
      const paint = palette[shade];
      return `.${shade}{fill:${paint};stroke:${paint}}.on-${shade}{fill:${inkOn(paint)}}`;
    }),
  ];
}
