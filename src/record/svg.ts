// What the card and the replay are both drawn with.
import { htmlText } from '../common/wording';
import type { Palette } from './palette';

/** Two fit side by side on GitHub, and a phone shows one at nearly its size. */
export const SHEET_WIDTH = 400;
export const MARGIN = 24;
export const INNER_WIDTH = SHEET_WIDTH - 2 * MARGIN;
export const FOOTER_HEIGHT = 42;

type Attributes = Record<string, string | number>;

/** An SVG element. Its attributes are only ever our own words and figures. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${children.join('')}</${name}>` : `${start}/>`;
}

export function text(style: string, x: number, y: number, words: string): string {
  return element('text', { ...(style && { class: style }), x, y }, htmlText(words));
}

export function moved(x: number, y: number, ...children: string[]): string {
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, ...children);
}

function rounded(number: number): number {
  return Math.round(10 * number) / 10;
}

interface Sheet {
  /** What it shows, for a reader who cannot see it. */
  readonly description: string;
  readonly height: number;
  readonly palette: Palette;
  readonly styles: readonly string[];
  /** The right-hand half of the footer. */
  readonly date: string;
}

/** A whole picture: these parts on a sheet of paper, within its margins. */
export function sheet({ description, height, palette, styles, date }: Sheet, parts: string[]) {
  const { paper, edge, ink, faint } = palette;
  // A README allows no outside fonts.
  const common = [
    `svg{font-family:system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;font-size:14px;fill:${ink}}`,
    `.paper{fill:${paper};stroke:${edge}}`,
    `.edge{fill:none;stroke:${edge};stroke-width:2}`,
    '.title{font-size:20px;font-weight:700}',
    `.note{fill:${faint}}`,
    '.middle{text-anchor:middle}',
    '.end{text-anchor:end}',
  ];
  const frame = { x: 0.5, y: 0.5, width: SHEET_WIDTH - 1, height: height - 1, rx: 14 };
  const footer = [
    text('note', 0, height - 18, 'Played by a bot'),
    text('note end', INNER_WIDTH, height - 18, date),
  ];
  const contents = [
    element('title', {}, htmlText(description)),
    element('style', {}, [...common, ...styles].join('')),
    element('rect', { class: 'paper', ...frame }),
    moved(MARGIN, 0, `\n${[...parts, ...footer].join('\n')}\n`),
  ];
  const size = { width: SHEET_WIDTH, height, viewBox: `0 0 ${SHEET_WIDTH} ${height}` };
  const root = { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size };
  return `${element('svg', root, `\n${contents.join('\n')}\n`)}\n`;
}

/** The room that a title and the note beside it share, in letters of the title. */
const HEADING_LETTERS = 28;
const NOTE_SCALE = 0.62;

/** A title on the left, cut short where it would meet the note on the right. */
export function heading(title: string, note: string): string[] {
  const room = HEADING_LETTERS - NOTE_SCALE * note.length;
  // The reader's font is not known, so this goes by the kinds of letter that are wide in any.
  const widthOf = (letter: string) =>
    /[MWmw\u2e80-\u{10ffff}]/u.test(letter)
      ? 1.7
      : /\p{Lu}/u.test(letter)
        ? 1.2
        : /[ ,.il]/.test(letter)
          ? 0.5
          : 1;
  let width = 0;
  const fitting = [...title].filter((letter) => (width += widthOf(letter)) <= room);
  const shown = width > room ? `${fitting.slice(0, -1).join('')}…` : title;
  return [text('title', 0, 36, shown), text('note end', INNER_WIDTH, 35, note)];
}
