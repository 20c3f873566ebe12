import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../common/errors';
import { fileError } from './file-error';

const MEGABYTE = 2 ** 20;
/** How much of a file is looked at to tell its encoding, and whether it is text at all. */
const SAMPLE_LENGTH = 4096;

/** A text file's contents, and how they were saved. */
export interface TextFile {
  readonly text: string;
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';
  readonly hasByteOrderMark: boolean;
  readonly hasCarriageReturns: boolean;
}

/**
 * A text file's contents, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a
 * byte-order mark. Every line end comes back as `\n`. Throws an `InputError` for a file that is
 * missing, unreadable, not text, or larger than the limit.
 */
export function readText(file: string, mostMegabytes?: number): string {
  return readTextFile(file, mostMegabytes).text;
}

/** Like `readText`, for a caller that also has to know what was undone. */
export function readTextFile(file: string, mostMegabytes = 64): TextFile {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(file, mostMegabytes * MEGABYTE);
  } catch (error) {
    throw fileError('read', file, error);
  }
  if (!bytes) {
    throw new InputError(`${file} is over the limit of ${mostMegabytes} MB; use a smaller file.`);
  }
  const marked = markedEncoding(bytes);
  const encoding = marked ?? likelyEncoding(bytes);
  const text =
    encoding === 'latin1' ? bytes.toString(encoding) : new TextDecoder(encoding).decode(bytes);
  if (isBinary(text)) {
    throw new InputError(`${file} is not a text file; unpack it, or save it as plain text or CSV.`);
  }
  return {
    text: text.replace(/\r\n?/g, '\n'),
    encoding,
    hasByteOrderMark: marked !== undefined,
    hasCarriageReturns: text.includes('\r'),
  };
}

/** Nothing when there are more bytes than that. A pipe has no size, so they are also counted. */
function readUpTo(file: string, limit: number): Buffer | undefined {
  const descriptor = openSync(file, 'r');
  try {
    if (fstatSync(descriptor).size > limit) return undefined;
    const buffer = Buffer.allocUnsafe(MEGABYTE);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit;) {
      // Cypress wraps `readSync` so that it reads nothing unless every argument is given.
      const length = readSync(descriptor, buffer, 0, buffer.length, null);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

function markedEncoding(bytes: Buffer): TextFile['encoding'] | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  return start === 'efbbbf' ? 'utf-8' : undefined;
}

/** Without a byte-order mark, UTF-16 shows in the zero that comes with each Latin letter. */
function likelyEncoding(bytes: Buffer): TextFile['encoding'] {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const isMostlyZero = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  if (isMostlyZero(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'latin1';
}

/** Text has a stray control character at most. In a workbook or an archive, one in ten is. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = [...sample].filter((character) => character < ' ' && /\S/.test(character));
  return controls.length > 2 + sample.length / 25;
}
