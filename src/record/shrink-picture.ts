import { constants } from 'node:zlib';
import { PNG } from 'pngjs';

/** A picture a day stays in the repository for ever, so each has to be small. */
export const MOST_BYTES = 40_000;

const OPAQUE = 2;
const NO_FILTER = 0;

/** Packs a PNG as tightly as flat colours allow. Only if that is not enough does it lose shades. */
export function shrinkPicture(file: Buffer): Buffer {
  const picture = PNG.sync.read(file);
  const original = Buffer.from(picture.data);
  for (let step = 1; ; step *= 2) {
    picture.data.set(original.map((value) => Math.min(255, Math.round(value / step) * step)));
    const packed = PNG.sync.write(picture, {
      colorType: OPAQUE,
      filterType: NO_FILTER,
      deflateStrategy: constants.Z_DEFAULT_STRATEGY,
    });
    if (packed.length <= MOST_BYTES || step === 128) return packed;
  }
}
