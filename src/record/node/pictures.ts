import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import { fileError } from '../../files/file-error';
import type { Game } from '../../game/games';
import type { DayRecord } from '../day-record';
import { picturePath } from '../paths';

const OPAQUE = 2;
const NO_FILTER = 0;
/** Where a PNG's header has its width and height. */
const SIZE_AT = { width: 16, height: 20, end: 24 };

/** A picture a day stays in the repository for ever, so each has to be small. */
export function mostPictureBytes(game: Game): number {
  return game.boards === 1 ? 40_000 : 100_000;
}

export function hasPicture(folder: string, { game, date }: DayRecord): boolean {
  return existsSync(path.join(folder, picturePath(game, date)));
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

/** Packs a PNG as tightly as flat colours allow. Only if that is not enough does it lose shades. */
export function shrinkPicture(file: Buffer, mostBytes: number): Buffer {
  const picture = PNG.sync.read(file);
  const original = Buffer.from(picture.data);
  for (let step = 1; ; step *= 2) {
    picture.data.set(original.map((value) => Math.min(255, Math.round(value / step) * step)));
    const packed = PNG.sync.write(picture, {
      colorType: OPAQUE,
      filterType: NO_FILTER,
      deflateStrategy: constants.Z_DEFAULT_STRATEGY,
    });
    if (packed.length <= mostBytes || step === 128) return packed;
  }
}
