// Works out the RGB value that CSS colours and pictures add up to.
import type { Rgb } from '../../game/palette';

const blends = new Map<string, Rgb>();

/** What CSS colours, of any notation and opacity, add up to when laid over a base. */
export function blend(base: Rgb, layers: readonly string[]): Rgb {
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
