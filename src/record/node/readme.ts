import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { README } from '../paths';
import { writeRecordFile } from './results';

export const START_MARKER = '<!-- fivegreen:start -->';
export const END_MARKER = '<!-- fivegreen:end -->';

/** What stands between a README's markers, or nothing if it lacks them. */
export function sectionIn(readme: string): string | undefined {
  const start = readme.indexOf(START_MARKER);
  const end = readme.indexOf(END_MARKER, start);
  return start < 0 || end < 0 ? undefined : readme.slice(start + START_MARKER.length, end);
}

/** A README with other text between its markers. */
export function withSection(readme: string, section: string): string {
  const old = sectionIn(readme);
  if (old === undefined) return readme;
  return readme.replace(START_MARKER + old, () => START_MARKER + section);
}

/** Rewrites the marked section of a folder's README, and keeps every other byte. */
export function updateReadme(folder: string, section: string): 'updated' | 'absent' | 'unmarked' {
  const file = path.join(folder, README);
  if (!existsSync(file)) return 'absent';
  // Latin-1 maps bytes to characters one to one, so the owner's text survives in any encoding.
  const readme = readFileSync(file, 'latin1');
  if (sectionIn(readme) === undefined) return 'unmarked';
  const lines = `\n${section}\n`.replaceAll('\n', readme.includes('\r\n') ? '\r\n' : '\n');
  const updated = withSection(readme, Buffer.from(lines).toString('latin1'));
  writeRecordFile(folder, README, Buffer.from(updated, 'latin1'));
  return 'updated';
}
