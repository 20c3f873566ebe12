// What the RGB values on a page may mean. A person goes by their hues, and learns the rest from the game.
import type { Boards } from './boards';
import type { Colour, Row } from './colours';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** A row that may have been read by its looks. A tile that was left unpainted has `null`. */
export interface ObservedRow extends Row {
  readonly rgbs?: readonly (Rgb | null)[];
}

export type ObservedBoards = readonly (readonly ObservedRow[])[];

export function withoutRgbs(boards: ObservedBoards): Boards {
  return boards.map((rows) => rows.map(({ guess, colours }) => ({ guess, colours })));
}

/** How common it is for each hue to stand for each colour, with 1 for its usual meaning. */
const MEANINGS = {
  green: { g: 1, y: 0.01, b: 0.0001 },
  yellow: { g: 0.01, y: 1, b: 0.0001 },
  amber: { g: 0.5, y: 1, b: 0.001 },
  // High contrast has a reddish orange for green, and blue for yellow.
  orange: { g: 1, y: 0.6, b: 0.02 },
  blue: { g: 0.4, y: 1, b: 0.3 },
  purple: { g: 0.3, y: 1, b: 0.1 },
  red: { g: 0.02, y: 0.1, b: 1 },
  // A grey can be tinted. These are the greens and yellows that are too dull to tell from one.
  slate: { g: 0.3, y: 0.001, b: 1 },
  beige: { g: 0.001, y: 0.3, b: 1 },
  grey: { g: 0.0001, y: 0.001, b: 1 },
} satisfies Record<string, Record<Colour, number>>;

export type Hue = keyof typeof MEANINGS;

/** How common it is for two shades to stand for the same colour, if their hues differ or not. */
const SHARED_BY_HUES: Record<Colour, number> = { g: 0.0005, y: 0.0005, b: 0.02 };
const SHARED_BY_SHADES: Record<Colour, number> = { g: 0.1, y: 0.1, b: 1 };
/** Green and yellow may swap their meanings, but may not share one. */
const MIN_PLAUSIBILITY = 0.00001;
const BEAM_WIDTH = 30;
/** RGB values of one hue that differ by no more than this in any channel are one shade. */
const SAME_SHADE = 24;

/** One way to read a page: a meaning for each of its shades. */
export interface Palette {
  readonly meanings: readonly { readonly shade: Rgb; readonly colour: Colour }[];
  /** Highest for the usual reading. */
  readonly plausibility: number;
}

/** The plausible ways to read these RGB values, the most usual first. There is always one. */
export function palettesFor(rgbs: readonly (Rgb | null)[]): Palette[] {
  const shades: Rgb[] = [];
  for (const rgb of rgbs) {
    if (rgb && !shades.some((shade) => isSameShade(shade, rgb))) shades.push(rgb);
  }
  let beam: Palette[] = [{ meanings: [], plausibility: 1 }];
  for (const shade of shades) {
    beam = beam
      .flatMap((palette) => (['b', 'y', 'g'] as const).map((each) => extend(palette, shade, each)))
      .sort((first, second) => second.plausibility - first.plausibility)
      .slice(0, BEAM_WIDTH);
  }
  return beam.filter(
    ({ plausibility }) => plausibility >= MIN_PLAUSIBILITY * beam[0]!.plausibility,
  );
}

function extend({ meanings, plausibility }: Palette, shade: Rgb, colour: Colour): Palette {
  const hue = hueOf(shade);
  const rivals = meanings.filter((each) => each.colour === colour).map((each) => hueOf(each.shade));
  const sharing = rivals.includes(hue) ? SHARED_BY_SHADES : SHARED_BY_HUES;
  return {
    meanings: [...meanings, { shade, colour }],
    plausibility: plausibility * MEANINGS[hue][colour] * (rivals.length > 0 ? sharing[colour] : 1),
  };
}

/** An unpainted tile of a played row is a grey. */
export function colourIn({ meanings }: Palette, rgb: Rgb | null): Colour {
  return meanings.find(({ shade }) => rgb && isSameShade(shade, rgb))?.colour ?? 'b';
}

export function isSameShade(first: Rgb, second: Rgb): boolean {
  const isClose = first.every((value, channel) => Math.abs(value - second[channel]!) <= SAME_SHADE);
  return isClose && hueOf(first) === hueOf(second);
}

export function hueOf([red, green, blue]: Rgb): Hue {
  const [max, min] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const chroma = max - min;
  const saturation = chroma / (255 - Math.abs(max + min - 255));
  if (chroma < 14 || saturation < 0.14) return 'grey';

  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((radians * 180) / Math.PI + 360) % 360;
  if (degrees < 10 || degrees >= 330) return 'red';
  if (chroma < 40 && saturation < 0.3 && degrees < 182) return degrees < 68 ? 'beige' : 'slate';
  if (degrees < 26) return 'orange';
  if (degrees < 33) return 'amber';
  if (degrees < 68) return 'yellow';
  if (degrees < 182) return 'green';
  // Many themes' greys lean to blue, so a blue or a purple has to be a strong one.
  if (chroma < 40) return 'grey';
  if (degrees < 255) return saturation > 0.42 ? 'blue' : 'grey';
  return saturation > 0.25 ? 'purple' : 'grey';
}
