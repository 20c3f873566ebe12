import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors';
import { parseGrid } from '../../src/game/grid';
import { formatRow, parseColours, parseFacts, parseRow, parseRows } from '../../src/game/parse';
import { shareText } from '../../src/game/share';
import { anyColours, crowdedWord } from '../helpers/words';

const anyRows = fc.array(fc.record({ guess: crowdedWord, colours: anyColours }), { maxLength: 6 });

test.each([
  'bggyb',
  'BGGYB',
  '02210',
  '.ggy-',
  'XggYx',
  'b g g y b',
  '⬛🟩🟩🟨⬛',
  '⬜🟩🟩🟨⬜',
  '⬛\ufe0f🟧🟧🟦⬛\ufe0f',
])('colours can be written as %s', (text) => {
  expect(parseColours(text)).toBe('bggyb');
});

test.each(['flock:bggyb', 'FLOCK=02210', ' flock  -ggy- ', 'flock: ⬛🟩🟩🟨⬛'])(
  'a row can be written as %s',
  (text) => {
    expect(parseRow(text)).toEqual({ guess: 'flock', colours: 'bggyb' });
  },
);

test.each([
  ['flock', 'write guess:colours'],
  ['flock:', 'write guess:colours'],
  ['floc:bggyb', '"floc" is not a word of five letters'],
  ['flöck:bggyb', '"flöck" is not a word of five letters'],
  ['flock:bggy', 'needs five colours, one a tile, not 4'],
  ['flock:bggyr', '"r" in "bggyr" is not a colour'],
  ['flock:🟥🟩🟩🟨⬛', '"🟥" in'],
])('the row %s is refused with its cause', (text, message) => {
  expect(() => parseRow(text)).toThrow(message);
});

test('written rows read back the same, whatever separates them', () => {
  fc.assert(
    fc.property(anyRows, fc.constantFrom(',', ' ', ', ', '\r\n'), (rows, separator) => {
      expect(parseRows(rows.map(formatRow).join(separator))).toEqual(rows);
    }),
  );
});

test('a pasted share text gives its rows, whatever the puzzle number looks like', () => {
  const separator = fc.constantFrom(',', '.', ' ', '\u202f', '');
  fc.assert(
    fc.property(anyRows, fc.constantFrom(12, 1210, 2012), separator, (rows, number, thousands) => {
      fc.pre(rows.length > 0);
      const pasted = `${shareText({ number, rows }).replace(',', thousands)}\nBeat that!`;
      expect(parseGrid(pasted)).toEqual(rows.map((row) => row.colours));
    }),
  );
});

test('a grid can be typed on one line, and a short row in it is refused', () => {
  expect(parseGrid('ygbbb 02000,ggggg')).toEqual(['ygbbb', 'bgbbb', 'ggggg']);
  expect(() => parseGrid('🟩🟩🟩🟩\n🟩🟩🟩🟩🟩')).toThrow('needs five colours');
});

test('facts are letters with their positions, or grey letters alone', () => {
  expect(parseFacts('g', 'B1, 3 l')).toEqual([
    { colour: 'g', letter: 'b', position: 0 },
    { colour: 'g', letter: 'l', position: 2 },
  ]);
  expect(parseFacts('b', 'x,Y').map((fact) => fact.letter)).toEqual(['x', 'y']);
  expect(() => parseFacts('y', 'b6')).toThrow('from 1 to 5');
});

test('any text is either read, or refused in one short line', () => {
  const parser = fc.constantFrom(parseRows, parseGrid, parseColours);
  fc.assert(
    fc.property(
      parser,
      fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
      (parse, text) => {
        try {
          parse(text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^\P{Cc}{1,200}$/u);
        }
      },
    ),
  );
});
