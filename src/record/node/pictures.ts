import { existsSync } from 'node:fs';
import path from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Game } from '../../game/games';
import type { DayRecord } from '../day-record';
import { picturePath } from '../paths';

const OPAQUE = 2;
const NO_FILTER = 0;

/** A picture a day stays in the repository for ever, so each has to be small. */
export function mostPictureBytes(game: Game): number {
  return game.boards === 1 ? 40_000 : 100_000;
}

export function hasPicture(folder: string, { game, date }: DayRecord): boolean {
  return existsSync(path.join(folder, picturePath(game, date)));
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
