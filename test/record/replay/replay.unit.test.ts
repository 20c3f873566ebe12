import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/package-files';
import { boardsOf } from '../../../src/game/boards';
import { QUORDLE, WORDLE } from '../../../src/game/games';
import { dayFrom } from '../../../src/record/day-record';
import { replay } from '../../../src/record/replay/replay';
import { HEBREW } from '../../helpers/own-games';
import { DATE, dayOf } from '../../helpers/record';

const draw = (day, options = {}) =>
  replay(day, { theme: 'light', words: loadLexicon().words, showsLetters: true, ...options });

/** The texts of the groups with a class, or of all, that a viewer shows if it does not animate. */
function stillTexts(svg, style = '') {
  const groups = svg.matchAll(/<g class="([^"]*)a (k\d+)[^"]*">(.*?)<\/g>/g);
  return [...groups]
    .filter(([, classes, name]) => classes.includes(style) && svg.includes(`.${name}{opacity:1;`))
    .map(([, , , inside]) => inside.replace(/<[^>]*>/g, ''));
}

const DAY = dayOf(WORDLE, ['slant choir rider kefir']);

test('it counts the words left, and shows each pattern', () => {
  const svg = draw(DAY);
  expect(svg.match(/(?<=class="count"[^>]*>)[^<]+/g)).toEqual([
    '12,947',
    '1,471',
    '5',
    '2',
    'Solved',
  ]);
  expect(svg).toContain('/^[^achlnost][^achlnost][^achlnost]ir$/');
});

test('without animation it is the finished game', () => {
  const svg = draw(DAY);
  expect(stillTexts(svg).join('')).toMatch(
    /^SLANTCHOIRRIDERKEFIRSolvedin 4k+e+f+i+r+\/\^kefir\$\/12,947 → /,
  );
  expect(svg).toContain('@media(prefers-reduced-motion:reduce){.a{animation:none}}');
  expect(svg).not.toMatch(/<script|<animate|href|NaN|undefined/);
});

test('a win on a retry ends on its last attempt, and is still under 30 KB', () => {
  const svg = draw(dayOf(WORDLE, ['slant doubt whomp crazy fight vixen', 'jerky kefir']));
  expect(stillTexts(svg).join('')).toMatch(/^JERKYKEFIRSolvedin 8/);
  expect(Buffer.byteLength(svg)).toBeLessThan(30_000);
});

test('without letters it has none, and no pattern', () => {
  const texts = draw(DAY, { showsLetters: false }).match(/(?<=<text[^>]*>)[^<]+/g);
  expect(texts.filter((text) => /^[a-z]$|\^/i.test(text))).toEqual([]);
  expect(texts).toContain('1,471');
});

test('of several boards, it follows the one that is solved next', () => {
  const svg = draw(dayOf(QUORDLE, ['crane banal kefir wight cloth']));
  expect([...new Set(svg.match(/(?<=on board )\d/g))]).toEqual(['3', '1', '4', '2']);
});

test('from right to left, the first letter is typed on the right', () => {
  const [word] = HEBREW.words;
  const day = dayFrom({ game: HEBREW, date: DATE, attempts: [boardsOf([word], [word])] });
  const lefts = draw(day, { words: HEBREW.words }).match(/(?<=class="typed[^>]*><rect x=")\d+/g);
  expect(lefts.map(Number)).toEqual([124, 93, 62, 31, 0]);
});

test("it takes the owner's colour", () => {
  expect(draw(DAY, { colour: '#0969da' })).toContain('.g rect{fill:#0969da}');
});

test('a grey main colour is still told from a grey tile', () => {
  expect(draw(DAY, { colour: '#777777' })).toContain('.b rect{fill:#dedbcd}');
});
