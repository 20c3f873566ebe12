import type { BenchResult } from '../../src/analysis/bench';

interface Player extends BenchResult {
  readonly name: string;
}

/** A bar's parts, from a win in one to a loss: the label, its fill and the colour of its text. */
const PARTS = [
  ['1', '#0d3b1a', '#fff'],
  ['2', '#1b5e2f', '#fff'],
  ['3', '#37823f', '#fff'],
  ['4', '#94c47d', '#222'],
  ['5', '#e3d98a', '#222'],
  ['6', '#e0a84a', '#222'],
  ['lost', '#b3352b', '#fff'],
] as const;

const WIDTH = 760;
const MARGIN = 20;
const BARS_LEFT = 165;
const BARS_WIDTH = 525;
const BARS_TOP = 84;
const ROW_HEIGHT = 34;
const BAR_HEIGHT = 26;
const MIN_LABELLED_SHARE = 0.06;

/** An SVG with a bar for each player, divided by how many guesses its games took. */
export function chart(title: string, players: readonly Player[]): string {
  const height = BARS_TOP + players.length * ROW_HEIGHT + MARGIN / 2;
  const legend = PARTS.flatMap(([label, fill], index) => [
    box(BARS_LEFT + index * 50, 54, 14, 14, fill),
    text(BARS_LEFT + index * 50 + 19, 66, label),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="sans-serif" font-size="14" fill="#222">`,
    `<title>${title}</title>`,
    box(0, 0, WIDTH, height, '#fff'),
    text(MARGIN, 32, title, 'font-size="17" font-weight="bold"'),
    ...legend,
    text(WIDTH - MARGIN, 66, 'mean', 'text-anchor="end"'),
    ...players.flatMap((player, index) => bar(player, BARS_TOP + index * ROW_HEIGHT)),
    '</svg>',
    '',
  ].join('\n');
}

function bar({ name, mean, distribution, losses, games }: Player, top: number): string[] {
  const baseline = top + 18;
  const shapes = [
    text(MARGIN, baseline, name),
    text(WIDTH - MARGIN, baseline, mean.toFixed(2), 'text-anchor="end" font-weight="bold"'),
  ];
  let left = BARS_LEFT;
  [...distribution, losses].forEach((count, index) => {
    const [, fill, ink] = PARTS[index]!;
    const share = count / games.length;
    const width = share * BARS_WIDTH;
    if (count > 0) shapes.push(box(left, top, width, BAR_HEIGHT, fill));
    if (share >= MIN_LABELLED_SHARE) {
      const style = `text-anchor="middle" font-size="12" fill="${ink}"`;
      shapes.push(text(left + width / 2, baseline - 1, `${Math.round(100 * share)}%`, style));
    }
    left += width;
  });
  return shapes;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${fill}"/>`;
}

function text(x: number, y: number, words: string, style = ''): string {
  return `<text x="${x.toFixed(1)}" y="${y}" ${style}>${words}</text>`;
}
