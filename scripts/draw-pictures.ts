// Draws the pictures of the README and of docs/readme-section.md. It needs Chromium.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { loadLexicon } from '../src/files/package-files';
import { withTemporaryFolder } from '../src/files/temporary-folder';
import { WORDLE } from '../src/game/games';
import { shrinkPicture } from '../src/record/node/pictures';
import { previewPage } from '../src/record/node/preview';
import { readResults } from '../src/record/node/results';
import { picturePath, THEMES } from '../src/record/paths';
import { replay } from '../src/record/replay/replay';
import { PRACTICE_PICTURE, type Display } from '../src/record/section';

const FOLDER = 'docs/pictures';
const SECTIONS: Record<string, Display> = {
  'replay-card': { show: ['replay', 'card'], spoilers: 'delayed' },
  all: { show: ['board', 'card'], spoilers: 'on' },
  board: { show: ['board'], spoilers: 'on' },
  card: { show: ['card'], spoilers: 'on', colour: '#0969da' },
  line: { show: ['line'], spoilers: 'on' },
};

/** The screenshot and the replay of one practice game. */
function drawPracticeGame(scratch: string): void {
  const play = ['play', '--practice', '--answer', 'movie', '--out', scratch];
  execFileSync(process.execPath, ['bin/fivegreen.js', ...play], { stdio: 'inherit' });
  copyFileSync(path.join(scratch, picturePath(WORDLE, 'latest')), PRACTICE_PICTURE);
  const [day] = readResults(scratch, WORDLE).days;
  for (const theme of THEMES) {
    const svg = replay(day!, { theme, words: loadLexicon().words, showsLetters: true });
    writeFileSync(`${FOLDER}/replay-${theme}.svg`, svg);
  }
}

/** A section in the light theme, from made-up days. */
function drawSection(name: string, display: Display, scratch: string): void {
  const [page, shot] = [path.join(scratch, 'page.html'), path.join(scratch, 'shot.png')];
  const madeUp = { games: [{ game: WORDLE }], madeUpDays: 200, date: '2026-12-25' };
  const html = previewPage(scratch, { ...display, ...madeUp });
  writeFileSync(page, `${html}<style>header,#dark{display:none}section{padding:1px}</style>`);
  const flags = ['--headless', '--no-sandbox', '--disable-background-networking'];
  const window = ['--window-size=880,800', `--screenshot=${shot}`];
  execFileSync('chromium', [...flags, ...window, pathToFileURL(page).href], { stdio: 'ignore' });

  const whole = PNG.sync.read(readFileSync(shot));
  const height = Math.ceil(whole.data.findLastIndex((value) => value < 255) / (4 * whole.width));
  const cropped = new PNG({ width: whole.width, height });
  whole.data.copy(cropped.data);
  writeFileSync(`${FOLDER}/${name}.png`, shrinkPicture(PNG.sync.write(cropped), 60_000));
}

withTemporaryFolder((scratch) => {
  drawPracticeGame(scratch);
  for (const [name, display] of Object.entries(SECTIONS)) drawSection(name, display, scratch);
});
