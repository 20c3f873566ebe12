import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../game/errors';
import { fileError } from './file-error';

const MEGABYTE = 2 ** 20;
/** How much of a file is looked at to tell its encoding, and whether it is text at all. */
const SAMPLE_LENGTH = 4096;

/**
 * A text file's contents, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a
 * byte-order mark. Every line end comes back as `\n`. Throws an `InputError` for a file that is
 * missing, unreadable, not text, or larger than the limit.
 */
export function readText(file: string, mostMegabytes = 64): string {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(file, mostMegabytes * MEGABYTE);
  } catch (error) {
    throw fileError('read', file, error);
  }
  if (!bytes) {
    throw new InputError(`${file} is over the limit of ${mostMegabytes} MB; use a smaller file.`);
  }
  const text = decode(bytes);
  if (isBinary(text)) {
    throw new InputError(`${file} is not a text file; unpack it, or save it as plain text or CSV.`);
  }
  return text.replace(/\r\n?/g, '\n');
}

/** Nothing when there are more bytes than that. A pipe has no size, so they are also counted. */
function readUpTo(file: string, limit: number): Buffer | undefined {
  const descriptor = openSync(file, 'r');
  try {
    if (fstatSync(descriptor).size > limit) return undefined;
    const buffer = Buffer.allocUnsafe(MEGABYTE);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit;) {
      const length = readSync(descriptor, buffer);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

function decode(bytes: Buffer): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const hasMark = bytes.toString('hex', 0, 3) === 'efbbbf';
  return hasMark || isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString('latin1');
}

/** Without a byte-order mark, UTF-16 shows in the zero that comes with each Latin letter. */
function utf16Encoding(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const isMostlyZero = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mark === 'fffe' || isMostlyZero(1)) return 'utf-16le';
  if (mark === 'feff' || isMostlyZero(0)) return 'utf-16be';
  return undefined;
}

/** Text has a stray control character at most. In a workbook or an archive, one in ten is. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = [...sample].filter((character) => character < ' ' && /\S/.test(character));
  return controls.length > 2 + sample.length / 25;
}
