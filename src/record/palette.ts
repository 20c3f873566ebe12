// The colours of the card and the replay in each theme, around the owner's main colour if there is one.
import { getContrast, mix as mixColours, parseToRgba, toHex } from 'color2k';
import type { Theme } from './paths';

/** The colours of a day in the calendar, and of its bar in the distribution. */
export const SHADES = ['quick', 'steady', 'close', 'missed', 'empty'] as const;
export type Shade = (typeof SHADES)[number];

/** In the replay, `tile`, `missed` and `absent` are green, yellow and grey. */
export type Palette = Record<
  Shade | 'paper' | 'edge' | 'ink' | 'faint' | 'tile' | 'absent',
  string
>;

export interface Look {
  readonly theme: Theme;
  /** The main colour, as `#rrggbb`. */
  readonly colour?: string | undefined;
}

const PALETTES: Record<Theme, Palette> = {
  light: {
    paper: '#fbfaf5',
    edge: '#dedbcd',
    ink: '#1d2a22',
    faint: '#5f6b62',
    tile: '#1c7c48',
    absent: '#747b75',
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
    absent: '#4a554e',
    quick: '#5fdc8f',
    steady: '#2f9e5e',
    close: '#22633f',
    missed: '#e8b339',
    empty: '#222c27',
  },
};

/** Contrast ratios, as the accessibility guidelines count them. */
const MIN_CONTRAST = { onPaper: 3, whiteText: 3.5 };
/** In red, green and blue. A main colour this near to amber or grey needs another in its place. */
const NEAR = { amber: 110, grey: 70 };
const OTHER_MISS = '#8250df';

/** The tiles get just the main colour, and the days get shades that show on the paper. */
export function paletteOf({ theme, colour }: Look): Palette {
  const palette = PALETTES[theme];
  if (!colour) return palette;
  const { paper, edge, ink, missed, absent } = palette;
  const quick = [0, 0.2, 0.4, 0.6, 0.8, 1]
    .map((share) => mix(colour, ink, share))
    .find((shade) => getContrast(shade, paper) >= MIN_CONTRAST.onPaper)!;
  const distanceTo = (other: string) =>
    Math.hypot(...parseToRgba(colour).map((value, at) => value - parseToRgba(other)[at]!));
  return {
    ...palette,
    tile: colour,
    quick,
    steady: mix(quick, paper, 0.3),
    close: mix(quick, paper, 0.58),
    missed: distanceTo(missed) < NEAR.amber ? OTHER_MISS : missed,
    absent: distanceTo(absent) < NEAR.grey ? edge : absent,
  };
}

/** The colour for text on a paint. */
export function inkOn(paint: string): string {
  return getContrast(paint, '#ffffff') >= MIN_CONTRAST.whiteText ? '#ffffff' : '#141b18';
}

/** A colour with this share of another in it. */
function mix(colour: string, other: string, share: number): string {
  return toHex(mixColours(colour, other, share));
}
