// A won day as an animated SVG: its boards, and beside them how the words and the pattern narrowed.
import { getContrast } from 'color2k';
import { formatNumber } from '../../common/wording';
import { longDate, puzzleTitle } from '../../game/calendar';
import { alphabetOf } from '../../game/letters';
import type { DayRecord } from '../day-record';
import { inkOn, paletteOf, type Palette } from '../palette';
import { scoreText } from '../score-text';
import { element, FOOTER_HEIGHT, heading, INNER_WIDTH, moved, sheet } from '../svg';
import { drawBoards, GAP, TILE_STEP } from './boards';
import { sceneOf, type ReplayOptions } from './scene';
import { COUNT_HEIGHT, drawClasses, drawCount, drawPattern, PATTERN } from './thinking';

const TOP = 50;

export function replay(day: DayRecord, options: ReplayOptions): string {
  const { game } = day;
  const scene = sceneOf(day, options);

  const isSideBySide = game.boards === 1 && game.length <= 5 && alphabetOf(game).length <= 36;
  const left = isSideBySide ? game.length * TILE_STEP + GAP : 0;
  const boards = drawBoards(scene, isSideBySide ? game.length * TILE_STEP : INNER_WIDTH);
  const classes = drawClasses(scene, INNER_WIDTH - left);
  const top = isSideBySide ? TOP : TOP + boards.height + GAP;
  const bottom = Math.max(TOP + boards.height, top + COUNT_HEIGHT + classes.height);
  const parts = [
    ...heading(titleOf(day), scoreText(day)),
    moved(0, TOP, ...boards.parts),
    moved(left, top, ...drawCount(scene), moved(0, COUNT_HEIGHT, ...classes.parts)),
    moved(0, bottom + 24, ...drawPattern(scene)),
  ];
  const palette = paletteOf(options);
  return sheet(
    {
      description: replayInWords(day),
      height: Math.round(bottom + 13 + PATTERN.lines * PATTERN.lineHeight + FOOTER_HEIGHT),
      palette,
      styles: [...stylesOf(palette), ...scene.timeline.styles],
      date: longDate(day.date),
    },
    parts,
  );
}

/** A still picture of a day's boards alone, and its width divided by its height. */
export function finishedBoards(day: DayRecord, showsLetters: boolean) {
  const scene = sceneOf(day, { theme: 'light', words: [], showsLetters });
  const width = day.game.boards === 1 ? day.game.length * TILE_STEP : INNER_WIDTH;
  const { parts, height } = drawBoards(scene, width);
  const styles = [...stylesOf(paletteOf(scene)), ...scene.timeline.styles, '.a{animation:none}'];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `-5 -5 ${width + 7} ${height + 10}`,
    'font-family': 'sans-serif',
    style: `background:${paletteOf(scene).paper}`,
  };
  const svg = element('svg', root, element('style', {}, ...styles), ...parts);
  return { svg, shape: (width + 7) / (height + 10) };
}

/** It names no letter. */
export function replayInWords(day: DayRecord): string {
  return `A replay of ${titleOf(day)}: ${scoreText(day)}, with the words left after each guess.`;
}

function titleOf({ game, date, practice }: DayRecord): string {
  return practice ? 'A practice game' : puzzleTitle(game, date, formatNumber);
}

function stylesOf({ tile, quick, missed, absent, empty, paper, faint }: Palette): string[] {
  const colours = Object.entries({ g: tile, y: missed, b: absent });
  return [
    '.board{font-size:17px;font-weight:700;text-anchor:middle}',
    `.slots{fill:${empty};stroke:${empty};stroke-width:10;stroke-linejoin:round}`,
    `.typed rect{fill:${paper};stroke:${faint};stroke-width:1.5}`,
    ...colours.map(
      ([name, paint]) => `.${name} rect{fill:${paint}}.${name} text{fill:${inkOn(paint)}}`,
    ),
    // The main colour may be that of the paper, but this shade of it never is.
    `.g rect{stroke:${getContrast(tile, paper) < 2 ? quick : 'none'};stroke-width:2}`,
    '.bold{font-weight:700}',
    '.count{font-size:28px;font-weight:700}',
    `.unit{font-size:14px;font-weight:400;fill:${faint}}`,
    `.class{fill:${empty}}`,
    ".code{font-family:ui-monospace,SFMono-Regular,Menlo,Consolas,'Liberation Mono',monospace;font-size:13px}",
    // A pattern reads from the left, whichever way its letters do.
    '.pattern{unicode-bidi:bidi-override}',
  ];
}
