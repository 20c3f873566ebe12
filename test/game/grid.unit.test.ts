import { expect, test } from 'vitest';
import { parseGrid } from '../../src/game/grid';

const [TOP, BOTTOM] = ['⬛🟨⬛🟩⬛', '🟩🟩🟩🟩🟩'];
const SQUARES = `${TOP}\n${BOTTOM}`;
const withCodes = (green, yellow, grey) =>
  SQUARES.replaceAll('🟩', green).replaceAll('🟨', yellow).replaceAll('⬛', grey);

test.each([
  `Wordle 2.000 🎉 2/6\n\n${SQUARES}`,
  'Wordle 2.000 🎉 2/6*\nbybgb\nggggg',
  `10.12\n${SQUARES}`,
  `Wordle 1,210 2/6\n1.2.0\n12012\n-----\n${SQUARES}\n.....\nSo close 🟩`,
  `[10.12, 22.01] Sam: Wordle 12 2/6 ${TOP} ${BOTTOM} #wordle`,
  `👉${TOP}😬\n${BOTTOM}🎉`,
  `> 1. ${TOP}||CRANE||\n> 2. "${BOTTOM}" 120`,
  `${TOP}${BOTTOM}`,
  `${[...TOP].join(',')}\n${[...BOTTOM].join('\ufe0f ')}`,
  `${TOP}\n22222`,
  '.🟨.🟩.\ng g g g g',
  'b,y,b,g,b\n# the win\ng,g,g,g,g',
  `Wordle 900 2/6\n${withCodes(':large_green_square:', ':large_yellow_square:', ':black_large_square:')}:tada:`,
  withCodes(':green_square: ', ':yellow_square: ', ':white_large_square: '),
  withCodes(':large_orange_square:', ':blue_square:', '◼️'),
])('%j gives exactly its rows', (text) => {
  expect(parseGrid(text)).toEqual(['bybgb', 'ggggg']);
});

test.each([
  [`${TOP}🟩\n${BOTTOM}`, 'needs five colours'],
  [`⬛🟨⬛🟩 CRANE\n${BOTTOM}`, 'needs five colours'],
  [`🟥🟥🟥🟥🟥\n${BOTTOM}`, 'is not a colour'],
])('%j is refused, and no row is dropped', (text, message) => {
  expect(() => parseGrid(text)).toThrow(message);
});
