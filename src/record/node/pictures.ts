import { readFileSync } from 'node:fs';
import path from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import { fileError } from '../../files/file-error';
import type { Game } from '../../game/games';
import type { DayRecord } from '../day-record';
import { picturePath } from '../paths';

const OPAQUE = 2;
const NO_FILTER = 0;
const CHANNELS = 4;
/** Each colour value is rounded to a multiple of one of these. More would blur green into grey. */
const SHADE_STEPS = [1, 2, 4, 8, 16, 32];
/** Where a PNG's header has its width and height. */
const SIZE_AT = { width: 16, height: 20, end: 24 };

/** A PNG's text chunk, with its length and checksum. It goes right after the header. */
const MADE_BY_THE_BOT = Buffer.from('\0\0\0\x12tEXtSoftware\0fivegreen\x06\xc1\xb2\x7c', 'latin1');
const HEADER_BYTES = 33;

/** Whether the bot has taken this picture. Those of earlier releases do not say. */
export function isBotsPicture(picture: Buffer): boolean {
  return picture.includes(MADE_BY_THE_BOT);
}

/** Whether two files show the same, as they still do after an optimiser has packed one again. */
export function isSamePicture(one: Buffer, other: Buffer): boolean {
  try {
    return one.equals(other) || PNG.sync.read(one).data.equals(PNG.sync.read(other).data);
  } catch {
    return false;
  }
}

/** A picture a day stays in the repository for ever, so each has to be small. */
export function maxPictureBytes(game: Game): number {
  return game.boards === 1 ? 40_000 : 100_000;
}

export function readPicture(folder: string, { game, date }: DayRecord): Buffer {
  const file = path.join(folder, picturePath(game, date));
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** A PNG's width divided by its height. A file that is too damaged to tell counts as square. */
export function shapeOf(picture: Buffer): number {
  if (picture.length < SIZE_AT.end) return 1;
  return picture.readUInt32BE(SIZE_AT.width) / picture.readUInt32BE(SIZE_AT.height) || 1;
}

/**
 * Packs a PNG as tightly as flat colours allow. Only if that is not enough does it lose shades, and
 * after that half its width and height.
 */
export function shrinkPicture(file: Buffer, maxBytes: number): Buffer {
  for (let picture: PNG = PNG.sync.read(file); ; picture = halved(picture)) {
    for (const step of SHADE_STEPS) {
      const packed = pack(picture, step);
      if (packed.length <= maxBytes) return packed;
    }
  }
}

function pack({ width, height, data }: PNG, step: number): Buffer {
  const rounded = new PNG({ width, height });
  rounded.data.set(data.map((value) => Math.min(255, Math.round(value / step) * step)));
  const file = PNG.sync.write(rounded, {
    colorType: OPAQUE,
    filterType: NO_FILTER,
    deflateStrategy: constants.Z_DEFAULT_STRATEGY,
  });
  return Buffer.concat([
    file.subarray(0, HEADER_BYTES),
    MADE_BY_THE_BOT,
    file.subarray(HEADER_BYTES),
  ]);
}

/** Each pixel is the mean of four. */
function halved({ width, height, data }: PNG): PNG {
  const half = new PNG({ width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
  const at = (x: number, y: number, channel: number) =>
    data[CHANNELS * (Math.min(y, height - 1) * width + Math.min(x, width - 1)) + channel]!;
  for (let index = 0; index < half.data.length; index++) {
    const [pixel, channel] = [Math.floor(index / CHANNELS), index % CHANNELS];
    const [x, y] = [2 * (pixel % half.width), 2 * Math.floor(pixel / half.width)];
    const above = at(x, y, channel) + at(x + 1, y, channel);
    const below = at(x, y + 1, channel) + at(x + 1, y + 1, channel);
    half.data[index] = (above + below) / 4;
  }
  return half;
}
