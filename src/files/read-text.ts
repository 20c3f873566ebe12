// Bytes become text here, for files and standard input alike.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../common/errors';
import { fileError } from './file-error';

const MEGABYTE = 2 ** 20;
/** Among all the encodings there are, a short Windows-1252 file is often taken for another. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

export interface TextFile {
  /** Without a byte-order mark, and with `\n` for every line end. */
  readonly text: string;
  /** As it was saved: with its own line ends, and its byte-order mark if it has one. */
  readonly saved: string;
  readonly encoding: string;
}

/** Throws an `InputError` for a file that is missing, unreadable, not text, or over the limit. */
export function readTextFile(file: string, maxMegabytes: number): TextFile {
  return decode(readBytes(file, maxMegabytes), file);
}

/** Throws an `InputError` for a file that is missing, unreadable, or over the limit. */
export function readBytes(file: string, maxMegabytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(file, maxMegabytes * MEGABYTE);
  } catch (error) {
    throw fileError('read', file, error);
  }
  if (!bytes) throw overLimit(file, maxMegabytes);
  return bytes;
}

export function readText(file: string, maxMegabytes: number): string {
  return readTextFile(file, maxMegabytes).text;
}

/** All of standard input, read as `readText` reads a file. */
export async function readStandardInput(maxMegabytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxMegabytes * MEGABYTE) throw overLimit('The input', maxMegabytes);
  }
  return decode(Buffer.concat(chunks), 'The input').text;
}

/** The bytes of a file's changed text, in the encoding that the file had. */
export function encodeLike({ encoding }: TextFile, saved: string): Buffer {
  return iconv.encode(saved, encoding, { addBOM: false });
}

/** Throws an `InputError` for bytes that are not text. */
export function decode(bytes: Buffer, name: string): TextFile {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  if (!encoding) {
    throw new InputError(`${name} is not a text file; unpack it, or save it as plain text or CSV.`);
  }
  const saved = iconv.decode(bytes, encoding, { stripBOM: false });
  return { text: saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), saved, encoding };
}

function overLimit(name: string, megabytes: number): InputError {
  return new InputError(`${name} is over the limit of ${megabytes} MB; use a smaller file.`);
}

/** Returns undefined if there are more bytes than that. A pipe has no size, so they are also counted. */
function readUpTo(file: string, limit: number): Buffer | undefined {
  const descriptor = openSync(file, 'r');
  try {
    if (fstatSync(descriptor).size > limit) return undefined;
    const buffer = Buffer.allocUnsafe(64 * 1024);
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
