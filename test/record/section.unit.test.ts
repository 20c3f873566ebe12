import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/game/calendar';
import { DORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { card } from '../../src/record/card';
import { jobSummary } from '../../src/record/job-summary';
import { markdownText } from '../../src/record/markdown';
import { sectionIn } from '../../src/record/markers';
import { showRecord, updateReadme } from '../../src/record/node/readme';
import { NO_WIN_YET, UNTESTED_NOTICE } from '../../src/record/section';
import { temporaryFolder } from '../helpers/folders';
import { contentsOf, DATE, dayOf, filesOf, MARKED, misses, read } from '../helpers/record';

const wordle = dayOf(WORDLE, ['crane kefir']);
const dordle = dayOf(DORDLE, ['crane kefir cloth']);
const daysAgo = (days, attempts) => dayOf(WORDLE, attempts, { date: addDays(DATE, -days) });
const unfolded = (text) => text.replace(/<details>.*<\/details>/s, '');

describe('the README', () => {
  const FORK = {
    'README.md': MARKED.replace('old', NO_WIN_YET.join('')),
    'screenshots/practice-win.png': '',
    'docs/pictures/replay-light.svg': '',
    'docs/pictures/replay-dark.svg': '',
  };

  function sectionFor(days, spoilers = 'on') {
    const folder = temporaryFolder({ ...FORK, ...filesOf(...days) });
    expect(showRecord(folder, { spoilers })).toEqual([]);
    const section = sectionIn(read(folder, 'README.md'));
    const shown = [...section.matchAll(/src(?:set)?="(.*?)"/g)].map(([, file]) => file);
    expect(Object.keys(contentsOf(folder))).toEqual(expect.arrayContaining(shown));
    return section;
  }

  test('of Wordle alone shows the win and a card that links to the record, and no other game', () => {
    const section = sectionFor([daysAgo(1, ['kefir']), wordle]);
    expect(section).toContain('<b>Wordle 2,015</b> · December 25, 2026 · <b>2/6</b>');
    expect(section).toMatch(/<a href="results\/"><picture>.*card-dark.svg.*Streak 2 \(best 2\)/);
    expect(section).not.toMatch(/Dordle|Quordle|Octordle|<details>|live site/);
  });

  test('has a place for each game that was played, and claims no win that was not', () => {
    const section = sectionFor([dordle, dayOf(QUORDLE, [misses(9)])]);
    expect(section).toContain('<b>Dordle 1,796</b> · December 25, 2026 · <b>3/7</b>');
    expect(section).toContain(`screenshots/dordle/${DATE}.png`);
    expect(section).toMatch(/<b>Quordle [^:]*X\/9, lost<\/b> · not won yet/);
    expect(section).not.toMatch(/Wordle|live site/);
  });

  test.each([
    ['a live loss', dayOf(WORDLE, [misses(6)])],
    ['a practice win', { ...wordle, practice: true }],
  ])('still says that no live game is won after %s', (_, day) => {
    expect(sectionFor([day])).toContain(UNTESTED_NOTICE);
  });

  test('keeps the pictures behind a click when spoilers are folded', () => {
    const section = sectionFor([wordle, dordle], 'folded');
    expect(section.match(/\.png/g)).toHaveLength(2);
    expect(unfolded(section)).not.toMatch(/\.png|kefir|crane/i);
    expect(unfolded(section)).toContain('card-light.svg');
  });

  test("changes only between its markers, whatever the owner's encoding and line ends", () => {
    const saved = (section) =>
      Buffer.from(
        `Café $&\n${MARKED}`.replace('\nold', () => section).replaceAll('\n', '\r\n'),
        'latin1',
      );
    const folder = temporaryFolder({ 'README.md': saved('\nold') });
    updateReadme(path.join(folder, 'README.md'), ["new $'"]);
    expect(readFileSync(path.join(folder, 'README.md'))).toEqual(saved("<p>new $'</p>"));
  });

  test('without markers is left alone, with a note on what to add, and none is ever created', () => {
    const mine = '<!-- fivegreen:start --> mine';
    const folder = temporaryFolder({ ...filesOf(wordle), 'README.md': mine });
    expect(showRecord(folder, { spoilers: 'on' })).toEqual([
      expect.stringContaining('<!-- fivegreen:start --> and <!-- fivegreen:end -->'),
    ]);
    expect(read(folder, 'README.md')).toBe(mine);

    const bare = temporaryFolder(filesOf(wordle));
    expect(showRecord(bare, { spoilers: 'on' })).toEqual([expect.stringContaining('no README.md')]);
    expect(Object.keys(contentsOf(bare)).join()).not.toMatch(/README|card/);
  });
});

test("the card has each game's figures, and a square for each day of the last year", () => {
  const days = [
    daysAgo(400, ['kefir']),
    daysAgo(2, [misses(6)]),
    daysAgo(1, [`${misses(3)} kefir`]),
    wordle,
  ];
  const svg = card(
    [
      { game: WORDLE, days },
      { game: DORDLE, days: [dordle] },
    ],
    { theme: 'dark', asOf: DATE },
  );
  const [, first, second] = svg.split('class="title"');
  const digitsIn = (panel) =>
    [...panel.matchAll(/class="digit.*?>(.)</g)].map(([, digit]) => digit);
  expect([first, second].map((panel) => digitsIn(panel).join(''))).toEqual(['22.33', '13.00']);

  const squares = [...first.matchAll(/<path class="(\w+)" d="([^"]*z)"/g)];
  const counts = squares.map(([, shade, outline]) => [shade, outline.match(/z/g).length]);
  // The 25th is a Friday, so the last of the 53 weeks has six days.
  expect(Object.fromEntries(counts)).toEqual({ empty: 367, missed: 1, steady: 1, quick: 1 });
  expect(svg).not.toMatch(/kefir|NaN|undefined/i);
});

test('the card is valid XML whatever its game is called', () => {
  const game = { ...WORDLE, name: 'A\uFFFF\uFFFE\uD800\0<&' };
  const svg = card([{ game, days: [wordle] }], { theme: 'light', asOf: DATE });
  expect(svg).toContain('>A����&lt;&amp;</text>');
});

describe('the job summary', () => {
  const summary = (more) => jobSummary({ headline: 'Won', spoilers: 'on', day: wordle, ...more });

  test('tells every turn of every attempt', () => {
    const day = dayOf(DORDLE, ['crane', 'kefir cloth']);
    const text = summary({ day, wordsLeft: [4618, 12] });
    expect(text).toContain('| 1 | 4,618 | `CRANE` | ⬛🟨⬛⬛🟨 | 🟩⬛⬛⬛⬛ |\n\n**Attempt 2**');
    expect(text).toContain('| 2 | 12 | `KEFIR` | 🟩🟩🟩🟩🟩 | ⬛⬛⬛⬛⬛ |');
    expect(text).toContain('| 3 |  | `CLOTH` |  | 🟩🟩🟩🟩🟩 |');
  });

  test('has letters only with spoilers on, and no colours when they are delayed', () => {
    const [off, folded, delayed] = ['off', 'folded', 'delayed'].map((spoilers) =>
      summary({ spoilers }),
    );
    expect(off).toContain('| 2 | 🟩🟩🟩🟩🟩 |');
    expect(off).not.toMatch(/kefir|crane/i);
    expect([folded, delayed]).toEqual([off, '### Won\n\n']);
  });

  test('gives the streak, and names the days that were missed', () => {
    const unbroken = summary({ days: [daysAgo(1, ['kefir']), wordle] });
    expect(unbroken).toContain('Streak **2** (best 2)');
    expect(unbroken).not.toContain('missed');
    expect(summary({ days: [daysAgo(2, ['kefir']), wordle] })).toContain(
      'missed 1 day of Wordle: December 24, 2026.',
    );
    expect(summary({ days: [daysAgo(4, ['kefir']), daysAgo(2, ['crane']), wordle] })).toContain(
      'missed 3 days of Wordle: December 22, 2026 to December 24, 2026.',
    );
  });

  test("shows other people's text as text", () => {
    const text = summary({ day: undefined, headline: '<img src=x>', warnings: ['one\n\n# two'] });
    expect(text).toBe('### &lt;img src=x&gt;\n\n> [!WARNING]\n> one # two\n\n');
  });

  test.each([
    ['![a](http://b.c) www.d.e', '!\\[a\\](http\\://b.c) www\\.d.e'],
    [
      '*a* _b_ `c` ~d~ $e$ | \\ &amp;',
      '\\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\$e\\$ \\| \\\\ &amp;amp;',
    ],
    ['# a', '\\# a'],
    ['12. a', '12\\. a'],
  ])('escapes %s', (text, escaped) => {
    expect(markdownText(text)).toBe(escaped);
  });
});
