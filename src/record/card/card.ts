import { counted, formatNumber } from '../../common/wording';
import type { Game } from '../../game/games';
import type { DayRecord } from '../day-record';
import type { Theme } from '../paths';
import { barsOf, statsOf, type Stats } from '../statistics';
import { shadeOfWin, styleSheet } from './styles';
import { element, text } from './svg';
import { YEAR_WIDTH, yearCalendar } from './year';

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
