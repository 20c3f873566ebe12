import { readFileSync } from 'node:fs';

/** A text file's contents. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}
