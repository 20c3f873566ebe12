import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../files/write-atomically';
import { longDate } from '../game/calendar';
import { squares } from '../game/share';
import { formatNumber } from '../common/wording';
import { rowsOf, type DayRecord } from './day';
import { scoreText } from './day-text';
import { distributionBars, type Stats } from './stats';

export const START_MARKER = '<!-- fivegreen:start -->';
export const END_MARKER = '<!-- fivegreen:end -->';

export const NO_WIN_YET = `
<img src="docs/practice-win.png" alt="A winning board from the practice page" width="240">

_A real win by the bot, on the offline practice page. Its first live win will take this place._
`;

/** The README's account of a win, and of the record up to it. */
export function sectionFor(day: DayRecord, stats: Stats, isLive: boolean): string {
  const title = `${isLive ? 'Wordle' : 'Practice game'} ${formatNumber(day.number)}`;
  const mean = stats.mean?.toFixed(2) ?? '-';
  const grid = rowsOf(day).map((row) => squares(row.colours));

  return `
**${title}** · ${longDate(day.date)} · **${scoreText(day)}**

<table><tr>
<td><img src="screenshots/${day.date}.png" alt="The winning board of ${day.date}" width="240"></td>
<td>${grid.join('<br>')}</td>
<td>Streak ${stats.streak} (best ${stats.longestStreak})<br>Played ${stats.played}, mean ${mean}<pre>
${distributionBars(stats).join('\n')}
</pre></td>
</tr></table>
`;
}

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
  const file = path.join(folder, 'README.md');
  if (!existsSync(file)) return 'absent';
  // Latin-1 maps bytes to characters one to one, so the owner's text survives in any encoding.
  const readme = readFileSync(file, 'latin1');
  if (sectionIn(readme) === undefined) return 'unmarked';
  const lines = `\n${section}\n`.replaceAll('\n', readme.includes('\r\n') ? '\r\n' : '\n');
  const updated = withSection(readme, Buffer.from(lines).toString('latin1'));
  writeAtomically(file, Buffer.from(updated, 'latin1'));
  return 'updated';
}
