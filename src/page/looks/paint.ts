import type { Colour } from '../../game/colours';

/** Red, green and blue, each from 0 to 255. */
export type Paint = readonly [number, number, number];

type Hue = 'green' | 'yellow' | 'amber' | 'orange' | 'blue' | 'red' | 'grey';

const blends = new Map<string, Paint>();

/** What CSS colours, of any notation and opacity, add up to when laid over a base. */
export function blend(base: Paint, layers: readonly string[]): Paint {
  const colours = [`rgb(${base.join()})`, ...layers];
  const key = colours.join();
  if (!blends.has(key)) {
    const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    for (const colour of colours) {
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
    blends.set(key, [red!, green!, blue!]);
  }
  return blends.get(key)!;
}

/** What the paints of a board's rows mean, given the paint of an empty tile. */
export function coloursOfPaints(
  rows: readonly (readonly Paint[])[],
  blank: Paint,
): (Colour | undefined)[][] {
  const hues = rows.map((row) =>
    row.map((paint) => (String(paint) === String(blank) ? undefined : hueOf(paint))),
  );
  const has = (hue: Hue) => hues.flat().includes(hue);
  // High contrast is orange for green and blue for yellow. Beside those two, they mean less.
  const meanings: Record<Hue, Colour> = {
    green: 'g',
    yellow: 'y',
    amber: has('blue') && !has('green') ? 'g' : 'y',
    orange: has('green') ? 'y' : 'g',
    blue: has('green') || has('yellow') ? 'b' : 'y',
    red: 'b',
    grey: 'b',
  };
  return hues.map((row) => {
    // A row that is all red has been refused. In one with any colour, an unpainted tile is a grey.
    if (row.every((hue) => hue === 'red')) return row.map(() => undefined);
    const isRevealed = row.some((hue) => hue && meanings[hue] !== 'b');
    return row.map((hue) => (hue ? meanings[hue] : isRevealed ? 'b' : undefined));
  });
}

function hueOf([red, green, blue]: Paint): Hue {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const chroma = most - least;
  const saturation = chroma / (255 - Math.abs(most + least - 255));
  if (chroma < 14 || saturation < 0.14) return 'grey';

  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((radians * 180) / Math.PI + 360) % 360;
  if (degrees < 10 || degrees >= 330) return 'red';
  // High contrast's oranges are reddish. A yellower one more often stands for yellow.
  if (degrees < 26) return 'orange';
  if (degrees < 33) return 'amber';
  if (degrees < 68) return 'yellow';
  if (degrees < 182) return 'green';
  // Many themes' greys lean to blue, so a blue has to be a strong one.
  return degrees < 260 && saturation > 0.42 && chroma >= 40 ? 'blue' : 'grey';
}

/** A picture is shrunk to this many pixels each way before they are averaged. */
const SAMPLE_SIZE = 16;

const colours = new Map<string, string>();
const loading = new Set<string>();

/**
 * The average colour of a tile's background picture, as CSS. It is transparent until the picture
 * has loaded, and for one that cannot be read, such as another origin's.
 */
export function pictureColour(url: string, document: Document): string {
  if (!colours.has(url)) {
    colours.set(url, 'transparent');
    loading.add(url);
    const picture = Object.assign(document.createElement('img'), { crossOrigin: '', src: url });
    picture.onerror = () => loading.delete(url);
    picture.onload = () => {
      colours.set(url, averageOf(picture));
      loading.delete(url);
    };
  }
  return colours.get(url)!;
}

export function isLoadingPictures(): boolean {
  return loading.size > 0;
}

function averageOf(picture: HTMLImageElement): string {
  const canvas = new OffscreenCanvas(SAMPLE_SIZE, SAMPLE_SIZE).getContext('2d')!;
  canvas.drawImage(picture, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const { data } = canvas.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const pixels = Array.from({ length: SAMPLE_SIZE ** 2 }, (_, at) =>
    data.slice(4 * at, 4 * at + 4),
  );
  const sum = (of: (pixel: Uint8ClampedArray) => number) =>
    pixels.reduce((total, pixel) => total + of(pixel), 0);
  const opacity = sum((pixel) => pixel[3]!);
  if (opacity === 0) return 'transparent';
  const channels = [0, 1, 2].map((at) => sum((pixel) => pixel[at]! * pixel[3]!) / opacity);
  return `rgb(${channels.join(' ')} / ${opacity / 255 / pixels.length})`;
}
