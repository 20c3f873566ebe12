import type { Game } from '../../game/games';
import type { Theme } from '../paths';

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
export function shadeOfWin(game: Game, score: number): Shade {
  const spare = game.turns - score;
  if (spare >= 3) return 'quick';
  return spare === 2 ? 'steady' : spare >= 0 ? 'close' : 'missed';
}

/** A README allows no outside fonts. On a phone the card is scaled down, so its small print grows. */
export function styleSheet(theme: Theme): string {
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
